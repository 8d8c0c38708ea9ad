"""A game between two turns, seen from whoever rolls next, and where a turn's flowers can lead."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from voicegame.games.zombee.dice import DROPS_FOR_HONEY, Dice
from voicegame.games.zombee.public import FLOWERS, QUESTION_MARKS, View, flowers_owed


class House(NamedTuple):
    die: tuple[str, ...]
    yellow_for_everyone: bool
    most_drops: int

    @classmethod
    def of(cls, view: View) -> "House":
        return cls(view.die, view.yellow_for_everyone, view.most_drops)

    def score(self, dice: Dice, drops: tuple[int, ...]) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """The honey and the flowers owed when place 0 stops with these dice."""
        own = min(self.most_drops, drops[0] + (dice.count("drop") >= DROPS_FOR_HONEY))
        return (own, *drops[1:]), flowers_owed(dice, 0, drops, self.yellow_for_everyone)


# Caches hold many of these, and the garbage collector would pause a bot to walk them all.
class Meadow(Struct, frozen=True, gc=False):
    hidden: int
    questions: int


FRESH_MEADOW = Meadow(len(FLOWERS), QUESTION_MARKS)
MEADOWS = tuple(
    Meadow(hidden, questions)
    for hidden in FLOWERS
    for questions in range(QUESTION_MARKS + 1)
    if questions < hidden and hidden - questions <= len(FLOWERS) - QUESTION_MARKS
)


def places(view: View) -> list[int]:
    """The seats that are still in, clockwise from the active one, which has place 0."""
    around = ((view.active + step) % len(view.drops) for step in range(len(view.drops)))
    return [seat for seat in around if view.drops[seat]]


def meadow_of(view: View) -> Meadow:
    return Meadow(len(view.hidden), view.hidden_questions)


@lru_cache(maxsize=2**15)
def flower_results(
    owed: tuple[int, ...], meadow: Meadow, players: int
) -> tuple[tuple[int | Meadow, float], ...]:
    """The place that meets the ZomBee, or the meadow that is left, with probabilities.

    At a question mark, each other player is taken to be as likely to be named.
    """
    if not owed:
        return ((meadow, 1.0),)
    hidden, questions = meadow.hidden, meadow.questions
    turner, rest = owed[0], owed[1:]
    branches = [(rest, Meadow(hidden - 1, questions), float(hidden - questions - 1))]
    branches += [
        ((named, *rest), Meadow(hidden - 1, questions - 1), questions / (players - 1))
        for named in range(players)
        if named != turner
    ]
    results = defaultdict[int | Meadow, float](float, {turner: 1 / hidden})
    for then_owed, then_meadow, flowers in branches:
        for result, share in flower_results(then_owed, then_meadow, players) if flowers else ():
            results[result] += share * flowers / hidden
    return tuple(results.items())
