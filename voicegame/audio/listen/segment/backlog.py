"""Sound cut into frames, which wait here until the listener can hear them."""

from collections import deque
from typing import NamedTuple

import numpy as np

from voicegame.audio.listen.capture.sources import Samples
from voicegame.audio.listen.segment.speech_gate import FRAME, FRAME_SECONDS
from voicegame.understanding.open_question import OpenQuestion

KEPT_SECONDS = 10
CATCH_UP = 8  # times as fast as speech; all at once would look like a frozen recogniser


class Frame(NamedTuple):
    for_gate: Samples
    to_decode: Samples
    narrating: bool


class Backlog:
    def __init__(self) -> None:
        self._uncut: Samples = np.zeros((2, 0), np.int16)
        self._frames: deque[Frame] = deque()
        self._question: OpenQuestion | None = None

    def expect(self, question: OpenQuestion | None) -> None:
        """What was said to one question is no answer to the next."""
        if question != self._question:
            self._frames.clear()
            self._question = question

    def add(self, for_gate: Samples, to_decode: Samples, narrating: bool) -> int:
        """How many whole frames that made."""
        self._uncut = np.concatenate((self._uncut, (for_gate, to_decode)), axis=1)
        arrived: int = self._uncut.shape[1] // FRAME
        for _ in range(arrived):
            both, self._uncut = self._uncut[:, :FRAME], self._uncut[:, FRAME:]
            self._frames.append(Frame(both[0], both[1], narrating))
        return arrived

    def clear(self) -> None:
        self._frames.clear()

    def drop_stale(self) -> None:
        while len(self._frames) * FRAME_SECONDS > KEPT_SECONDS:
            self._frames.popleft()

    def take(self, arrived: int) -> list[Frame]:
        """The oldest frames, as many as may be heard in the time that `arrived` took to say."""
        return [self._frames.popleft() for _ in range(min(len(self._frames), arrived * CATCH_UP))]
