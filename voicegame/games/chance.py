"""A stream of chance that a seed and a count restore exactly, on any Python version."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


@dataclass
class Chance:
    seed: str
    drawn: int = 0

    def below(self, limit: int) -> int:
        self.drawn += 1
        digest = blake2b(f"{self.seed}/{self.drawn}".encode(), digest_size=16).digest()
        return int.from_bytes(digest) % limit

    def fraction(self) -> float:
        return self.below(2**53) / 2**53

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        remaining = list(items)
        return tuple(remaining.pop(self.below(left)) for left in range(len(remaining), 0, -1))
