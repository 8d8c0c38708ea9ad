"""A ZomBee bot that weighs this turn's flowers and honey, and looks no further."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from voicegame.games.base import NOTHING, Choice, Decision, Event
from voicegame.games.chance import Chance
from voicegame.games.zombee.dice import (
    DROPS_FOR_HONEY,
    ROLLS,
    Dice,
    ordered,
    rerolls,
    without,
)
from voicegame.games.zombee.public import View, flowers_owed

EASY_WHIM = 0.6  # how often an easy bot picks its dice without thinking
HONEY_WORTH = 0.8  # a drop won, against a drop lost


class Outlook(NamedTuple):
    """All that the worth of a handful of dice depends on."""

    die: tuple[str, ...]
    hidden_flowers: int
    opponents: int
    yellow_for_everyone: bool
    room_for_honey: bool


def choose(
    level: str, view: View, decision: Decision, log: Sequence[Event], chance: Chance
) -> Choice:
    if decision.kind == "roll":
        return NOTHING
    if decision.kind == "flower" or (level == "easy" and chance.fraction() < EASY_WHIM):
        return chance.pick(decision.options)
    if decision.kind == "player":
        seats = [seat for seat in decision.options if isinstance(seat, int)]
        weakest = min(view.drops[seat] for seat in seats)
        return chance.pick([seat for seat in seats if view.drops[seat] == weakest])
    outlook = Outlook(
        view.die,
        len(view.hidden),
        sum(map(bool, view.drops)) - 1,
        view.yellow_for_everyone,
        view.drops[view.active] < view.most_drops,
    )
    return _best_reroll(outlook, view.dice, ROLLS - view.rolls)[1]


@lru_cache(maxsize=2**15)
def _best_reroll(outlook: Outlook, dice: Dice, rolls_left: int) -> tuple[float, Dice]:
    best = (_final_worth(outlook, dice), NOTHING)
    for picked in rerolls(dice)[1:] if rolls_left else ():
        worth = _worth_of_rolling(outlook, without(dice, picked), len(picked), rolls_left)
        if worth > best[0]:
            best = (worth, picked)
    return best


@lru_cache(maxsize=2**15)
def _worth_of_rolling(outlook: Outlook, kept: Dice, count: int, rolls_left: int) -> float:
    return sum(
        share * _best_reroll(outlook, dice, rolls_left - 1)[0]
        for dice, share in _outcomes(outlook.die, kept, count)
    )


def _final_worth(outlook: Outlook, dice: Dice) -> float:
    everyone_in = (1,) * (outlook.opponents + 1)
    owed = flowers_owed(dice, 0, everyone_in, outlook.yellow_for_everyone)
    owed = owed[: outlook.hidden_flowers]
    own = owed.count(0)
    earns_honey = outlook.room_for_honey and dice.count("drop") >= DROPS_FOR_HONEY
    danger = ((len(owed) - own) / outlook.opponents - own) / outlook.hidden_flowers
    return danger + HONEY_WORTH * earns_honey


@cache
def _outcomes(die: tuple[str, ...], kept: Dice, count: int) -> list[tuple[Dice, float]]:
    throws = Counter(ordered(kept + throw) for throw in product(die, repeat=count))
    return [(dice, ways / len(die) ** count) for dice, ways in throws.items()]
