"""The game's voice: the speaker's process, and which voice reads which line."""

import re
import sys
import time
from collections.abc import Callable, Sequence

from voicegame.audio.process import supervised
from voicegame.audio.process.wire import (
    Effect,
    Fault,
    Finished,
    Foresee,
    Hush,
    Mark,
    NaturalFailed,
    NaturalLoaded,
    Open,
    Opened,
    Packet,
    Played,
    Speak,
    SpeakerRestarted,
    Speech,
    SystemVoice,
    VoiceBroken,
)
from voicegame.audio.speak.voices import voices_for
from voicegame.core.messages import Msg, msg
from voicegame.core.sounds import Cue
from voicegame.dialogue.model.devices import Voice, Wanted
from voicegame.dialogue.output.reply import Line, Reply
from voicegame.language.locales import Locales
from voicegame.language.spelling import sentences_of
from voicegame.profile.settings import Settings
from voicegame.session.device import Device, DeviceState
from voicegame.session.natural_voices import NaturalVoiceSupply
from voicegame.session.recent_speech import RecentSpeech

LONGEST_RENDER = 160  # characters; a longer line starts sooner in sentences
# A natural voice takes longer, so it starts on the words up to the first natural pause.
FIRST_PAUSE = re.compile(r"(?<=[,:.!?]) ")
SPARE_VOICES = 2
SLOW_SHARE, SLOWEST = 0.7, 90  # of the rate, for a small child; and words a minute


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
        self._natural = NaturalVoiceSupply(locales, self.send, tell)
        self._system_voices: tuple[SystemVoice, ...] = ()
        self._recent = RecentSpeech()
        self._wanted: Wanted | None = None
        self._has_synthesiser = False
        self._was_off_at_launch = False
        self._sent = 0
        self._finished = 0
        self._hushed = 0

    @property
    def _speaks(self) -> bool:
        return self._wanted is not None and self._wanted.speech

    @property
    def speaking(self) -> bool:
        return self._finished < self._sent

    def serve(self, wanted: Wanted) -> None:
        """Open the speaker for what is wanted of it. Effects alone need no synthesiser."""
        before, self._wanted = self._wanted, wanted
        if wanted.speech and not self._has_synthesiser:
            self._has_synthesiser, self.has_failed = True, False
            self._was_off_at_launch = before is not None  # and so says when it works
            self.open()
        elif (wanted.effects or wanted.signals) and self.state is DeviceState.OFF:
            self.open()

    def request(self, name: str, scratch: str) -> Open:
        return Open(name, scratch, with_speech=self._has_synthesiser)

    def explain(self, fault: Fault) -> Msg:
        if self._speaks or fault.kind == "no-audio-library":
            return super().explain(fault)
        return msg("no-speaker-for-effects")

    def prepare(self, languages: Sequence[str], settings: Settings) -> None:
        """Find voices, and say which language has none: it is never read by another's voice."""
        if self.state is not DeviceState.OPEN or not self._speaks:
            return
        self._natural.prepare(languages, is_on=settings.natural_voice)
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
            is_first = not any(isinstance(part, Speech) for part in parts)
            if speech := self._speech(line, settings, is_first=is_first):
                parts += (*_effects((*first, *line.cues), settings), *speech)
                first = ()
        if any(isinstance(part, Speech) for part in parts):
            self._sent += 2
            self._recent.add(self._sent, " ".join(line.spoken for line in lines))
            self.send(Speak(self._sent, tuple(parts)))
        if reply.foreseen:
            starts = (self._speech(line, settings, is_first=True)[:1] for line in reply.foreseen)
            self.send(Foresee(tuple(part for start in starts for part in start if part.natural)))

    def play(self, cues: Sequence[Cue], settings: Settings) -> None:
        """Effects with no speech. Nothing waits for them."""
        if effects := _effects(cues, settings):
            was_speaking = self.speaking
            self._sent += 1
            self._finished = self._finished if was_speaking else self._sent
            self.send(Speak(self._sent, tuple(effects)))

    def could_echo(self, words: str, seconds_ago: float) -> bool:
        return self._recent.could_echo(words, time.monotonic() - seconds_ago)

    def hush(self) -> None:
        if self._hushed < self._sent:
            self.send(Hush())
            self._hushed = self._sent
            self._finish(self._sent)

    def on_opened(self, opened: Opened) -> None:
        self._system_voices = opened.voices
        self.voices.clear()
        self._to_listener(SpeakerRestarted())
        if self._speaks and (self.has_failed or self._was_off_at_launch):
            self._tell(msg("speech-is-back"))

    def takes_at_once(self, packet: Packet) -> bool:
        """The game may be busy for seconds, and an echo that comes unannounced is a player."""
        if not isinstance(packet, Played):
            return False
        # Beside a screen reader, the listener would take effects for the game's speech.
        if self._speaks or packet.last:
            self._to_listener(packet)
        return True

    def on_packet(self, packet: Packet) -> None:
        if isinstance(packet, NaturalLoaded | NaturalFailed):
            self._natural.on_packet(packet)
        elif isinstance(packet, VoiceBroken):
            self._leave_out(packet.voice)
        elif isinstance(packet, Finished):
            self.has_failed = False
            self._finish(packet.number)
            self._changed()

    def on_lost(self) -> None:
        self._finish(self._sent)
        self._natural.on_lost()

    def _finish(self, number: int) -> None:
        self._finished = max(self._finished, number)
        self._recent.ended(self._finished, time.monotonic())

    def _leave_out(self, broken: str) -> None:
        names = {voice.id: voice.name for voice in self._system_voices}
        self._system_voices = tuple(v for v in self._system_voices if v.id != broken)
        # `prepare` finds those languages' voices anew, and says if there is none left.
        self.voices = {
            language: voices
            for language, voices in self.voices.items()
            if all(voice.id != broken for voice in voices)
        }
        self._tell(msg("voice-broken", voice=names.get(broken, broken)))

    def _speech(self, line: Line, settings: Settings, *, is_first: bool) -> list[Speech]:
        locale = self._locales[line.language]
        ids = [voice.id for voice in voices_for(locale, self._system_voices)]
        natural = self._natural.path_for(line.language)
        if not (line.spoken and (ids or natural)):
            return []
        chosen = settings.voices.get(line.language, "")
        voice = chosen if chosen in ids else next(iter(ids), "")
        text = locale.for_the_ear(line.spoken)
        pieces = sentences_of(text) if natural or len(text) > LONGEST_RENDER else [text]
        if natural and is_first and pieces:
            pieces[:1] = FIRST_PAUSE.split(pieces[0], maxsplit=1)
        rate = max(SLOWEST, round(settings.rate * SLOW_SHARE)) if line.is_slow else settings.rate
        spares = tuple(other for other in ids if other != voice)[:SPARE_VOICES]
        volume = settings.volume / 100
        return [Speech(piece, voice, rate, volume, natural, spares) for piece in pieces]


def _effects(cues: Sequence[Cue], settings: Settings) -> list[Effect]:
    if not settings.effects:
        return []
    volume = settings.effects / 100
    return [Effect(cue.sound, volume, cue.pan if settings.stereo else 0) for cue in cues]
