"""The child that renders speech and plays it."""

import threading
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from voicegame.audio.parent import HEARTBEAT_SECONDS, Parent
from voicegame.audio.wire import Duck, Effect, Fault, Hush, Open, Opened, Packet, Speak

if TYPE_CHECKING:
    from voicegame.audio.player import Player
    from voicegame.audio.synthesiser import Synthesiser

PAUSE_IN_WORDS = 0.8  # between two lines
STALL_SECONDS = 1.5


def main() -> None:
    parent = Parent()
    for library in ("numpy", "soxr", "soundfile", "pyttsx3"):
        with suppress(ImportError, OSError):  # reported below, once there is someone to tell
            import_module(library)
    request = parent.receive()
    assert isinstance(request, Open)
    parent.send(_serve(parent, request))


def _serve(parent: Parent, request: Open) -> Fault:
    try:
        from voicegame.audio import devices
        from voicegame.audio.player import Player
    except (ImportError, OSError) as error:
        return Fault("no-audio-library", str(error))
    reports: SimpleQueue[Packet] = SimpleQueue()
    try:
        player = Player(request.device, reports.put)
    except devices.NoDevice:
        return Fault("no-speaker")
    try:
        from voicegame.audio.synthesiser import Synthesiser

        synthesiser = Synthesiser(Path(request.scratch))
        parent.send(Opened(devices.device_names("output"), tuple(synthesiser.voices())))
    except Exception as error:  # each platform's driver raises its own kinds
        return Fault("no-synthesiser", str(error))
    threading.Thread(target=_forward, args=(reports, parent), daemon=True).start()
    return _Speaker(parent, player, synthesiser).run()


def _forward(reports: SimpleQueue[Packet], parent: Parent) -> None:
    while True:
        parent.send(reports.get())


class _Speaker:
    def __init__(self, parent: Parent, player: "Player", synthesiser: "Synthesiser") -> None:
        self._parent = parent
        self._player = player
        self._synthesiser = synthesiser
        self._jobs: SimpleQueue[Speak] = SimpleQueue()
        self._latest = 0

    def run(self) -> Fault:
        from voicegame.audio.synthesiser import SynthesisFailed

        self._parent.receive_in_background(self._handle)
        blocks, progressed = 0, time.monotonic()
        while time.monotonic() - progressed < STALL_SECONDS:
            self._parent.beat()
            try:
                with suppress(Empty):
                    self._speak(self._jobs.get(timeout=HEARTBEAT_SECONDS / 2))
            except SynthesisFailed:
                return Fault("synthesiser-failed")
            if self._player.blocks_played != blocks:
                blocks, progressed = self._player.blocks_played, time.monotonic()
        return Fault("speaker-lost")

    def _handle(self, packet: Packet) -> None:
        if isinstance(packet, Speak):
            self._latest = packet.number
            self._jobs.put(packet)
        elif isinstance(packet, Hush):
            self._player.hush(self._latest)
        elif isinstance(packet, Duck):
            self._player.duck = packet

    def _speak(self, job: Speak) -> None:
        import numpy as np

        from voicegame.audio import effects

        player, beneath = self._player, []
        for part in job.parts:
            if player.is_hushed(job.number):
                return
            self._parent.beat()
            if isinstance(part, Effect):
                sound = effects.effect(part.name) * np.float32(part.volume)
                beneath.append(player.placed(sound, effects.RATE, part.pan))
                continue
            samples, rate = self._synthesiser.render(part.text, part.voice, part.rate)
            if part is not job.parts[-1]:
                samples = np.pad(samples, (0, int(rate * PAUSE_IN_WORDS * 60 / part.rate)))
            player.add(job.number, player.placed(samples * np.float32(part.volume), rate), beneath)
            beneath = []
        player.finish(job.number)
