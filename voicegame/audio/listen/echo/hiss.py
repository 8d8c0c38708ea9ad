"""Gives a player's s back after the echo canceller, which takes it for echo: "stop" to "top"."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.listen.capture.sources import BLOCK, Samples, clipped
from voicegame.audio.process.wire import SAMPLE_RATE

# In samples.
CANCELLER_DELAY = 128
HISS_LINGERS = 5 * BLOCK  # in the room

HISS_ABOVE_HZ = 4000
HISS_TAPS = 49
HISSES_FROM = 0.3  # of a block's level
LEAKS_KEPT = 200  # blocks
USUAL_LEAK_AT = 0.8  # the quantile; in the lower ones the s is fading
A_PLAYERS_FROM = 1.5  # times the usual leak


class Hiss:
    def __init__(self) -> None:
        centre, band = HISS_TAPS // 2, 2 * HISS_ABOVE_HZ / SAMPLE_RATE
        low_pass = band * np.sinc(band * (np.arange(HISS_TAPS) - centre)) * np.hamming(HISS_TAPS)
        self._high_pass = (np.arange(HISS_TAPS) == centre) - low_pass
        self._past: Samples = np.zeros(CANCELLER_DELAY + centre, np.int16)
        self._leaks: deque[float] = deque(maxlen=LEAKS_KEPT)  # hiss captured over hiss played

    def restore(self, cleaned: Samples, raw: Samples, arriving: Samples) -> Samples:
        """`arriving` is the game's sound whose echo is due: the last HISS_LINGERS of it."""
        sound = np.concatenate((self._past, raw))
        self._past = sound[len(raw) :]
        hiss = np.convolve(sound, self._high_pass, "valid")[: len(raw)]
        return cleaned if self._is_the_games(hiss, arriving) else clipped(cleaned + hiss)

    def _is_the_games(self, hiss: NDArray[np.float64], arriving: Samples) -> bool:
        """Its own s must stay out: with any scrap of a vowel, that is a clear "six"."""
        played = np.convolve(arriving, self._high_pass, "same")
        hiss_levels, levels = np.std(np.reshape((played, arriving), (2, -1, BLOCK)), axis=2)
        if not (hiss_levels > HISSES_FROM * levels).any():
            return False
        self._leaks.append(leak := hiss.std() / hiss_levels.max())
        return bool(leak <= A_PLAYERS_FROM * np.quantile(self._leaks, USUAL_LEAK_AT))
