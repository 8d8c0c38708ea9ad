"""How loud the microphone has been, for the doctor."""

import math

from voicegame.audio.listen.capture.sources import Samples, level_of
from voicegame.audio.process.wire import SAMPLE_RATE, Measured

FULL_SCALE = 32768


class Meter:
    def __init__(self) -> None:
        self._samples, self._loudest = 0, 0.0

    def add(self, block: Samples) -> None:
        self._samples += len(block)
        self._loudest = max(self._loudest, level_of(block))

    def read(self, echo_seconds: float | None) -> Measured:
        """What has been added since the last reading."""
        loudest = 20 * math.log10(self._loudest / FULL_SCALE) if self._loudest else None
        measured = Measured(self._samples / SAMPLE_RATE, loudest, echo_seconds)
        self._samples, self._loudest = 0, 0.0
        return measured
