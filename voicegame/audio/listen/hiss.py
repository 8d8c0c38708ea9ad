"""Gives a player's s back after the echo canceller, which takes it for echo: "stop" to "top"."""

import numpy as np

from voicegame.audio.listen.sources import BLOCK, Samples, clipped
from voicegame.audio.process.wire import SAMPLE_RATE

# In samples.
CANCELLER_DELAY = 128
HISS_LINGERS = 5 * BLOCK  # in the room

HISS_ABOVE_HZ = 4000
HISS_TAPS = 49
HISSES_FROM = 0.3  # of a block's level


class Hiss:
    def __init__(self) -> None:
        centre, band = HISS_TAPS // 2, 2 * HISS_ABOVE_HZ / SAMPLE_RATE
        low_pass = band * np.sinc(band * (np.arange(HISS_TAPS) - centre)) * np.hamming(HISS_TAPS)
        self._high_pass = (np.arange(HISS_TAPS) == centre) - low_pass
        self._past: Samples = np.zeros(CANCELLER_DELAY + centre, np.int16)

    def restore(self, cleaned: Samples, raw: Samples, arriving: Samples) -> Samples:
        """`arriving` is the game's sound whose echo is due: the last HISS_LINGERS of it."""
        sound = np.concatenate((self._past, raw))
        self._past = sound[len(raw) :]
        if self._hisses(arriving):  # the game's own s, with any scrap of a vowel, is a clear "six"
            return cleaned
        hiss = np.convolve(sound, self._high_pass, "valid")[: len(raw)]
        return clipped(cleaned + hiss)

    def _hisses(self, sound: Samples) -> bool:
        hiss = np.convolve(sound, self._high_pass, "same")
        hiss_levels, levels = np.std(np.reshape((hiss, sound), (2, -1, BLOCK)), axis=2)
        return bool((hiss_levels > HISSES_FROM * levels).any())
