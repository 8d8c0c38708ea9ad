"""What has happened in Bee Alert, in a few cells of a braille line."""

from collections.abc import Sequence

from voicegame.core.messages import Msg, msg
from voicegame.games.base import End, Event
from voicegame.games.bee_alert.public import HiveMove, Lift, Place, View, last_sightings
from voicegame.games.talk import Scene, gist_of_scores, gist_of_the_end, yes_no


def of_events(scene: Scene[View], events: Sequence[Event]) -> list[Msg]:
    """The lifted bees come first, since they are what has to be remembered."""
    view, about = scene.view, scene.players.about
    if isinstance(scene.log[-1], End):
        return [gist_of_the_end(scene.players, scene.log[-1].winners)]
    if view.card is None:
        bees = last_sightings(scene.log).items()
        return [msg("bee-gist-bee", n=hive, colour=bee, found="no") for hive, (bee, _) in bees]
    lifts, moves = [], []
    for event in events:
        if isinstance(event, Lift):
            label, found = _label(view, event.hive, event.place), event.bee == event.wanted
            lifts.append(msg("bee-gist-bee", n=label, colour=event.bee, found=yes_no(found)))
        elif isinstance(event, HiveMove) and view.moving:
            was, now = (_label(view, event.hive, place) for place in (event.was, event.now))
            moves.append(msg("bee-gist-moved", was=was, now=now))
        elif isinstance(event, HiveMove):
            gains = yes_no(event.to is not None)
            moves.append(about(event.seat, "bee-gist-hive", n=event.hive, gains=gains))
    return [*lifts, *moves]


def of_score(scene: Scene[View]) -> list[Msg]:
    view = scene.view
    return gist_of_scores(scene.players, [len(view.hives_of(seat)) for seat in range(view.seats)])


def _label(view: View, hive: int, place: Place) -> int:
    """As it would be typed: 21 is player two's first hive."""
    if not view.moving:
        return hive
    return place.position if place.owner is None else 10 * (place.owner + 1) + place.position
