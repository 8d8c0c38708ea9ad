"""A Bee Alert bot. It knows only what was shown, and forgets as people do."""

from collections import Counter
from collections.abc import Sequence

from voicegame.games.base import NOTHING, Choice, Decision, Event
from voicegame.games.bee_alert.public import HIVES, Card, View, last_sightings
from voicegame.games.chance import Chance

# By level: the chance of recalling a fresh sighting, and the share of it that survives each card.
RECALL = {"easy": (0.5, 0.85), "normal": (0.92, 0.95), "hard": (1.0, 1.0)}
NEIGHBOUR_MIX_UPS = 0.6  # of all mistakes; the rest confuse two old sightings


def choose(
    level: str, view: View, decision: Decision, log: Sequence[Event], chance: Chance
) -> Choice:
    if decision.kind == "ready":
        return NOTHING
    if decision.kind == "lift":
        return _recall(level, view, last_sightings(log), chance)
    if level == "easy":
        return chance.pick(decision.options)
    worth = {hive: _worth_moving(level, view, hive, log) for hive in decision.numbers}
    return chance.pick([hive for hive in worth if worth[hive] == max(worth.values())])


def _recall(level: str, view: View, sightings: dict[int, tuple[str, int]], chance: Chance) -> int:
    right = next(hive for hive, (bee, _) in sightings.items() if bee == view.card)
    fresh, fading = RECALL[level]
    if chance.fraction() < fresh * fading ** sightings[right][1]:
        return right
    if chance.fraction() < NEIGHBOUR_MIX_UPS and (beside := neighbours(view, right)):
        return chance.pick(beside)
    return chance.pick(
        [hive for hive in HIVES if hive != right for _ in range(1 + sightings[hive][1])]
    )


def neighbours(view: View, hive: int) -> list[int]:
    row = view.hives_of(view.place(hive).owner) if view.moving else HIVES
    return [other for index, other in enumerate(row) if abs(index - row.index(hive)) == 1]


def _worth_moving(level: str, view: View, hive: int, log: Sequence[Event]) -> tuple[int, int]:
    """Rob the leader. The hard bot also holds on to bees whose cards have mostly been drawn."""
    owners_hives = len(view.hives_of(view.place(hive).owner))
    if level != "hard":
        return owners_hives, 0
    drawn = Counter(event.card for event in log if isinstance(event, Card))
    safety = drawn[last_sightings(log)[hive][0]]
    return owners_hives, -safety if view.card == "bear" else safety
