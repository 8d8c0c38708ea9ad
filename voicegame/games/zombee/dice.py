"""The dice, and which of them may be rolled again."""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import combinations
from typing import TypeAlias

FACES = ("bee", "zombee", "sleep", "drop")
DICE = 5
ROLLS = 3
DROPS_FOR_HONEY = 3

# Always in the order of FACES, which is also the order in which they are told and numbered.
Dice: TypeAlias = tuple[str, ...]


def ordered(faces: Iterable[str]) -> Dice:
    return tuple(sorted(faces, key=FACES.index))


@lru_cache(maxsize=2048)
def without(dice: Dice, taken: Dice) -> Dice:
    return ordered((Counter(dice) - Counter(taken)).elements())


def positions_of(some: Dice, dice: Dice) -> list[int]:
    """From 1. Of dice that show the same face, the first are taken."""
    return [n for n, face in enumerate(dice, 1) if dice[:n].count(face) <= some.count(face)]


def stuck_in(picked: Dice) -> int:
    """How many ZomBees among these dice have no snooze to free them."""
    return max(0, picked.count("zombee") - picked.count("sleep"))


def rollable_part(picked: Dice) -> Dice:
    return without(picked, ("zombee",) * stuck_in(picked))


@cache
def rerolls(dice: Dice) -> tuple[Dice, ...]:
    """Every legal choice of dice: first none, which is stopping, then from the most dice down."""
    choices = (picked for size in (0, *range(DICE, 0, -1)) for picked in combinations(dice, size))
    return tuple(picked for picked in dict.fromkeys(choices) if not stuck_in(picked))
