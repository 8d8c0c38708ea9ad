"""What the speaker has played, placed on the microphone's clock."""

from collections import deque

import numpy as np

from voicegame.audio.listen.capture.sources import Samples
from voicegame.audio.process.wire import SAMPLE_RATE, Played

# In samples.
DRIFT_ALLOWED = int(0.03 * SAMPLE_RATE)
KEPT = 3 * SAMPLE_RATE


class Reference:
    def __init__(self) -> None:
        self.ends = -KEPT  # the position of the last sound that was sent
        self._offset: int | None = None  # from the speaker's position to the microphone's
        self._lags: deque[int] = deque(maxlen=100)
        self._pieces: deque[tuple[int, Samples]] = deque()

    def add(self, sound: Played, now: int, *, held_up: bool) -> None:
        """Sound that was `held_up` on its way here says nothing about the two clocks."""
        if self._offset is None or not held_up:
            self._lags.append(now - sound.position)
        # The canceller needs the sound before its echo, and has to learn each new delay afresh.
        least = min(self._lags)
        if self._offset is None or abs(least - self._offset) > DRIFT_ALLOWED:
            self._offset = least
        start, samples = sound.position + self._offset, np.frombuffer(sound.samples, np.int16)
        self._pieces.append((start, samples))
        self.ends = start + len(samples)
        while self._pieces[0][0] < start - KEPT:
            self._pieces.popleft()

    def speaker_restarted(self) -> None:
        self._lags.clear()
        self._offset = None

    def before(self, end: int, length: int) -> Samples:
        start = end - length
        sound: Samples = np.zeros(length, np.int16)
        for begins, samples in self._pieces:
            if begins < end and start < begins + len(samples):
                low, high = max(begins, start), min(begins + len(samples), end)
                sound[low - start : high - start] = samples[low - begins : high - begins]
        return sound
