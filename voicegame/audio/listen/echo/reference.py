"""What the speaker has played, and roughly when.

The speaker and the microphone each count their own samples. An offset is what must be added to a
position of the speaker's to get one of the microphone's.
"""

from collections import deque

import numpy as np

from voicegame.audio.listen.capture.sources import Samples
from voicegame.audio.process.wire import SAMPLE_RATE, Played

# In samples.
DRIFT_ALLOWED = int(0.03 * SAMPLE_RATE)
KEPT = 3 * SAMPLE_RATE


class Reference:
    def __init__(self) -> None:
        # At which sound is sent. It goes by when packets get here, so a busy computer moves it
        # by tens of milliseconds: good for knowing where to look for the echo, and no more.
        self.sent_offset = 0
        self.played = -KEPT  # the speaker's position after its last sound
        self._lags: deque[int] = deque(maxlen=100)
        self._pieces: deque[tuple[int, Samples]] = deque()

    @property
    def ends(self) -> int:
        """Where the microphone was when the last sound was sent."""
        return self.played + self.sent_offset

    def add(self, sound: Played, now: int, *, held_up: bool) -> None:
        """Sound that was `held_up` on its way here says nothing about the two clocks."""
        is_first = not self._lags
        if is_first or not held_up:
            self._lags.append(now - sound.position)
        if is_first or abs(min(self._lags) - self.sent_offset) > DRIFT_ALLOWED:
            self.sent_offset = min(self._lags)
        samples = np.frombuffer(sound.samples, np.int16)
        self._pieces.append((sound.position, samples))
        self.played = sound.position + len(samples)
        while self._pieces[0][0] < sound.position - KEPT:
            self._pieces.popleft()

    def speaker_restarted(self) -> None:
        """It counts from nought again."""
        self._lags.clear()
        self._pieces.clear()

    def before(self, end: int, length: int) -> Samples:
        """`end` is a position of the speaker's."""
        start = end - length
        sound: Samples = np.zeros(length, np.int16)
        for begins, samples in self._pieces:
            if begins < end and start < begins + len(samples):
                low, high = max(begins, start), min(begins + len(samples), end)
                sound[low - start : high - start] = samples[low - begins : high - begins]
        return sound
