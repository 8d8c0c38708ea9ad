"""How a player did in a finished game of Bee Alert."""

from collections.abc import Sequence

from voicegame.core.messages import Listing, Msg, msg
from voicegame.games.base import Event
from voicegame.games.bee_alert.public import Lift, View
from voicegame.games.talk import Scene


def review(scene: Scene[View], seat: int) -> list[Msg]:
    lifts = _lifts(scene.log, seat)
    missed = dict.fromkeys(lift.wanted for lift in lifts if lift.bee != lift.wanted)
    if lifts and not missed:
        return [scene.players.about(seat, "bee-review-flawless", count=len(lifts))]
    told = [scene.players.about(seat, "bee-review", **score(scene.log, seat))]
    colours = Listing([msg("colour", colour=colour) for colour in missed])
    return [*told, msg("bee-review-missed", colours=colours, count=len(missed))] if missed else told


def score(log: Sequence[Event], seat: int) -> dict[str, int]:
    """Every bee has been shown at the start, so each lift tests the memory."""
    lifts = _lifts(log, seat)
    return {"found": sum(lift.bee == lift.wanted for lift in lifts), "count": len(lifts)}


def _lifts(log: Sequence[Event], seat: int) -> list[Lift]:
    return [event for event in log if isinstance(event, Lift) and event.seat == seat]
