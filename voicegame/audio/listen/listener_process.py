"""The child that holds the microphone and Vosk."""

import logging
import threading
import time
from pathlib import Path
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING

from voicegame.audio.listen.capture.muting import MuteDetector
from voicegame.audio.listen.capture.presence import STOPPED_AFTER_SECONDS, GameWatch, Presence
from voicegame.audio.listen.echo.ducking import Ducking
from voicegame.audio.mac_default import watch_default
from voicegame.audio.process.channel import GameConnection
from voicegame.audio.process.wire import (
    SAMPLE_RATE,
    Expect,
    Fault,
    Lack,
    LibrariesLoaded,
    Load,
    Loaded,
    LoadSecond,
    Measure,
    NoSignal,
    Open,
    Opened,
    Packet,
    Perishable,
    Played,
    SpeakerRestarted,
)
from voicegame.core.messages import Problem

if TYPE_CHECKING:
    from voicegame.audio.listen.capture.microphone import Microphone
    from voicegame.audio.listen.capture.pulse import MonitorWatch
    from voicegame.audio.listen.echo.guard import Cleaned

GRAMMAR_SECONDS = 6  # on a slow machine, building one would pass for a hang
log = logging.getLogger(__name__)


def main() -> None:
    game = GameConnection()
    request = game.receive()
    assert isinstance(request, Open)
    game.send(_serve(game, request))


def _serve(game: GameConnection, request: Open) -> Fault:
    """Open the microphone and listen. It returns only when something has failed."""
    try:
        from voicegame.audio import devices
        from voicegame.audio.listen.capture.microphone import Microphone
        from voicegame.audio.listen.capture.pulse import MonitorWatch
    except (ImportError, OSError) as error:
        return Fault("no-audio-library", str(error))
    try:
        # Never closed: that can hang on a device that has gone, and the process ends anyway.
        microphone = Microphone(request.device).__enter__()
    except devices.NoDevice as error:
        return Fault("no-microphone", str(error))
    watch = MonitorWatch()
    if watch.lost:
        return Fault("no-microphone", "the source is a speaker's monitor")
    if not microphone.read(microphone.CHUNK):
        return Fault("no-microphone", "the device gives no samples")
    game.send(Opened(devices.device_names("input"), is_stand_in=microphone.is_stand_in))
    watch_default("input", game.send)
    try:
        with game.busy():
            loop = _ListeningLoop(game, microphone)
    except (ImportError, OSError) as error:
        return Fault("no-recogniser", str(error))
    game.send(LibrariesLoaded(loop.lacks()))
    return loop.run(watch)


class _ListeningLoop:
    def __init__(self, game: GameConnection, microphone: "Microphone") -> None:
        from voicegame.audio.listen.capture.meter import Meter
        from voicegame.audio.listen.echo.guard import EchoGuard
        from voicegame.audio.listen.echo.residual_echo import ResidualEcho
        from voicegame.audio.listen.listener import Listener
        from voicegame.audio.listen.recognise.by_vosk import Vosk

        self._game, self._new_vosk = game, Vosk  # a crash of its library shows now, at the start
        self._microphone = microphone
        self._listener = Listener()
        self._echo = EchoGuard()
        self._residual_echo = ResidualEcho()
        self._meter = Meter()
        self._game_watch = GameWatch(time.monotonic())
        self._inbox: SimpleQueue[Packet] = SimpleQueue()
        self._to_load: SimpleQueue[Load | LoadSecond] = SimpleQueue()

    def lacks(self) -> tuple[Lack, ...]:
        canceller = None if self._echo.can_cancel else Lack.ECHO_CANCELLER
        return tuple(filter(None, (self._listener.segmenter.gate.lack, canceller)))

    def run(self, watch: "MonitorWatch") -> Fault:
        """Take the echo out of each block, and send on what is heard, until the device is lost."""
        from voicegame.audio.listen.capture.sources import BLOCK, blocks

        self._game.receive_in_background(self._inbox.put)
        threading.Thread(target=self._load_models, daemon=True).start()
        ducking = Ducking()
        muting = MuteDetector(blocks_a_second=SAMPLE_RATE // BLOCK)
        for block in blocks(self._microphone):
            if watch.lost:
                return Fault("microphone-lost", "capture moved to a speaker's monitor")
            self._game_watch.look(time.monotonic())
            # Heartbeats that nobody reads would fill the pipe, and sound would pile up behind them.
            if self._game_watch.presence is not Presence.STOPPED:
                self._game.heartbeat()
            self._read_inbox(BLOCK)
            self._meter.add(block)
            cleaned = self._echo.clean(block)
            self._residual_echo.add(block, cleaned.samples)
            self._listen_to(cleaned)
            talked_over_for = self._listener.talked_for if cleaned.narrating else 0.0
            if ducking.changes(talked_over_for, BLOCK / SAMPLE_RATE):
                self._game.send(ducking.now)
            if muting.should_warn(has_signal=bool(block.any())):
                log.warning("The microphone gives only zeros")
                self._game.send(NoSignal())
        return Fault("microphone-lost", "the device stopped giving samples")

    def _listen_to(self, cleaned: "Cleaned") -> None:
        samples, restored, narrating, echo_got_in = cleaned
        is_game_away = self._game_watch.presence is not Presence.RUNNING
        if is_game_away or echo_got_in:
            self._listener.start_afresh()
            samples = restored = samples * 0  # the listener tells the time by its sound
        for report in self._listener.feed(samples, narrating=narrating, to_decode=restored):
            if (kept := self._residual_echo.sift(report)) is None:
                log.info("That was a scrap of the game's own voice")
            else:
                self._game.send(Perishable(kept, time.monotonic()))

    def _read_inbox(self, block: int) -> None:
        """Act on the game's packets before the next block, of `block` samples, is cleaned.

        The echo canceller needs the sound that the speaker played during that block. It comes
        by way of the game, which may be busy. Waiting loses nothing, since the microphone's blocks
        are kept, so it goes on without only when the game or the speaker must have stopped.
        """
        deadline = time.monotonic() + STOPPED_AFTER_SECONDS
        while not self._inbox.empty() or self._echo.lacks_reference(block):
            try:
                packet = self._inbox.get(timeout=max(0, deadline - time.monotonic()))
            except Empty:
                self._echo.stop_waiting()
                return
            self._game_watch.packet_came()
            if isinstance(packet, Played):
                held_up = self._game_watch.presence is Presence.RETURNING
                self._echo.played(packet, self._microphone.backlog * block, held_up=held_up)
            elif isinstance(packet, SpeakerRestarted):
                self._echo.speaker_restarted()
            elif isinstance(packet, Expect):
                self._listener.question = packet.question
                self._echo.talk_over = packet.talk_over
                with self._game.busy(GRAMMAR_SECONDS):
                    self._listener.prepare()
            elif isinstance(packet, Measure):
                self._game.send(self._meter.read(self._echo.delay_seconds))
            elif isinstance(packet, Load | LoadSecond):
                self._to_load.put(packet)

    def _load_models(self) -> None:
        """Runs on its own thread, so that listening goes on during the seconds of a load."""
        from voicegame.audio.listen.recognise.whisper.loading import load_for_play
        from voicegame.language.locales import Locales

        locales = Locales()
        while request := self._to_load.get():
            if isinstance(request, LoadSecond):
                self._listener.whisper, loaded = load_for_play(Path(request.folder))
                self._game.send(loaded)
                continue
            locale = locales.at(Path(request.locale_folder))
            try:
                locale.load()
            except Problem:
                self._game.send(Fault("locale-broken", request.language))
                continue
            whisper = self._listener.whisper
            folder = "" if whisper and whisper.is_better_alone(locale) else request.folder
            if not (folder or (whisper and whisper.knows(request.language))):
                self._game.send(Fault("language-unknown", request.language))
                continue
            try:
                vosk = self._new_vosk(locale, Path(folder)) if folder else None
                unsayable = vosk.unsayable_commands() if vosk else ()
                question = self._listener.question
                if vosk and question and question.language == request.language:
                    vosk.decoder(question)
            except Problem:
                log.exception("The model in %s cannot be loaded", folder)
                self._game.send(Fault("model-damaged", request.language))
            else:
                log.info("Loaded the model in %r for %s", folder, request.language)
                self._listener.add_language(locale, vosk)
                self._game.send(Loaded(request.language, unsayable))
