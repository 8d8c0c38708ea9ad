"""Noticing a microphone that has been muted since it was opened."""

import sys

MUTED_AFTER_SECONDS = 45
REFUSED_AFTER_SECONDS = 3  # macOS gives zeros to a program that may not use the microphone


class MuteDetector:
    """One block with any signal clears the microphone: noise gates give zeros between words."""

    def __init__(self, blocks_a_second: int) -> None:
        seconds = REFUSED_AFTER_SECONDS if sys.platform == "darwin" else MUTED_AFTER_SECONDS
        self._blocks_to_wait = seconds * blocks_a_second
        self._silent_blocks = 0
        self._has_had_signal = False

    def should_warn(self, *, has_signal: bool) -> bool:
        """Call it for each block. It is true once at most."""
        if has_signal:
            self._has_had_signal = True
        if self._has_had_signal:
            return False
        self._silent_blocks += 1
        return self._silent_blocks == self._blocks_to_wait
