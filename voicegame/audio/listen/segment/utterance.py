"""One stretch of speech from one voice."""

from collections import deque
from dataclasses import dataclass
from itertools import takewhile
from math import log10

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.listen.capture.sources import Samples, level_of
from voicegame.audio.listen.segment.speech_gate import FRAME, FRAME_SECONDS, MOST_GAIN
from voicegame.audio.listen.segment.surroundings import TOO_RECENT, Background

# The models hear best when the loudest frame is at about -14 dB.
BEST_LEVEL = 6500
LONGEST_PAUSE_KEPT = 12  # frames; the rest of a pause would only cost time
FADED_BELOW = 0.03  # of the loudest frame
CLIPS_AT = 31_000
CLIPPED_SHARE = 0.02
# With talk in the background. All are ratios of levels.
STANDS_OUT = 2.5  # the voice's peak, over the background
OWN_FROM = 2.0  # a frame, over the background, to be the voice's own
OWN_AT_MOST = 0.3  # of the voice's peak, whatever the background
NEARER_THAN_TALK = 2.0
NEARER_THAN_A_FEW_WORDS = 4.0  # which may be the soft start of the same sentence
NEARER_THAN_A_NEAR_VOICE = 2.6
FEWEST_FRAMES_OF_TALK = 3
SOFT_EDGE = 5  # frames beside the voice's own that may hold a soft consonant
BEYOND_THE_EDGE = 0.1


@dataclass(frozen=True)
class Qualities:
    """Of the sound itself, whatever its words."""

    seconds: float  # of speech
    prominence: float  # decibels from the sound before it up to its loudest frame
    voicedness: float  # the gate's highest probability of speech
    is_clipped: bool


class Utterance:
    def __init__(
        self,
        lead: list[Samples],
        *,
        background: Background,
        over_speech: bool,
        began_at: float,
        quiet_before: float,
        frames_missed: int,
    ) -> None:
        """`frames_missed`, at the end of the lead, are this voice's already."""
        self.background, self.over_speech, self.began_at = background, over_speech, began_at
        self.quiet_before = quiet_before
        self.frames = lead
        self.speech_frames = 0
        self.quiet_frames = 0  # since the voice last sounded
        self._first, self._last = len(lead) - frames_missed, len(lead)  # the frames with speech
        self._levels = [level_of(frame) for frame in lead[-3:]]
        self._before_the_next_word: deque[Samples] = deque(maxlen=SOFT_EDGE)
        self._voicedness = 0.0

    @property
    def peak(self) -> float:
        return max(self._levels, default=0)

    @property
    def is_over_talk(self) -> bool:
        background = self.background
        return background.is_talk and self.peak > STANDS_OUT * background.level

    def is_own(self, level: float) -> bool:
        """Whether a frame is loud enough to be this voice, and no fading tail or farther talk."""
        least = FADED_BELOW * self.peak
        if self.is_over_talk:
            least = max(least, min(OWN_FROM * self.background.level, OWN_AT_MOST * self.peak))
        return level >= least

    def frames_outdone(self, level: float, background: Background) -> int:
        """For how long a nearer voice has sounded, up to a frame of this level; 0 if none has."""
        earlier = self._levels[:-TOO_RECENT][-round(2 / FRAME_SECONDS) :]
        ratio = NEARER_THAN_TALK if background.is_talk else NEARER_THAN_A_FEW_WORDS
        ratio = max(ratio, NEARER_THAN_A_NEAR_VOICE) if self.is_over_talk else ratio
        fewest = FEWEST_FRAMES_OF_TALK if background.is_talk else TOO_RECENT
        if len(earlier) <= fewest:
            return 0
        least, latest_first = ratio * max(earlier), (level, *reversed(self._levels))
        return len(list(takewhile(lambda each: each > least, latest_first)))

    def add(self, frame: Samples, *, is_speech: bool, voicedness: float) -> None:
        self._levels.append(level_of(frame))
        if is_speech:
            self.frames += (*self._before_the_next_word, frame)
            self._before_the_next_word.clear()
            self.speech_frames, self.quiet_frames = self.speech_frames + 1, 0
            self._last, self._voicedness = len(self.frames), max(self._voicedness, voicedness)
            return
        self.quiet_frames += 1
        if self.is_over_talk and self.quiet_frames > SOFT_EDGE:
            frame = (frame * BEYOND_THE_EDGE).astype(np.int16)
        is_kept = self.quiet_frames <= LONGEST_PAUSE_KEPT
        (self.frames if is_kept else self._before_the_next_word).append(frame)

    @property
    def age(self) -> int:
        """In frames."""
        return len(self._levels)

    @property
    def gain(self) -> float:
        return min(MOST_GAIN * 3, BEST_LEVEL / max(self.peak, 1))

    @property
    def speech_span(self) -> tuple[float, float]:
        """Seconds into `sound`."""
        return self._first * FRAME_SECONDS, self._last * FRAME_SECONDS

    def sound(self) -> NDArray[np.float32]:
        sound: NDArray[np.float32] = np.concatenate(self.frames) * np.float32(self.gain / 32768)
        return sound

    def qualities(self) -> Qualities:
        clipped = np.count_nonzero(np.abs(np.concatenate(self.frames).astype(np.int32)) > CLIPS_AT)
        return Qualities(
            seconds=self.speech_frames * FRAME_SECONDS,
            prominence=20 * log10(max(self.peak, 1) / self.background.latest),
            voicedness=self._voicedness,
            is_clipped=bool(clipped > CLIPPED_SHARE * max(self.speech_frames, 1) * FRAME),
        )
