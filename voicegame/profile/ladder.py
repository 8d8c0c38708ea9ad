"""The games that a lone player can climb through: five tables, and the same under harder rules."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from voicegame.games.catalogue import GAMES
from voicegame.table.seats import Seat

# Each opponent is a place in the list of bots' names, and a level.
Opponents = tuple[tuple[int, str], ...]
TABLES: tuple[Opponents, ...] = (
    ((3, "easy"),),
    ((2, "normal"),),
    ((1, "hard"),),
    ((4, "hard"), (1, "hard")),
    ((5, "hard"), (4, "hard"), (1, "hard")),
)


class Rung(NamedTuple):
    opponents: Opponents
    rules: Mapping[str, str]

    def bots(self, names: Sequence[str]) -> tuple[Seat, ...]:
        return tuple(Seat(names[place], level) for place, level in self.opponents)


def rungs_of(game: str) -> list[Rung]:
    return [Rung(table, rules) for rules in ({}, *GAMES[game].harder_rules) for table in TABLES]


def next_rung(game: str, climbed: int) -> Rung:
    """Whoever has reached the top meets its bots again."""
    return rungs_of(game)[: climbed + 1][-1]


def climbed_after_a_win(
    game: str, climbed: int, levels: Sequence[str], rules: Mapping[str, str]
) -> int:
    """It counts however the game was set up. Tables can be skipped, but not a whole round."""
    within_reach = rungs_of(game)[: (climbed // len(TABLES) + 1) * len(TABLES)]
    proved = (
        number
        for number, rung in enumerate(within_reach, 1)
        if [*levels] == [level for _, level in rung.opponents]
        and rung.rules.items() <= rules.items()
    )
    return max([climbed, *proved])
