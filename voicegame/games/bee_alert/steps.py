"""Bee Alert's events, one by one, for a guest's page."""

from dataclasses import replace

from msgspec.structs import replace as with_fields

from voicegame.games.base import Event
from voicegame.games.bee_alert.board import id_of, showing
from voicegame.games.bee_alert.public import (
    HIVES,
    Card,
    Covered,
    HiveMove,
    Lift,
    NothingToLose,
    Place,
    View,
    after_a_move,
)
from voicegame.games.board import Step, Travel
from voicegame.games.talk import Scene


def steps(scene: Scene[View], since: int) -> list[Step]:
    view = with_fields(scene.view, places=tuple(Place(None, hive) for hive in HIVES), card=None)
    found = []
    for index, event in enumerate(scene.log):
        if isinstance(event, Card):
            view = with_fields(view, active=event.seat, card=event.card, cards_left=event.left)
        elif isinstance(event, HiveMove):
            view = with_fields(view, places=after_a_move(view.places, event.was, event.now))
        if index >= since and (step := _step(replace(scene, view=view, decision=None), event)):
            found.append(step)
    return found


def _step(scene: Scene[View], event: Event) -> Step | None:
    view = scene.view
    match event:
        case Covered():
            return Step(replace(showing(scene, {}), active=None))
        case Card():
            return Step(showing(scene, {}), motions={"card": "turns"})
        case Lift():
            board = showing(scene, {event.hive: event.bee})
            is_found = event.bee == event.wanted
            lifted = id_of(view, event.hive, event.place) if view.moving else f"hive-{event.hive}"
            marked = board.marking(lifted, "yes" if is_found else "no")
            return Step(marked, 2, {"card": "pops"} if is_found else {})
        case HiveMove():
            start, end = (id_of(view, event.hive, place) for place in (event.was, event.now))
            return Step(showing(scene, {}), 1.4, travels=[Travel("hive", start, end)])
        case NothingToLose():
            return Step(showing(scene, {}), motions={"card": "shakes"})
    return None
