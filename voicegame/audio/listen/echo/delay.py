"""Measures how late the speaker's sound reaches the microphone, if it does at all.

Both sounds are flattened, so that only their timing is left, and correlated at every delay.
An echo stands out within about a syllable, which is before the listener can act on it.
"""

import logging
from enum import Enum, auto

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voicegame.audio.listen.capture.sources import Samples
from voicegame.audio.process.wire import SAMPLE_RATE

# In samples.
LONGEST_DELAY = 20_480  # a second, and the buffers of both devices
LOOK_EVERY = 1280
HOP = 256
HEARD_NEEDED = LOOK_EVERY + 2 * HOP  # flattening spoils each end
PLAYED_NEEDED = HEARD_NEEDED + LONGEST_DELAY
TRANSFORM = 24_576  # the next size that is quick
SAME_PATH = SAMPLE_RATE // 100

BAND_HZ = (250, 5000)
KEPT_A_LOOK = 0.8  # of the evidence so far
FOUND_ABOVE = 0.16  # other voices reach 0.12, and an echo in a ringing room 0.6
STILL_THERE_ABOVE = 0.1
# The voice repeats itself, so a wrong delay can fit for a moment, but no better than the right one.
CLEARLY_BETTER = 2.0
AUDIBLE = 300
# Looks in which an echo was due and did not come.
LOOKS_TO_RULE_OUT, LOOKS_TO_GIVE_UP = 4, 40

_WINDOW = np.sqrt(np.hanning(2 * HOP + 1)[:-1]).astype(np.float32)
_HERTZ = np.fft.rfftfreq(2 * HOP, 1 / SAMPLE_RATE)
_IN_BAND = (BAND_HZ[0] <= _HERTZ) & (BAND_HZ[1] >= _HERTZ)
log = logging.getLogger(__name__)


class Leak(Enum):
    UNKNOWN = auto()
    NONE = auto()  # as with headphones
    MEASURED = auto()


class EchoDelay:
    def __init__(self) -> None:
        self.leak = Leak.UNKNOWN
        self.samples = 0  # from the sending of a sound to its echo, once that is measured
        self._fit = np.zeros(LONGEST_DELAY + 1)  # by delay; 1 would be a perfect copy
        self._missed = 0

    @property
    def at_most(self) -> int:
        return LONGEST_DELAY if self.leak is Leak.UNKNOWN else self.samples

    def count_from_later(self, by: int) -> None:
        """Sound is now thought to be sent that much later. The echo has stayed where it was."""
        delays = np.arange(len(self._fit))
        self._fit = np.interp(delays + by, delays, self._fit, left=0, right=0)
        if self.leak is Leak.MEASURED:
            self.samples = min(max(0, self.samples - by), LONGEST_DELAY)

    def look(self, heard: Samples, played: Samples) -> None:
        """Take the latest HEARD_NEEDED and PLAYED_NEEDED samples, which end at the same moment."""
        self._fit = KEPT_A_LOOK * self._fit + (1 - KEPT_A_LOOK) * _correlation(heard, played)
        fit = np.abs(self._fit)
        best, present = int(fit.argmax()), 0.0
        if self.leak is Leak.MEASURED:
            present = fit[max(0, self.samples - SAME_PATH) : self.samples + SAME_PATH].max()
        if fit[best] > max(FOUND_ABOVE, CLEARLY_BETTER * present):
            self.leak, self.samples, self._missed = Leak.MEASURED, best, 0
            log.info("The speaker is heard after %d ms", 1000 * best // SAMPLE_RATE)
        elif present > STILL_THERE_ABOVE:
            self._missed = 0
        elif self.leak is not Leak.NONE:
            self._miss(played[LONGEST_DELAY - self.at_most :][:HEARD_NEEDED])

    def _miss(self, due: Samples) -> None:
        self._missed += bool(due.max() > AUDIBLE)
        if self._missed >= (LOOKS_TO_RULE_OUT if self.leak is Leak.UNKNOWN else LOOKS_TO_GIVE_UP):
            self.leak, self.samples = Leak.NONE, 0
            log.info("The speaker is not heard")


def _correlation(heard: Samples, played: Samples) -> NDArray[np.float64]:
    spectrum = np.fft.rfft(_flattened(played), TRANSFORM)
    spectrum *= np.fft.rfft(_flattened(heard), TRANSFORM).conj()
    perfect = LOOK_EVERY * _IN_BAND.mean() / HOP / 2
    return np.asarray(np.fft.irfft(spectrum)[LONGEST_DELAY::-1] / perfect, np.float64)


def _flattened(sound: Samples) -> NDArray[np.float32]:
    """Equally loud at every moment and pitch, but for silence. It loses a HOP at each end."""
    spectra = np.fft.rfft(sliding_window_view(sound, 2 * HOP)[::HOP] * _WINDOW)
    spectra *= _IN_BAND / (np.abs(spectra) + 1)
    frames = np.fft.irfft(spectra) * _WINDOW
    return np.asarray(frames[1:, :HOP] + frames[:-1, HOP:], np.float32).ravel()
