"""The opponents that a lone player can climb through, weakest first."""

from collections.abc import Sequence

from voicegame.table.seats import Seat

# Each opponent is a place in the list of bots' names, and a level.
RUNGS: tuple[tuple[tuple[int, str], ...], ...] = (
    ((3, "easy"),),
    ((2, "normal"),),
    ((1, "hard"),),
    ((4, "hard"), (1, "hard")),
    ((5, "hard"), (4, "hard"), (1, "hard")),
)


def rungs_proved_by(levels: Sequence[str]) -> int:
    """How far up a win against these bots puts a player, however the game was set up."""
    matching = (n for n, rung in enumerate(RUNGS, 1) if [*levels] == [level for _, level in rung])
    return next(matching, 0)


def next_opponents(climbed: int, bot_names: Sequence[str]) -> tuple[Seat, ...]:
    """Whoever has reached the top meets its bots again."""
    rung = RUNGS[min(climbed, len(RUNGS) - 1)]
    return tuple(Seat(bot_names[place], level) for place, level in rung)
