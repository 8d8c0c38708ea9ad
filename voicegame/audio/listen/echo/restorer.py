"""Gives back what the echo canceller takes from a player who talks over the game.

In doubt the canceller removes everything, and so it makes "op" of "stop". But a band of pitches
that is much louder than the echo usually is there must be the player's, and is put back.
"""

from collections import deque

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicegame.audio.listen.capture.sources import BLOCK, Samples, clipped

# In samples.
CANCELLER_DELAY = 128
HOP = BLOCK // 2

BAND = 21  # bins, about 1 kHz; a narrow one leaves holes in a vowel, which is then misheard
RINGS_ON = 0.8  # of a sound's power, from one hop to the next, in a ringing room
FEWEST_LEAKS, MOST_LEAKS = 25, 200  # blocks of the game's voice, which tell how much usually leaks
A_PLAYERS_FROM = 3  # times the power of the usual leak
FAINT, SOUNDING = 1e4, 1e6  # a bin's power

Spectrum = NDArray[np.complex128]
Powers = NDArray[np.float64]
_WINDOW = np.sqrt(np.hanning(2 * HOP + 1)[:-1])
_BAND_SHAPE = np.hanning(BAND + 2)[1:-1]


class Restorer:
    def __init__(self) -> None:
        self._past = np.zeros((3, CANCELLER_DELAY + HOP))
        self._overlap = np.zeros(HOP)
        self._ringing = np.zeros(HOP + 1)  # the game's voice, with its fading
        self._leaks: deque[Powers] = deque(maxlen=MOST_LEAKS)  # power captured over power played

    def restore(self, cleaned: Samples, captured: Samples, arriving: Samples) -> Samples:
        """`arriving` is the game's sound whose echo is in `captured`. The result is a HOP late."""
        sounds = np.concatenate((self._past, (cleaned, captured, arriving)), axis=1)
        self._past = sounds[:, len(cleaned) :]
        in_step = np.vstack((sounds[0, CANCELLER_DELAY:], sounds[1:, :-CANCELLER_DELAY]))
        spectra = np.fft.rfft(sliding_window_view(in_step, 2 * HOP, axis=1)[:, ::HOP] * _WINDOW)
        usual = np.median(self._leaks, axis=0) if len(self._leaks) >= FEWEST_LEAKS else np.inf
        hops = []
        for left, heard, played in zip(*spectra, strict=True):
            power_played = _power_around(played)
            self._ringing = np.maximum(power_played, RINGS_ON * self._ringing)
            leak = _power_around(heard) / (self._ringing + FAINT)
            frame = np.fft.irfft(np.where(leak > A_PLAYERS_FROM * usual, heard, left)) * _WINDOW
            hops.append(self._overlap + frame[:HOP])
            self._overlap = frame[HOP:]
        if power_played.mean() > SOUNDING:
            self._leaks.append(leak)
        return clipped(np.concatenate(hops))


def _power_around(spectrum: Spectrum) -> Powers:
    """For each bin, the mean power of the band that has it in the middle."""
    return np.convolve(np.abs(spectrum) ** 2, _BAND_SHAPE / _BAND_SHAPE.sum(), "same")
