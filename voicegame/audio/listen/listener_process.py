"""The child that holds the microphone and Vosk."""

import threading
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from voicegame.audio.listen.giving_way import GivingWay
from voicegame.audio.process.channel import Parent
from voicegame.audio.process.wire import (
    SAMPLE_RATE,
    Expect,
    Fault,
    Load,
    Loaded,
    NoSignal,
    Open,
    Opened,
    Packet,
    Played,
    SpeakerRestarted,
)
from voicegame.words import Problem

if TYPE_CHECKING:
    from voicegame.audio.listen.microphone import Microphone
    from voicegame.audio.listen.pulse import MonitorWatch

REFERENCE_PATIENCE_SECONDS = 0.15
MUTED_AFTER_BLOCKS = 45 * 50


def main() -> None:
    parent = Parent()
    request = parent.receive()
    assert isinstance(request, Open)
    parent.send(_serve(parent, request))


def _serve(parent: Parent, request: Open) -> Fault:
    try:
        from voicegame.audio import devices
        from voicegame.audio.listen.microphone import Microphone
        from voicegame.audio.listen.pulse import MonitorWatch
    except (ImportError, OSError) as error:
        return Fault("no-audio-library", str(error))
    try:
        # Never closed: that can hang on a device that has gone, and the process ends anyway.
        microphone = Microphone(request.device).__enter__()
    except devices.NoDevice:
        return Fault("no-microphone")
    watch = MonitorWatch()
    if watch.lost or not microphone.read(microphone.CHUNK):
        return Fault("no-microphone")
    parent.send(Opened(devices.device_names("input")))
    try:
        with parent.busy():
            ears = _Ears(parent, microphone)
    except (ImportError, OSError) as error:
        return Fault("no-recogniser", str(error))
    return ears.run(watch)


class _Ears:
    def __init__(self, parent: Parent, microphone: "Microphone") -> None:
        from voicegame.audio.listen.echo import EchoGuard
        from voicegame.audio.listen.listener import Listener

        self._parent = parent
        self._microphone = microphone
        self._listener = Listener()
        self._echo = EchoGuard()
        self._inbox: SimpleQueue[Packet] = SimpleQueue()
        self._to_load: SimpleQueue[Load] = SimpleQueue()

    def run(self, watch: "MonitorWatch") -> Fault:
        from voicegame.audio.listen.sources import BLOCK, blocks

        self._parent.receive_in_background(self._inbox.put)
        threading.Thread(target=self._load_models, daemon=True).start()
        giving_way, blocks_without_signal = GivingWay(), 0
        for block in blocks(self._microphone):
            if watch.lost:
                break
            self._parent.beat()
            self._read_inbox(BLOCK)
            samples, with_hiss, narrating = self._echo.clean(block)
            for heard in self._listener.feed(samples, narrating=narrating, to_decode=with_hiss):
                self._parent.send(heard)
            if giving_way.changes(self._listener.talked_for * narrating, BLOCK / SAMPLE_RATE):
                self._parent.send(giving_way.now)
            if blocks_without_signal >= 0:
                blocks_without_signal = -1 if block.any() else blocks_without_signal + 1
                if blocks_without_signal == MUTED_AFTER_BLOCKS:
                    self._parent.send(NoSignal())
        return Fault("microphone-lost")

    def _read_inbox(self, block: int) -> None:
        while not self._inbox.empty() or self._echo.lacks_reference(block):
            try:
                packet = self._inbox.get(timeout=REFERENCE_PATIENCE_SECONDS)
            except Empty:
                self._echo.stop_waiting()
                return
            if isinstance(packet, Played):
                self._echo.played(packet, self._microphone.backlog * block)
            elif isinstance(packet, SpeakerRestarted):
                self._echo.speaker_restarted()
            elif isinstance(packet, Expect):
                self._listener.expectation = packet.expectation
                self._echo.talk_over = packet.talk_over
                self._listener.prepare()
            elif isinstance(packet, Load):
                self._to_load.put(packet)

    def _load_models(self) -> None:
        from voicegame.audio.listen.recogniser import Recogniser
        from voicegame.language.locales import Locales

        locales = Locales()
        while request := self._to_load.get():
            try:
                recogniser = Recogniser(
                    locales.at(Path(request.locale_folder)), Path(request.folder)
                )
                unsayable = recogniser.unsayable_commands()
            except Problem:
                self._parent.send(Fault("model-damaged", request.language))
            else:
                self._listener.recognisers[request.language] = recogniser
                self._parent.send(Loaded(request.language, unsayable))
