"""How a player did in a finished game of ZomBee, by the chance of winning."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from voicegame.core.messages import Msg, msg
from voicegame.games.base import NOTHING, Event
from voicegame.games.talk import Scene
from voicegame.games.zombee.dice import ROLLS, Dice, without
from voicegame.games.zombee.foresight import planner_for
from voicegame.games.zombee.narration import faces
from voicegame.games.zombee.public import Flower, Roll, Scored, View
from voicegame.games.zombee.replay import views_after


class Choice(NamedTuple):
    dice: Dice
    picked: Dice
    chance: float
    best: Dice
    best_chance: float


def review(scene: Scene[View], seat: int) -> list[Msg]:
    worst = max(_choices(scene, seat), key=lambda one: one.best_chance - one.chance, default=None)
    if worst is None or round(100 * worst.best_chance) == round(100 * worst.chance):
        return [scene.players.about(seat, "zombee-review-flawless")]
    told = scene.players.about(
        seat,
        "zombee-review",
        dice=faces(worst.dice),
        chosen=_in_words(worst.picked),
        best=_in_words(worst.best),
        before=round(100 * worst.best_chance),
        after=round(100 * worst.chance),
    )
    return [told]


def score(log: Sequence[Event], seat: int) -> dict[str, int]:
    """The fewer flowers a player had to turn, the better the dice were played."""
    return {"count": sum(isinstance(event, Flower) and event.seat == seat for event in log)}


def _choices(scene: Scene[View], seat: int) -> Iterator[Choice]:
    """The event after a roll shows what was done with it."""
    views = views_after(scene.log, scene.view)
    for roll, view, then in zip(scene.log, views, scene.log[1:], strict=False):
        if not (isinstance(roll, Roll) and roll.seat == seat and roll.number < ROLLS):
            continue
        assert isinstance(then, Roll | Scored)
        planner, left = planner_for(view), ROLLS - roll.number
        picked = then.rerolled if isinstance(then, Roll) else NOTHING
        kept = without(roll.dice, picked)
        chance = planner.after_rolling(kept, left) if picked else planner.worth(roll.dice)
        best_chance, best = planner.best(roll.dice, left)
        yield Choice(roll.dice, picked, chance, best, best_chance)


def _in_words(picked: Dice) -> Msg:
    return msg("zombee-review-choice", count=len(picked), dice=faces(picked))
