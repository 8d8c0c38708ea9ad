"""How long the room was quiet before a voice began."""

import math
from collections import deque

from voicegame.audio.listen.segment.speech_gate import FRAME_SECONDS

# A breath or a soft consonant opens the gate up to this long before the word stands out.
SOFT_START_SECONDS = 0.6


class Lulls:
    def __init__(self) -> None:
        self._quiet_for = math.inf
        self._before_each_frame: deque[float] = deque(
            maxlen=round(SOFT_START_SECONDS / FRAME_SECONDS)
        )

    def add(self, *, is_speech: bool) -> None:
        self._before_each_frame.append(self._quiet_for)
        self._quiet_for = 0 if is_speech else self._quiet_for + FRAME_SECONDS

    @property
    def latest(self) -> float:
        """Seconds of quiet before the voice that sounds now, its own soft start aside."""
        return max(self._before_each_frame, default=math.inf)
