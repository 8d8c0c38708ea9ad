"""One slow or broken voice must not cost the game its speech."""

import logging
import time
from collections.abc import Sequence
from contextlib import nullcontext, suppress

from voicegame.audio.process.channel import GameConnection
from voicegame.audio.process.wire import Speech, SystemVoice, VoiceBroken
from voicegame.audio.speak.rendering import Renderer, Rendering, SynthesisFailed

SLOW_SECONDS = 1.0
OTHERS_TO_TRY = 3
log = logging.getLogger(__name__)


class VoiceGuard:
    def __init__(
        self, synthesiser: Renderer, voices: Sequence[SystemVoice], game: GameConnection
    ) -> None:
        self._synthesiser = synthesiser
        self._all = list(dict.fromkeys(voice.id for voice in voices))
        self._game = game
        self._longest: dict[str, float] = {}  # seconds for a render, of each voice that has worked
        self._broken: set[str] = set()

    def render(self, speech: Speech) -> "Rendering | None":
        """None if its voices are all broken. SynthesisFailed means the synthesiser itself."""
        failed, sound = [], None
        for voice in (v for v in (speech.voice, *speech.spare_voices) if v not in self._broken):
            try:
                sound = self._timed(speech.text, voice, speech.rate)
                break
            except SynthesisFailed as error:
                if voice in self._longest:
                    raise
                log.warning("The voice %s fails: %s", voice, error)
                failed.append(voice)
        if failed and sound is None and not self._another_works(failed, speech.rate):
            raise SynthesisFailed("no voice works")
        for voice in failed:
            self._broken.add(voice)
            self._game.send(VoiceBroken(voice))
        return sound

    def _timed(self, text: str, voice: str, rate: int) -> Rendering:
        """A voice can take seconds to load, at its first use or at each."""
        is_quick = self._longest.get(voice, SLOW_SECONDS) < SLOW_SECONDS
        began = time.monotonic()
        with nullcontext() if is_quick else self._game.busy():
            sound = self._synthesiser.render(text, voice, rate)
        if len(sound[0]):
            self._longest[voice] = max(self._longest.get(voice, 0), time.monotonic() - began)
        return sound

    def _another_works(self, failed: list[str], rate: int) -> bool:
        others = [v for v in (*self._longest, *self._all) if v not in {*failed, *self._broken}]
        for voice in others[:OTHERS_TO_TRY]:
            with suppress(SynthesisFailed):
                self._timed("1", voice, rate)
                return True
        return False
