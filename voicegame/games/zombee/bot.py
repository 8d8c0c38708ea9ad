"""ZomBee's bots: one that likes rolling, one with good habits, and one that works it out."""

from collections.abc import Sequence

from voicegame.games.base import NOTHING, Choice, Decision, Event
from voicegame.games.chance import Chance
from voicegame.games.zombee import foresight
from voicegame.games.zombee.habits import sensible_reroll
from voicegame.games.zombee.public import View


def choose(
    level: str, view: View, decision: Decision, log: Sequence[Event], chance: Chance
) -> Choice:
    if decision.kind == "roll":
        return NOTHING
    if decision.kind == "flower" or level == "easy":
        return chance.pick(decision.options)
    if decision.kind == "reroll" and level == "hard":
        return foresight.best_reroll(view)
    if decision.kind == "reroll":
        return sensible_reroll(view.dice, room_for_honey=view.drops[view.active] < view.most_drops)
    if level == "hard":
        return foresight.best_to_name(view, decision.numbers)
    most_honey = max(view.drops[seat] for seat in decision.numbers)
    return chance.pick([seat for seat in decision.numbers if view.drops[seat] == most_honey])
