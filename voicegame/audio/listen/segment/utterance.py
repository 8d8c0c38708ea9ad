"""One stretch of speech from one voice, decoded while it lasts."""

from math import log10

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.listen.capture.sources import Samples
from voicegame.audio.listen.evidence import Evidence, Guess
from voicegame.audio.listen.recognise.by_vosk import Recogniser
from voicegame.audio.listen.segment.speech_gate import (
    FRAME,
    FRAME_SECONDS,
    MOST_GAIN,
    amplified,
    level_of,
)
from voicegame.audio.listen.segment.surroundings import TOO_RECENT, Background
from voicegame.audio.process.wire import SAMPLE_RATE
from voicegame.understanding.open_question import OpenQuestion

# The models hear best when the loudest frame is at about -14 dB.
BEST_LEVEL = 6500
FRAMES_TO_JUDGE_LEVEL = 6
FRAMES_TO_NOTICE_A_WORD = 20
LONGEST_PAUSE_KEPT = 12  # frames; the rest of a pause would only cost time
FADED_BELOW = 0.03  # of the loudest frame
HIGH_BAND_HZ = 4400
HIGH_BAND_RISE = 2.0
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


class Attempt:
    def __init__(
        self,
        recogniser: Recogniser,
        question: OpenQuestion,
        lead: list[Samples],
        *,
        background: Background,
        over_speech: bool,
        began_at: float,
        quiet_before: float,
    ) -> None:
        self.question, self.locale = question, recogniser.locale
        self.background, self.over_speech, self.began_at = background, over_speech, began_at
        self.quiet_before = quiet_before
        self.grammar, self._by_grammar = recogniser.decoder(question)
        self.speech_frames = 0
        self.quiet_frames = 0  # since the voice last sounded
        self.longest_pause = 0.0  # seconds, between two of its words
        self._dictation = recogniser.dictation()
        self._frames = lead
        self._levels = [level_of(frame) for frame in lead[-3:]]
        self._decoded = self._since_evidence = 0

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

    def is_outdone_by(self, level: float, background: Background) -> bool:
        """Whether a nearer voice has begun."""
        earlier = self._levels[:-TOO_RECENT][-round(2 / FRAME_SECONDS) :]
        ratio = NEARER_THAN_TALK if background.is_talk else NEARER_THAN_A_FEW_WORDS
        ratio = max(ratio, NEARER_THAN_A_NEAR_VOICE) if self.is_over_talk else ratio
        fewest = FEWEST_FRAMES_OF_TALK if background.is_talk else TOO_RECENT
        return len(earlier) > fewest and level > ratio * max(earlier)

    def add(self, frame: Samples, *, is_speech: bool) -> None:
        if is_speech:
            self.longest_pause = max(self.longest_pause, self.quiet_frames * FRAME_SECONDS)
            self.speech_frames += 1
        self.quiet_frames = 0 if is_speech else self.quiet_frames + 1
        self._levels.append(level_of(frame))
        if self.is_over_talk and self.quiet_frames > SOFT_EDGE:
            frame = (frame * BEYOND_THE_EDGE).astype(np.int16)
        self._frames.append(frame)
        if self.quiet_frames > LONGEST_PAUSE_KEPT + SOFT_EDGE and self._decoded == 0:
            del self._frames[-SOFT_EDGE - 1]

    def decode(self) -> bool:
        """Whether Vosk has heard the end, which it can do where noise keeps the gate open."""
        if len(self._levels) < FRAMES_TO_JUDGE_LEVEL + 3:
            return False
        self._since_evidence += 1
        # Just after a pause, Vosk reports that pause as the end, with the new word half said.
        return self._feed() and self._since_evidence > FRAMES_TO_NOTICE_A_WORD

    def evidence(self, *, is_noisy: bool) -> Evidence:
        """If the speaker goes on after this, it is all decoded again from the start."""
        self._feed()
        self._decoded = self._since_evidence = 0
        guesses = self._by_grammar.finish() or [Guess("", 0)]
        dictated = self._dictation.finish() or [Guess("", 0)]
        sound = np.concatenate(self._frames)
        clipped = np.count_nonzero(np.abs(sound.astype(np.int32)) > CLIPS_AT)
        return Evidence(
            guesses=tuple(Guess(g.text, g.score + self.grammar.ballast_cost) for g in guesses),
            dictated=dictated[0],
            seconds=self.speech_frames * FRAME_SECONDS,
            prominence=20 * log10(max(self.peak, 1) / self.background.latest),
            is_noisy=is_noisy or self.is_over_talk,
            # Noise hides the high frequencies too.
            is_narrow_band=not is_noisy and _is_narrow_band(sound),
            is_clipped=bool(clipped > CLIPPED_SHARE * max(self.speech_frames, 1) * FRAME),
        )

    def sound(self) -> NDArray[np.float32]:
        sound: NDArray[np.float32] = np.concatenate(self._frames) * np.float32(self._gain / 32768)
        return sound

    def abandon(self) -> None:
        """Leave the decoders ready for another attempt."""
        if self._decoded:
            self._by_grammar.finish()
            self._dictation.finish()

    @property
    def _gain(self) -> float:
        return min(MOST_GAIN * 3, BEST_LEVEL / max(self.peak, 1))

    def _feed(self) -> bool:
        waiting, self._decoded = self._frames[self._decoded :], len(self._frames)
        if not waiting:
            return False
        pcm = amplified(np.concatenate(waiting), self._gain)
        self._dictation.feed(pcm)
        return self._by_grammar.feed(pcm)


def _is_narrow_band(sound: Samples) -> bool:
    """Whether the speech left the high frequencies as they were without it."""
    spectra = np.abs(np.fft.rfft(sound.reshape(-1, FRAME) * np.hanning(FRAME))) ** 2
    high = spectra[:, HIGH_BAND_HZ * FRAME // SAMPLE_RATE :].sum(axis=1)
    unchanged = high.max() < HIGH_BAND_RISE * np.median(high)
    return bool(unchanged or high.sum() < 1e-6 * spectra.sum())
