"""Why the last thing happened to a player. It names no colour, and so is no aid to memory."""

from voicegame.core.messages import Msg
from voicegame.games.base import Event
from voicegame.games.bee_alert.public import (
    COLOURS,
    AnotherTurn,
    HiveMove,
    Lift,
    NothingToLose,
    View,
)
from voicegame.games.talk import Scene


def last_thing(scene: Scene[View], seat: int) -> list[Msg]:
    reasons = (_reason(scene, event, seat) for event in reversed(scene.log))
    return next(([reason] for reason in reasons if reason), [])


def _reason(scene: Scene[View], event: Event, seat: int) -> Msg | None:
    about = scene.players.about
    match event:
        case Lift() if event.seat == seat:
            return about(seat, "bee-why-own" if event.bee == event.wanted else "bee-why-missed")
        case HiveMove() if seat in (event.seat, event.was.owner):
            card = "bee" if event.card in COLOURS else event.card
            return about(event.seat, f"bee-why-moved-for-{card}")
        case NothingToLose() if event.seat == seat:
            return about(seat, "bee-why-moved-for-bear")
        case AnotherTurn() if event.seat == seat:
            return about(seat, "bee-why-own")
    return None
