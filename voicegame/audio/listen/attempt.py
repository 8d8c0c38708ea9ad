"""One stretch of speech, decoded while it lasts."""

import numpy as np

from voicegame.audio.listen.judge import Judge, Verdict
from voicegame.audio.listen.recogniser import Guess, Recogniser
from voicegame.audio.listen.sources import Samples
from voicegame.audio.listen.speech_gate import FRAME, MOST_GAIN, amplified, level_of
from voicegame.audio.process.wire import SAMPLE_RATE
from voicegame.understanding.open_question import OpenQuestion

# The models hear best when the loudest frame is at about -14 dB.
BEST_LEVEL = 6500
FRAMES_TO_JUDGE_LEVEL = 6
FRAMES_TO_NOTICE_A_WORD = 20
FADED_BELOW = 0.03  # of the loudest frame
HIGH_BAND_HZ = 4400
HIGH_BAND_RISE = 2.0


class Attempt:
    def __init__(
        self,
        recogniser: Recogniser,
        question: OpenQuestion,
        before: list[Samples],
        over_speech: bool,
    ) -> None:
        self.question = question
        self.over_speech = over_speech
        self.locale = recogniser.locale
        self.length = 0  # frames since the speech began
        self._grammar, self._by_grammar = recogniser.decoder(question)
        self._dictation = recogniser.dictation()
        self._frames = before
        self._peak = max(map(level_of, before[-3:]), default=0.0)
        self._decoded = self._since_verdict = 0

    def is_fading(self, frame: Samples) -> bool:
        """The tail of a word is decoded like the rest, but the wait for more need not follow it."""
        return level_of(frame) < FADED_BELOW * self._peak

    def add(self, frame: Samples, *, decode: bool) -> bool:
        """Whether Vosk has heard the end, which it can do where noise keeps the gate open."""
        self._frames.append(frame)
        self.length += 1
        self._peak = max(self._peak, level_of(frame))
        if not decode or self.length < FRAMES_TO_JUDGE_LEVEL:
            return False
        self._since_verdict += 1
        # Just after a pause, Vosk reports that pause as the end, with the new word half said.
        return self._decode() and self._since_verdict > FRAMES_TO_NOTICE_A_WORD

    def verdict(self, *, noisy: bool) -> Verdict:
        """If the speaker goes on after this, it is all decoded again from the start."""
        self._decode()
        self._decoded = self._since_verdict = 0
        guesses = self._by_grammar.finish() or [Guess("", 0)]
        dictated = self._dictation.finish() or [Guess("", 0)]
        # Noise hides the high frequencies too, and must not get a narrow band's leniency.
        narrow_band = not noisy and _is_narrow_band(np.concatenate(self._frames))
        judge = Judge(
            self.locale,
            self._grammar,
            self.question,
            over_speech=self.over_speech,
            narrow_band=narrow_band,
            noisy=noisy,
        )
        return judge.verdict(guesses, dictated[0])

    def _decode(self) -> bool:
        waiting, self._decoded = self._frames[self._decoded :], len(self._frames)
        if not waiting:
            return False
        pcm = amplified(
            np.concatenate(waiting), min(MOST_GAIN * 3, BEST_LEVEL / max(self._peak, 1))
        )
        self._dictation.feed(pcm)
        return self._by_grammar.feed(pcm)


def _is_narrow_band(sound: Samples) -> bool:
    """Whether the speech left the high frequencies as they were without it."""
    spectra = np.abs(np.fft.rfft(sound.reshape(-1, FRAME) * np.hanning(FRAME))) ** 2
    high = spectra[:, HIGH_BAND_HZ * FRAME // SAMPLE_RATE :].sum(axis=1)
    unchanged = high.max() < HIGH_BAND_RISE * np.median(high)
    return bool(unchanged or high.sum() < 1e-6 * spectra.sum())
