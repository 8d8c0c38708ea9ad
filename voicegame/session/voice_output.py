"""The game's voice: the speaker's process, and which voice reads which line."""

import re
import sys
from collections import deque
from collections.abc import Callable, Sequence

from voicegame.audio.process import supervised
from voicegame.audio.process.wire import (
    Effect,
    Finished,
    Hush,
    Mark,
    Opened,
    Packet,
    Played,
    Speak,
    SpeakerRestarted,
    Speech,
    SystemVoice,
)
from voicegame.audio.speak.voices import voices_for
from voicegame.dialogue.context import Voice
from voicegame.dialogue.reply import Line, Reply
from voicegame.language.locales import Locales
from voicegame.language.spelling import plain_words
from voicegame.profile.settings import Settings
from voicegame.session.device import Device, DeviceState
from voicegame.sounds import Cue
from voicegame.words import Msg, msg

LONGEST_RENDER = 160  # characters; a longer line starts sooner in sentences


class VoiceOutput(Device):
    kind = "speaker"
    module = supervised.SPEAKER
    crash_message = "synthesiser-failed"

    def __init__(
        self,
        locales: Locales,
        *,
        tell: Callable[[Msg], None],
        changed: Callable[[], None],
        to_listener: Callable[[Packet], None],
    ) -> None:
        super().__init__(tell, changed)
        self.voices: dict[str, tuple[Voice, ...]] = {}  # by language, for those that are seated
        self._locales = locales
        self._to_listener = to_listener
        self._system_voices: tuple[SystemVoice, ...] = ()
        self._recent: deque[str] = deque(maxlen=2)
        self._was_off_at_launch = False
        self._sent = 0
        self._finished = 0

    @property
    def speaking(self) -> bool:
        return self._finished < self._sent

    def open_late(self) -> None:
        """For speech that is switched on in mid-game, which then says that it works."""
        self._was_off_at_launch = True
        self.open()

    def prepare(self, languages: Sequence[str]) -> None:
        """Find voices, and say which language has none: it is never read by another's voice."""
        if self.state is not DeviceState.OPEN:
            return
        for language in languages:
            if language not in self.voices:
                locale = self._locales[language]
                found = voices_for(locale, self._system_voices)
                self.voices[language] = tuple(Voice(voice.id, voice.name) for voice in found)
                if not found:
                    self._tell(msg("no-voice", language=locale.name, platform=sys.platform))

    @property
    def narrating(self) -> bool:
        """Whether it is speaking, and has not yet come to the question."""
        return self._finished < self._sent - 1

    def speak(self, reply: Reply, first: Sequence[Cue], settings: Settings) -> None:
        lines = [*reply.lines, *reply.question]
        parts: list[Speech | Effect | Mark] = []
        for line in lines:
            if reply.question and line is reply.question[0]:
                parts.append(Mark(self._sent + 1))
            if speech := self._speech(line, settings):
                parts += (*_effects((*first, *line.cues), settings), *speech)
                first = ()
        if any(isinstance(part, Speech) for part in parts):
            self._sent += 2
            self._recent.append(" ".join(plain_words(" ".join(line.text for line in lines))))
            self.send(Speak(self._sent, tuple(parts)))

    def has_just_said(self, words: str) -> bool:
        return any(f" {words} " in f" {utterance} " for utterance in self._recent)

    def hush(self) -> None:
        if self.speaking:
            self.send(Hush())
            self._finished = self._sent

    def on_opened(self, opened: Opened) -> None:
        self._system_voices = opened.voices
        self.voices.clear()
        self._to_listener(SpeakerRestarted())
        if self.has_failed or self._was_off_at_launch:
            self._tell(msg("speech-is-back"))

    def on_packet(self, packet: Packet) -> None:
        if isinstance(packet, Played):
            self._to_listener(packet)
        elif isinstance(packet, Finished):
            self.has_failed = False
            self._finished = max(self._finished, packet.number)
            self._changed()

    def on_lost(self) -> None:
        self._finished = self._sent

    def _speech(self, line: Line, settings: Settings) -> list[Speech]:
        locale = self._locales[line.language]
        ids = [voice.id for voice in voices_for(locale, self._system_voices)]
        if not ids:
            return []
        voice = chosen if (chosen := settings.voices.get(line.language)) in ids else ids[0]
        text = locale.for_the_ear(line.text)
        pieces = re.split(r"(?<=[.!?]) ", text) if len(text) > LONGEST_RENDER else [text]
        return [Speech(piece, str(voice), settings.rate, settings.volume / 100) for piece in pieces]


def _effects(cues: Sequence[Cue], settings: Settings) -> list[Effect]:
    if not settings.effects:
        return []
    volume = settings.effects / 100
    return [Effect(cue.sound, volume, cue.pan if settings.stereo else 0) for cue in cues]
