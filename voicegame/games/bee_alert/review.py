"""How a player did in a finished game of Bee Alert."""

from collections.abc import Sequence

from voicegame.core.messages import Msg
from voicegame.games.base import Event
from voicegame.games.bee_alert.public import Lift, View
from voicegame.games.talk import Scene


def review(scene: Scene[View], seat: int) -> list[Msg]:
    return [scene.players.about(seat, "bee-review", **score(scene.log, seat))]


def score(log: Sequence[Event], seat: int) -> dict[str, int]:
    """Every bee has been shown at the start, so each lift tests the memory."""
    lifts = [event for event in log if isinstance(event, Lift) and event.seat == seat]
    return {"found": sum(lift.bee == lift.wanted for lift in lifts), "count": len(lifts)}
