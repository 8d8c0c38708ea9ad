"""Keeps the game's own voice out of what the listener hears."""

import numpy as np

from voicegame.audio.sources import Samples
from voicegame.audio.wire import SAMPLE_RATE, Played

ECHO_TAIL = int(0.3 * SAMPLE_RATE)


class EchoGuard:
    cancels = False

    def __init__(self) -> None:
        self._position = 0
        self._narrating_until = 0

    def played(self, sound: Played, backlog: int) -> None:
        if np.frombuffer(sound.samples, np.int16).any():
            self._narrating_until = self._position + backlog + ECHO_TAIL

    def clean(self, block: Samples) -> tuple[Samples, bool]:
        self._position += len(block)
        return block, self._position < self._narrating_until
