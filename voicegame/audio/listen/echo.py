"""Keeps the game's own voice out of what the listener hears."""

from collections import deque
from typing import Any, NamedTuple

import numpy as np

from voicegame.audio.listen.sources import Samples, clipped
from voicegame.audio.process.wire import SAMPLE_RATE, Played

# In samples.
ECHO_LASTS = int(0.35 * SAMPLE_RATE)  # after the last sound was sent: buffers, then the room
SOUND_ARRIVES = int(0.1 * SAMPLE_RATE)
DRIFT_ALLOWED = int(0.03 * SAMPLE_RATE)
CANCELLER_DELAY = 128
HISS_ABOVE_HZ = 4000
HISS_TAPS = 49


class Cleaned(NamedTuple):
    samples: Samples  # without the echo, for telling whether anyone speaks
    with_hiss: Samples  # for telling what they say
    narrating: bool  # whether the game could be heard


class Hiss:
    """The canceller takes the s of "stop" for echo. Hiss alone makes no words, so it goes back."""

    def __init__(self) -> None:
        centre, band = HISS_TAPS // 2, 2 * HISS_ABOVE_HZ / SAMPLE_RATE
        low_pass = band * np.sinc(band * (np.arange(HISS_TAPS) - centre)) * np.hamming(HISS_TAPS)
        self._high_pass = (np.arange(HISS_TAPS) == centre) - low_pass
        self._past: Samples = np.zeros(CANCELLER_DELAY + centre, np.int16)

    def restore(self, cleaned: Samples, raw: Samples) -> Samples:
        sound = np.concatenate((self._past, raw))
        self._past = sound[len(raw) :]
        hiss = np.convolve(sound, self._high_pass, "valid")[: len(raw)]
        return clipped(cleaned + hiss)


class EchoGuard:
    """Cancels the echo where it can and may. Otherwise the game listens between its utterances."""

    def __init__(self) -> None:
        self.talk_over = True
        self._canceller = _new_canceller()
        self._hiss = Hiss()
        self._position = 0  # the microphone's
        self._offset: int | None = None  # from the speaker's position to the microphone's
        self._lags: deque[int] = deque(maxlen=100)
        self._reference: deque[tuple[int, Samples]] = deque(maxlen=500)
        self._sound_ends = -ECHO_LASTS
        self._more_is_coming = False

    def played(self, sound: Played, backlog: int) -> None:
        """`backlog` samples have been captured and not yet cleaned."""
        samples, now = np.frombuffer(sound.samples, np.int16), self._position + backlog
        self._lags.append(now - sound.position)
        # The canceller needs the sound before its echo, and has to learn each new delay afresh.
        least = min(self._lags)
        if self._offset is None or abs(least - self._offset) > DRIFT_ALLOWED:
            self._offset = least
        start = sound.position + self._offset
        self._reference.append((start, samples))
        self._sound_ends = start + len(samples)
        self._more_is_coming = not sound.last

    def speaker_restarted(self) -> None:
        self._lags.clear()
        self._offset = None

    def lacks_reference(self, length: int) -> bool:
        """Whether the sound that played during the next block is still on its way here."""
        return self._more_is_coming and self._sound_ends < self._position + length

    def stop_waiting(self) -> None:
        self._more_is_coming = False

    def clean(self, block: Samples) -> Cleaned:
        start, self._position = self._position, self._position + len(block)
        reference = self._reference_at(start, len(block))
        if start >= self._sound_ends + ECHO_LASTS:
            return Cleaned(block, block, False)
        if not (self._canceller and self.talk_over):
            return Cleaned(np.zeros_like(block), np.zeros_like(block), False)
        cleaned = self._canceller.process(block, reference)
        narrating = start < self._sound_ends + SOUND_ARRIVES
        return Cleaned(cleaned, self._hiss.restore(cleaned, block), narrating)

    def _reference_at(self, start: int, length: int) -> Samples:
        reference: Samples = np.zeros(length, np.int16)
        while self._reference and self._reference[0][0] + len(self._reference[0][1]) <= start:
            self._reference.popleft()
        for begins, samples in self._reference:
            low, high = max(begins, start), min(begins + len(samples), start + length)
            if low < high:
                reference[low - start : high - start] = samples[low - begins : high - begins]
        return reference


def _new_canceller() -> Any:
    try:
        from pywebrtc_audio import AudioProcessor
    except (ImportError, OSError):
        return None
    return AudioProcessor(sample_rate=SAMPLE_RATE, echo_cancellation=True)
