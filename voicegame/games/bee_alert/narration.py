"""Bee Alert's events and table, as messages."""

from collections.abc import Sequence

from voicegame.games.base import End, Event
from voicegame.games.bee_alert.public import (
    COLOURS,
    HIVES,
    HIVES_TO_WIN,
    AnotherTurn,
    Bees,
    Card,
    Covered,
    HiveMove,
    Lift,
    NothingToLose,
    View,
    last_sightings,
)
from voicegame.games.talk import Cast, Scene, numbers, yes_no
from voicegame.words import Listing, Msg, msg

CARDS_LEFT_WORTH_TELLING = (10, 5)


def narrate(scene: Scene[View], events: Sequence[Event]) -> list[Msg]:
    told = (_tell(scene, event, live=True) for event in events)
    return [message for message in told if message]


def recall(scene: Scene[View], since: int) -> list[Msg]:
    told = []
    for index, event in enumerate(scene.log[since:], since):
        may_tell = scene.view.open_history or index >= scene.last_human_move
        if isinstance(event, Bees) and not (may_tell or scene.view.card is None):
            continue
        if isinstance(event, Lift) and not may_tell:
            found = yes_no(event.bee == event.wanted)
            told.append(scene.cast.about(event.seat, "bee-lifted", hive=event.hive, found=found))
        elif not isinstance(event, Card) and (message := _tell(scene, event, live=False)):
            told.append(message)
    return told


def score(scene: Scene[View]) -> list[Msg]:
    view = scene.view
    return [
        scene.cast.about(seat, "bee-score", count=len(view.hives_of(seat)))
        for seat in range(view.seats)
    ]


def table(scene: Scene[View]) -> list[Msg]:
    view = scene.view
    if view.card is None:
        return [colours(scene)]
    told = [
        scene.cast.about(seat, "bee-row", count=len(hives), hives=numbers(hives))
        for seat in range(view.seats)
        if (hives := view.hives_of(seat))
    ]
    middle = view.hives_of(None)
    return [*told, msg("bee-middle", count=len(middle), hives=numbers(middle))]


def colour_under(scene: Scene[View], hive: int) -> Msg:
    return msg("bee-under-hive", hive=hive, colour=last_sightings(scene.log)[hive][0])


def colours(scene: Scene[View]) -> Msg:
    return msg("bee-list", bees=Listing([colour_under(scene, hive) for hive in HIVES], "space"))


def _tell(scene: Scene[View], event: Event, *, live: bool) -> Msg | None:
    cast = scene.cast
    match event:
        case Bees():
            return msg("bee-shown", bees=colours(scene)).to_everyone()
        case Covered():
            return msg("bee-covered")
        case Card(left=0):
            return msg("bee-last-card")
        case Card() if event.left + 1 in CARDS_LEFT_WORTH_TELLING and scene.detail != "brief":
            return msg("bee-cards-to-go", count=event.left + 1)
        case Lift():
            return _lift(cast, event, to_lifter=live and event.seat in cast.humans)
        case HiveMove():
            return _move(cast, event, to_mover=live and event.seat in cast.humans)
        case NothingToLose():
            return cast.about(event.seat, "bee-bear-finds-nothing")
        case AnotherTurn():
            you = yes_no(event.seat == cast.you or (live and event.seat in cast.humans))
            return cast.about(event.seat, "bee-another-turn", you=you)
        case End():
            return _result(scene, event)
    return None


def _lift(cast: Cast, lift: Lift, *, to_lifter: bool) -> Msg:
    outcome = "found" if lift.bee == lift.wanted else "missed"
    message_id = f"bee-{outcome}" if to_lifter else f"bee-other-{outcome}"
    return cast.about(
        lift.seat, message_id, hive=lift.hive, colour=lift.bee, wanted=lift.wanted
    ).to_everyone()


def _move(cast: Cast, move: HiveMove, *, to_mover: bool) -> Msg:
    """A person who has just chosen is spoken to, not about."""
    if move.card in COLOURS:
        message_id = "bee-won-hive"
    elif to_mover and not move.only_choice:
        message_id = f"bee-chose-for-{move.card}"
    else:
        message_id, to_mover = f"bee-drew-{move.card}", False
    you = yes_no(to_mover or move.seat == cast.you)
    source = "middle" if move.owner is None else "you" if move.owner == cast.you else "player"
    owner = "" if move.owner is None else cast.names[move.owner]
    return cast.about(
        move.seat, message_id, you=you, hive=move.hive, count=move.held, source=source, owner=owner
    )


def _result(scene: Scene[View], end: End) -> Msg:
    count = len(scene.view.hives_of(end.winners[0]))
    if len(end.winners) > 1:
        result = msg("bee-draw", names=scene.cast.listing(end.winners), count=count)
    else:
        message_id = "bee-win" if count >= HIVES_TO_WIN else "bee-win-on-cards"
        result = scene.cast.about(end.winners[0], message_id, count=count)
    return result.to_everyone()
