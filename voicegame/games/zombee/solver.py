"""The two-player game, solved exactly by value iteration.

A tournament needs no more than this: its next game always starts the same way after a win, and
the same way after a loss, so the best play there is the best play for the game in hand.
"""

import threading
from collections.abc import Iterator
from itertools import product

from voicegame.games.base import SolutionStore
from voicegame.games.zombee.dice import ROLLS, Dice
from voicegame.games.zombee.position import FRESH_MEADOW, MEADOWS, House, Meadow, flower_results
from voicegame.games.zombee.throws import keeps, outcomes

Position = tuple[int, int, Meadow]  # the roller's honey, the other's, and the flowers
SETTLED = 1e-10
VERSION = 1  # raise it when the rules change, so that stored solutions are not used


class Solutions:
    """For each set of house rules, the chance that whoever rolls next wins, by position."""

    def __init__(self) -> None:
        self.store: SolutionStore | None = None
        self._solved: dict[House, dict[Position, float]] = {}
        self._lock = threading.Lock()

    def keep_in(self, store: SolutionStore) -> None:
        self.store = store

    def __getitem__(self, house: House) -> dict[Position, float]:
        with self._lock:
            if house not in self._solved:
                self._solved[house] = dict(zip(positions(house), self._values(house), strict=True))
            return self._solved[house]

    def _values(self, house: House) -> list[float]:
        faces = "".join(face[0] for face in house.die)
        key = f"zombee-{VERSION}-{faces}-{house.yellow_for_everyone:d}-{house.most_drops}"
        values = self.store.load(key) if self.store else None
        if values is None or len(values) != len(positions(house)):
            values = solve(house)
            if self.store:
                self.store.save(key, values)
        return values


SOLUTIONS = Solutions()


def positions(house: House) -> list[Position]:
    honey = range(1, house.most_drops + 1)
    return list(product(honey, honey, MEADOWS))


def continuations(
    drops: tuple[int, ...], owed: tuple[int, ...], meadow: Meadow
) -> Iterator[tuple[float, float, Position | None]]:
    """The roller's chance to win is the sum of `base + factor * value[position]` over these."""
    mine, theirs = drops
    for result, share in flower_results(owed, meadow, 2):
        if isinstance(result, Meadow):
            yield share, -share, (theirs, mine, result)
        elif result == 0 and mine > 1:
            yield 0, share, (mine - 1, theirs, FRESH_MEADOW)
        elif result == 1 and theirs > 1:
            yield share, -share, (theirs - 1, mine, FRESH_MEADOW)
        elif result == 1:
            yield share, 0, None


def solve(house: House) -> list[float]:
    import numpy as np

    every = positions(house)
    index = {position: number for number, position in enumerate(every)}
    hands: list[Dice] = [dice for dice, _ in outcomes(house.die, ())]
    kept = list(dict.fromkeys([(), *(keep for dice in hands for _, keep in keeps(dice))]))

    # Stopping with a hand is worth a linear function of the values of other positions.
    base = np.zeros((len(every), len(hands)))
    terms = []
    for (row, (mine, theirs, meadow)), (column, dice) in product(
        enumerate(every), enumerate(hands)
    ):
        for constant, factor, position in continuations(*house.score(dice, (mine, theirs)), meadow):
            base[row, column] += constant
            if position:
                terms.append((row * len(hands) + column, index[position], factor))
    cells, sources, factors = (np.array(part) for part in zip(*terms, strict=True))

    rolling = np.array([[dict(outcomes(house.die, k)).get(d, 0.0) for k in kept] for d in hands])
    choices = [[kept.index(keep) for _, keep in keeps(dice)] for dice in hands]

    values, change = np.full(len(every), 0.5), 1.0
    while change > SETTLED:
        stopping = base + np.bincount(cells, factors * values[sources], base.size).reshape(
            base.shape
        )
        best = stopping
        for _ in range(ROLLS - 1):
            by_keep, best = np.einsum("ph,hk->pk", best, rolling), stopping.copy()
            for column, options in enumerate(choices):
                if options:
                    best[:, column] = np.maximum(best[:, column], by_keep[:, options].max(axis=1))
        # Both players may pass the turn for ever; a little damping keeps that from oscillating.
        step = 0.8 * (best @ rolling[:, 0] - values)
        values, change = values + step, float(np.abs(step).max())
    return [float(value) for value in values]
