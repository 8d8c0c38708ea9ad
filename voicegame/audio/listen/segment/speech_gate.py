"""Tells speech from silence and noise, one frame at a time."""

from collections import deque
from statistics import median
from typing import Any

import numpy as np

from voicegame.audio.listen.capture.sources import Samples, clipped, level_of
from voicegame.audio.listen.segment.silero import load_silero
from voicegame.audio.process.wire import SAMPLE_RATE, Lack

FRAME = 512  # samples; Silero takes no other size
FRAME_SECONDS = FRAME / SAMPLE_RATE
SPEECH_ABOVE = 0.15  # Silero's probability
ABOVE_FLOOR = 1.4
NOISY_ABOVE = 0.025  # the floor, against the loudest speech
FLOOR_FRAMES = 48
PEAK_DECAY = 0.985
WORKING_LEVEL = 4000
LOUDEST_FLOOR = 150
MOST_GAIN = 30
# Against the room's usual level. Above the last, the room is quiet and Silero needs no help.
BURST_BEGINS, BURST_LASTS, QUIET_ROOM_ABOVE = 4.0, 2.2, 40
CLICK_FRAMES = 1
WITHOUT_SILERO_ABOVE = 2.5  # the floor
WITHOUT_SILERO_FROM = 0.02  # of the loudest speech


def amplified(samples: Samples, gain: float) -> bytes:
    return clipped(samples * np.float32(gain)).tobytes()


class SpeechGate:
    """Silero costs 4% of a core, so it sleeps while nothing rises above the room's own level."""

    def __init__(self) -> None:
        self._silero: Any = load_silero()
        self.lack = self._silero if isinstance(self._silero, Lack) else None
        self._levels: deque[float] = deque(maxlen=FLOOR_FRAMES)
        self._skipped: deque[Samples] = deque(maxlen=3)
        self._peak = 1.0
        self._awake_for = 0
        self._burst_frames = 0
        self.probability = 1.0  # Silero's, for the last frame that it looked at

    @property
    def noisy(self) -> bool:
        """Whether the room is loud enough to hide soft consonants, so that they seem a pause."""
        return min(self._levels) > NOISY_ABOVE * self._peak

    def is_speech(self, frame: Samples) -> bool:
        level = level_of(frame)
        self._levels.append(max(level, 1.0))
        self._peak = max(level, self._peak * PEAK_DECAY, 1.0)
        # A recording may begin with speech, which must not pass for the room's own level.
        floor = min(self._levels) if len(self._levels) == FLOOR_FRAMES else 1.0
        stands_out = level > ABOVE_FLOOR * floor
        is_a_burst = self._is_in_a_burst(level)
        if self.lack:
            return level > max(
                WITHOUT_SILERO_ABOVE * min(self._levels), WITHOUT_SILERO_FROM * self._peak
            )
        self._awake_for = 4 if stands_out else max(0, self._awake_for - 1)
        if not self._awake_for:
            self._skipped.append(frame)
            return False
        # Noise that was made as loud as speech would hide a short word from Silero.
        gain = min(MOST_GAIN, WORKING_LEVEL / self._peak, LOUDEST_FLOOR / floor)
        while self._skipped:
            self._silero.process_chunk(amplified(self._skipped.popleft(), gain))
        self.probability = float(self._silero.process_chunk(amplified(frame, gain)))
        return is_a_burst or (bool(self.probability > SPEECH_ABOVE) and stands_out)

    def _is_in_a_burst(self, level: float) -> bool:
        """Silero misses one word across a noisy, ringing room, though it is plainly louder."""
        usual = median(self._levels)
        least = BURST_LASTS if self._burst_frames > CLICK_FRAMES else BURST_BEGINS
        is_loud = level > least * usual and self._peak < QUIET_ROOM_ABOVE * usual
        self._burst_frames = self._burst_frames + 1 if is_loud else 0
        return self._burst_frames > CLICK_FRAMES
