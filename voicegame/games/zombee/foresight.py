"""The chance to win after a choice: exact for two players, estimated for more.

With three or more, the rest of this turn is worked out exactly, the rest of the round for players
with sensible habits, and the game after that from each player's share of the honey.
"""

from collections import defaultdict
from functools import lru_cache

from voicegame.games.zombee.dice import ROLLS, Dice
from voicegame.games.zombee.habits import sensible_reroll
from voicegame.games.zombee.position import (
    FRESH_MEADOW,
    House,
    Meadow,
    flower_results,
    meadow_of,
    places,
)
from voicegame.games.zombee.public import View
from voicegame.games.zombee.solver import SOLUTIONS, continuations
from voicegame.games.zombee.throws import Planner, endings

HONEY_POWER = 1.5  # a lead in honey is worth more than its plain share


def prepare(view: View) -> None:
    """Work out ahead what every later decision builds on, down to the last two players."""
    house = House.of(view)
    SOLUTIONS[house]
    for players in range(3, len(places(view)) + 1):
        round_risks(house, players, FRESH_MEADOW)
    planner_for(view).after_rolling((), ROLLS)


def planner_for(view: View) -> Planner:
    """For the active player."""
    drops = tuple(view.drops[seat] for seat in places(view))
    remembered = _for_two if len(drops) == 2 else _for_more
    return remembered(House.of(view), drops, meadow_of(view))


def best_reroll(view: View) -> Dice:
    return planner_for(view).best(view.dice, ROLLS - view.rolls)[1]


def best_to_name(view: View, options: list[int]) -> int:
    seats = places(view)
    drops = tuple(view.drops[seat] for seat in seats)
    me, *rest = (seats.index(seat) for seat in view.owed)

    def worth(named: int) -> float:
        owed = (seats.index(named), *rest)
        return _estimate(House.of(view), drops, owed, meadow_of(view), me)

    return max(options, key=worth)


def _planner(house: House, drops: tuple[int, ...], meadow: Meadow) -> Planner:
    def exact(dice: Dice) -> float:
        values = SOLUTIONS[house]
        terms = continuations(*house.score(dice, drops), meadow)
        return sum(base + (factor * values[then] if then else 0) for base, factor, then in terms)

    def estimated(dice: Dice) -> float:
        return _estimate(house, *house.score(dice, drops), meadow, 0)

    return Planner(house.die, exact if len(drops) == 2 else estimated)


# Larger tables seldom meet a position again, and a big cache makes garbage collection slow.
_for_two, _for_more = lru_cache(maxsize=512)(_planner), lru_cache(maxsize=16)(_planner)


def _estimate(
    house: House, drops: tuple[int, ...], owed: tuple[int, ...], meadow: Meadow, me: int
) -> float:
    players = len(drops)
    after_loss = _shares_after_a_loss(drops, me)
    total = 0.0
    for result, share in flower_results(owed, meadow, players):
        if isinstance(result, Meadow):
            risks = round_risks(house, players, result)  # place 1 rolls next
            total += share * sum(r * after_loss[(p + 1) % players] for p, r in enumerate(risks))
        else:
            total += share * after_loss[result]
    return total


@lru_cache(maxsize=4096)
def _shares_after_a_loss(drops: tuple[int, ...], me: int) -> list[float]:
    shares = []
    for loser in range(len(drops)):
        weights = [(n - (place == loser)) ** HONEY_POWER for place, n in enumerate(drops)]
        shares.append(weights[me] / sum(weights))
    return shares


@lru_cache(maxsize=4096)
def round_risks(house: House, players: int, meadow: Meadow) -> tuple[float, ...]:
    """For each place, the chance that it is the one to meet the ZomBee in this round."""
    risks, no_flower = [0.0] * players, 0.0
    for owed, chance in _habitual_debts(house, players):
        if not owed:
            no_flower = chance
            continue
        for result, share in flower_results(owed, meadow, players):
            if isinstance(result, Meadow):
                for place, risk in enumerate(round_risks(house, players, result), 1):
                    risks[place % players] += chance * share * risk
            else:
                risks[result] += chance * share
    # A turn with no flower hands the same meadow on, any number of times round the table.
    return tuple(
        sum(no_flower**back * risks[place - back] for back in range(players))
        / (1 - no_flower**players)
        for place in range(players)
    )


@lru_cache(maxsize=256)
def _habitual_debts(house: House, players: int) -> list[tuple[tuple[int, ...], float]]:
    debts = defaultdict[tuple[int, ...], float](float)
    final = endings(
        house.die, lambda dice, _: sensible_reroll(dice, room_for_honey=True), (), ROLLS
    )
    for dice, share in final.items():
        debts[house.score(dice, (1,) * players)[1]] += share
    return list(debts.items())
