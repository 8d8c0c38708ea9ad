"""The child that renders speech and plays it."""

import logging
import threading
import time
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from voicegame.audio.mac_default import watch_default
from voicegame.audio.process.channel import HEARTBEAT_SECONDS, GameConnection
from voicegame.audio.process.wire import (
    Duck,
    Effect,
    Fault,
    Foresee,
    Hush,
    Mark,
    Open,
    Opened,
    Packet,
    Speak,
    UseNatural,
)
from voicegame.audio.speak.rendering import SynthesisFailed
from voicegame.audio.speak.voice_guard import VoiceGuard

if TYPE_CHECKING:
    from voicegame.audio.speak.loudspeaker import Loudspeaker

PAUSE_IN_WORDS = 0.8  # between two lines; counted in words so that it follows the speaking rate
GAP_SECONDS = 0.12
STALL_SECONDS = 1.5
WORK_AHEAD_EVERY = 0.02  # seconds
log = logging.getLogger(__name__)


def main() -> None:
    game = GameConnection()
    # These load while the game is still starting, which brings the first word forward.
    for library in ("numpy", "soxr", "soundfile", "pyttsx3"):
        with suppress(ImportError, OSError):  # _serve meets it again, and reports it
            import_module(library)
    request = game.receive()
    assert isinstance(request, Open)
    game.send(_serve(game, request))


def _serve(game: GameConnection, request: Open) -> Fault:
    """Open the loudspeaker and speak. It returns only when something has failed."""
    try:
        from voicegame.audio import devices
        from voicegame.audio.speak.loudspeaker import Loudspeaker
    except (ImportError, OSError) as error:
        return Fault("no-audio-library", str(error))
    reports: SimpleQueue[Packet] = SimpleQueue()
    try:
        loudspeaker = Loudspeaker(request.device, reports.put)
    except devices.NoDevice as error:
        return Fault("no-speaker", str(error))
    synthesiser = None
    try:
        if request.with_speech:
            from voicegame.audio.speak.synthesiser import Synthesiser

            synthesiser = Synthesiser(Path(request.scratch))
        voices = tuple(synthesiser.voices()) if synthesiser else ()
        game.send(Opened(devices.device_names("output"), voices, loudspeaker.is_stand_in))
    except Exception as error:  # each platform's driver raises its own kinds
        log.exception("The synthesiser cannot be started")
        return Fault("no-synthesiser", str(error))
    threading.Thread(target=_forward, args=(reports, game), daemon=True).start()
    watch_default("output", game.send)
    guard = VoiceGuard(synthesiser, voices, game) if synthesiser else None
    return _SpeakingLoop(game, loudspeaker, guard).run()


def _forward(reports: SimpleQueue[Packet], game: GameConnection) -> None:
    while True:
        game.send(reports.get())


class _SpeakingLoop:
    def __init__(
        self, game: GameConnection, loudspeaker: "Loudspeaker", system_voices: VoiceGuard | None
    ) -> None:
        from voicegame.audio.speak.natural import NaturalVoices

        self._game = game
        self._loudspeaker = loudspeaker
        self._system_voices = system_voices
        self._natural = NaturalVoices(game.send, game.heartbeat)
        self._jobs: SimpleQueue[Speak | UseNatural | Foresee] = SimpleQueue()
        self._latest_job = 0

    def run(self) -> Fault:
        """Speak each job in turn, until synthesis fails or the device stops taking sound."""
        self._game.receive_in_background(self._handle)
        blocks, progressed = 0, time.monotonic()
        while time.monotonic() - progressed < STALL_SECONDS:
            self._game.heartbeat()
            wait = WORK_AHEAD_EVERY if self._natural.has_work else HEARTBEAT_SECONDS / 2
            try:
                self._do(self._jobs.get(timeout=wait))
            except Empty:
                self._natural.work_ahead()
            except SynthesisFailed as error:
                return Fault("synthesiser-failed", str(error))
            if self._loudspeaker.blocks_played != blocks:
                blocks, progressed = self._loudspeaker.blocks_played, time.monotonic()
        return Fault("speaker-lost", "the device stopped taking samples")

    def _handle(self, packet: Packet) -> None:
        if isinstance(packet, Speak):
            self._latest_job = packet.number
            self._jobs.put(packet)
        elif isinstance(packet, UseNatural | Foresee):
            self._jobs.put(packet)
        elif isinstance(packet, Hush):
            self._loudspeaker.hush(self._latest_job)
        elif isinstance(packet, Duck):
            self._loudspeaker.duck = packet

    def _do(self, job: Speak | UseNatural | Foresee) -> None:
        match job:
            case Speak():
                self._speak(job)
            case UseNatural():
                self._natural.use(job.voices)
            case Foresee():
                self._natural.foresee(job.parts)

    def _speak(self, job: Speak) -> None:
        """Queue each line as soon as it is rendered, mixed with the effects that precede it."""
        import numpy as np

        from voicegame.audio.speak import effects

        loudspeaker, beneath = self._loudspeaker, []
        for part in job.parts:
            if loudspeaker.is_hushed(job.number):
                return
            self._game.heartbeat()
            if isinstance(part, Mark):
                loudspeaker.finish(part.number)
                continue
            if isinstance(part, Effect):
                sound = effects.effect(part.sound) * np.float32(part.volume)
                beneath.append(loudspeaker.placed(sound, effects.RATE, part.pan))
                continue
            assert self._system_voices is not None
            rendering = self._natural.render(part) if part.natural else None
            if part.voice and not rendering:
                rendering = self._system_voices.render(part)
            if not rendering:
                continue
            samples, rate = rendering
            if part is not job.parts[-1]:
                samples = np.pad(samples, (0, int(rate * PAUSE_IN_WORDS * 60 / part.rate)))
            loudspeaker.add(
                job.number, loudspeaker.placed(samples * np.float32(part.volume), rate), beneath
            )
            beneath = []
        for sound in beneath:  # with no speech over them, a gap keeps them apart
            gap = loudspeaker.placed(
                np.zeros(int(effects.RATE * GAP_SECONDS), np.float32), effects.RATE
            )
            loudspeaker.add(job.number, np.concatenate([sound, gap]), [])
        loudspeaker.finish(job.number)
