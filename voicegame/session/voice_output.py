"""The game's voice."""

import re
import sys
from collections import deque
from collections.abc import Callable, Sequence

from voicegame.audio.process import supervised
from voicegame.audio.process.wire import (
    Effect,
    Hush,
    Opened,
    Packet,
    Played,
    Speak,
    SpeakerRestarted,
    Speech,
    Spoken,
    SystemVoice,
)
from voicegame.audio.speak.voices import voices_for
from voicegame.dialogue.context import Context, Voice
from voicegame.dialogue.reply import Line
from voicegame.language.spelling import plain_words
from voicegame.session.device import Device, DeviceState
from voicegame.words import Cue, Msg, msg

LONGEST_RENDER = 160  # characters; a longer line starts sooner in sentences


class VoiceOutput(Device):
    kind = "speaker"
    module = supervised.SPEAKER
    crash_message = "synthesiser-failed"

    def __init__(
        self,
        context: Context,
        tell: Callable[[Msg], None],
        changed: Callable[[], None],
        to_ears: Callable[[Packet], None],
    ) -> None:
        super().__init__(tell, changed)
        self._context = context
        self._to_ears = to_ears
        self._system_voices: tuple[SystemVoice, ...] = ()
        self._recent: deque[str] = deque(maxlen=2)
        self.opened_late = False  # speech was switched on in mid-game
        self._sent = 0
        self._finished = 0

    @property
    def can_speak(self) -> bool:
        return self.state is DeviceState.OPEN and self._context.output in (None, "speech")

    @property
    def speaking(self) -> bool:
        return self._finished < self._sent

    def prepare(self, languages: Sequence[str]) -> None:
        """Find voices, and say which language has none: it is never read by another's voice."""
        context = self._context
        for language in languages:
            if self.state is DeviceState.OPEN and language not in context.voices:
                locale = context.locales[language]
                found = voices_for(locale, self._system_voices)
                context.voices[language] = [Voice(voice.id, voice.name) for voice in found]
                if not found:
                    self._tell(msg("no-voice", language=locale.name, platform=sys.platform))

    def has_voice(self, language: str) -> bool:
        return bool(voices_for(self._context.locales[language], self._system_voices))

    def speak(self, lines: Sequence[Line], *first: Cue) -> None:
        parts: list[Speech | Effect] = []
        for line in lines if self.can_speak else ():
            if speech := self._speech(line):
                parts += (*self._effects((*first, *line.cues)), *speech)
                first = ()
        if parts:
            self._sent += 1
            self._recent.append(" ".join(plain_words(" ".join(line.text for line in lines))))
            self.send(Speak(self._sent, tuple(parts)))

    def said(self, words: str) -> bool:
        return any(f" {words} " in f" {utterance} " for utterance in self._recent)

    def hush(self) -> None:
        if self.speaking:
            self.send(Hush())
            self._finished = self._sent

    def on_opened(self, opened: Opened) -> None:
        self._system_voices = opened.voices
        self._context.voices.clear()
        self._to_ears(SpeakerRestarted())
        if self.has_failed or self.opened_late:
            self._tell(msg("speech-is-back"))

    def on_packet(self, packet: Packet) -> None:
        if isinstance(packet, Played):
            self._to_ears(packet)
        elif isinstance(packet, Spoken):
            self.has_failed = False
            self._finished = max(self._finished, packet.number)
            self._changed()

    def on_lost(self) -> None:
        self._finished = self._sent

    def _effects(self, cues: Sequence[Cue]) -> list[Effect]:
        settings = self._context.settings
        volume = settings.effects / 100
        return [Effect(cue.name, volume, cue.pan * settings.stereo) for cue in cues if volume]

    def _speech(self, line: Line) -> list[Speech]:
        context, settings = self._context, self._context.settings
        locale = context.locales[line.language]
        ids = [voice.id for voice in voices_for(locale, self._system_voices)]
        if not ids:
            return []
        voice = chosen if (chosen := settings.voices.get(line.language)) in ids else ids[0]
        text = locale.for_the_ear(line.text)
        pieces = re.split(r"(?<=[.!?]) ", text) if len(text) > LONGEST_RENDER else [text]
        return [Speech(piece, str(voice), settings.rate, settings.volume / 100) for piece in pieces]
