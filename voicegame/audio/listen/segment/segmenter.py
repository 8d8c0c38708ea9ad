"""Follows the nearest voice: speech begins an utterance, and a nearer voice replaces it."""

from collections import deque

from voicegame.audio.listen.capture.sources import Samples, level_of
from voicegame.audio.listen.segment.backlog import Frame
from voicegame.audio.listen.segment.lulls import Lulls
from voicegame.audio.listen.segment.speech_gate import FRAME_SECONDS, SpeechGate
from voicegame.audio.listen.segment.surroundings import Surroundings
from voicegame.audio.listen.segment.utterance import SOFT_EDGE, Utterance

LEAD_SECONDS = 0.5
LAST_FRAMES_KEPT = 4  # as lead for the next utterance; more would repeat the end of this one


class Segmenter:
    def __init__(self) -> None:
        self.gate = SpeechGate()
        self.utterance: Utterance | None = None
        self.now = 0.0
        self._surroundings, self._lulls = Surroundings(), Lulls()
        self._lead: deque[Samples] = deque(maxlen=round(LEAD_SECONDS / FRAME_SECONDS))

    @property
    def is_noisy(self) -> bool:
        # What is left of the game's own voice is no noise: it has been lowered by now.
        heard = self.utterance
        return bool(heard and (self.gate.noisy or heard.is_over_talk) and not heard.over_speech)

    def add(self, frame: Frame, *, has_no_words: bool = False) -> bool:
        """Whether the utterance's own voice sounded. One without words gives way to any speech."""
        self.now += FRAME_SECONDS
        is_speech, level = self.gate.is_speech(frame.for_gate), level_of(frame.to_decode)
        self._surroundings.add(level, is_speech=is_speech)
        self._lulls.add(is_speech=is_speech)
        if is_speech and (frames := 1 if has_no_words else self._frames_of_a_new_voice(level)):
            background, lead = self._surroundings.background(), list(self._lead)
            self.utterance = Utterance(
                lead[-SOFT_EDGE - frames - 1 :] if background.is_talk else lead,
                background=background,
                over_speech=frame.narrating,
                began_at=self.now - frames * FRAME_SECONDS,
                quiet_before=self._lulls.latest,
                frames_missed=frames - 1,
            )
        self._lead.append(frame.to_decode)
        if self.utterance is None:
            return False
        is_own = is_speech and self.utterance.is_own(level)
        self.utterance.add(frame.to_decode, is_speech=is_own, voicedness=self.gate.probability)
        return is_own

    def finish(self, *, was_for_the_game: bool) -> None:
        assert self.utterance is not None
        if was_for_the_game:
            self._surroundings.forget(self.now - self.utterance.began_at)
        if was_for_the_game or not self.utterance.is_over_talk:
            self._lead = deque(list(self._lead)[-LAST_FRAMES_KEPT:], self._lead.maxlen)
        self.utterance = None

    def forget(self) -> None:
        self.utterance = None
        self._lead.clear()

    def _frames_of_a_new_voice(self, level: float) -> int:
        """0 if there is none. After a breath, a voice may be told from it only in mid-word."""
        if (heard := self.utterance) is None:
            return 1
        is_rising = level > heard.peak / 2
        return heard.frames_outdone(level, self._surroundings.background()) if is_rising else 0
