"""A Bee Alert bot: it knows only what was shown, and the older a sighting the less surely."""

from collections.abc import Sequence

from voicegame.games.base import NOTHING, Choice, Decision, Event
from voicegame.games.bee_alert.public import HIVES, View, last_sightings
from voicegame.games.chance import Chance

# By level: the chance of recalling a fresh sighting, and the share of it that survives each card.
RECALL = {"easy": (0.55, 0.85), "normal": (0.9, 0.95), "hard": (1.0, 1.0)}


def choose(
    level: str, view: View, decision: Decision, log: Sequence[Event], chance: Chance
) -> Choice:
    if decision.kind == "ready":
        return NOTHING
    if decision.kind == "lift":
        return _recall(level, view, log, chance)
    hives = [hive for hive in HIVES if hive in decision.options]
    leading = max(view.owners.count(view.owners[hive - 1]) for hive in hives)
    return chance.pick([h for h in hives if view.owners.count(view.owners[h - 1]) == leading])


def _recall(level: str, view: View, log: Sequence[Event], chance: Chance) -> int:
    fresh, fading = RECALL[level]
    sightings = last_sightings(log)
    remembered = {
        hive: bee
        for hive, (bee, age) in sightings.items()
        if chance.fraction() < fresh * fading**age
    }
    for hive, bee in remembered.items():
        if bee == view.card:
            return hive
    return chance.pick([hive for hive in HIVES if hive not in remembered])
