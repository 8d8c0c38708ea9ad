"""How alike two takes sound, by the frames that Whisper's encoder made of them."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from voicegame.core.voice import FRAME_BYTES, Example

Frames = NDArray[np.float32]
STEPS_A_UNIT = 16  # frames are kept in one byte a number
ALIKE_BELOW = 1.1  # times the distance between two takes of one word


def packed(frames: Frames) -> bytes:
    return np.round(frames * STEPS_A_UNIT).clip(-127, 127).astype(np.int8).tobytes()


class Voice:
    """One player's examples, less what they all have in common: the voice and the room."""

    def __init__(self, examples: Sequence[Example]) -> None:
        self.words = [example.words for example in examples]
        takes = [_unpacked(example.frames) for example in examples]
        self._mean = np.concatenate(takes).mean(axis=0)
        self._lengths = np.array([len(take) for take in takes])
        self._takes = np.zeros((len(takes), self._lengths.max(), FRAME_BYTES), np.float32)
        for padded, take in zip(self._takes, takes, strict=True):
            padded[: len(take)] = self._scaled(take)
        self._between = np.array([self.distances(example.frames) for example in examples])
        pairs = combinations(range(len(takes)), 2)
        own = [self._between[a, b] for a, b in pairs if self.words[a] == self.words[b]]
        # Between two takes of one word, or else as far as different words never are.
        self.usual_distance = float(np.median(own) if own else np.median(self._between) / 2)

    def distances(self, frames: bytes) -> NDArray[np.float32]:
        """To each example, by dynamic time warping over the cosine distance."""
        take = self._scaled(_unpacked(frames))
        costs = np.moveaxis(1 - self._takes @ take.T, 2, 0)
        best = np.full((len(self._takes), costs.shape[2] + 1), np.inf, np.float32)
        best[:, 0] = 0
        for row in costs:
            arriving = np.minimum(best[:, 1:] + row, best[:, :-1] + 2 * row)
            along = np.cumsum(row, axis=1)
            best[:, 1:] = along + np.minimum.accumulate(arriving - along, axis=1)
            best[:, 0] = np.inf
        means: Frames = best[np.arange(len(best)), self._lengths] / (len(take) + self._lengths)
        return means

    def alike(self) -> list[tuple[str, str]]:
        """The pairs of words that could be taken for each other."""
        pairs = (
            (self.words[a], self.words[b])
            for a, b in combinations(range(len(self.words)), 2)
            if self.words[a] != self.words[b]
            and self._between[a, b] < ALIKE_BELOW * self.usual_distance
        )
        return list({frozenset(pair): pair for pair in pairs}.values())

    def _scaled(self, take: Frames) -> Frames:
        centred: Frames = take - self._mean
        centred /= np.linalg.norm(centred, axis=1, keepdims=True).clip(1e-6)
        return centred


@lru_cache(8)
def voice_of(examples: tuple[Example, ...]) -> Voice:
    return Voice(examples)


def _unpacked(frames: bytes) -> Frames:
    return np.frombuffer(frames, np.int8).reshape(-1, FRAME_BYTES).astype(np.float32)
