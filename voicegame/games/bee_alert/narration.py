"""Bee Alert's events, as messages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from voicegame.core.messages import Msg, msg
from voicegame.core.sounds import FOUND, MISSED, VICTORY, Cue
from voicegame.games.base import End, Event
from voicegame.games.bee_alert.hive_names import hive_name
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
    Place,
    View,
    last_sightings,
)
from voicegame.games.bee_alert.sounds import BEAR, BUZZES
from voicegame.games.talk import Scene, yes_no

CARDS_LEFT_WORTH_TELLING = (10, 5)


def narrate(scene: Scene[View], events: Sequence[Event]) -> list[Msg]:
    return [message for event in events for message in _tell(scene, event, live=True)]


def summary(scene: Scene[View], events: Sequence[Event]) -> list[Msg]:
    """A bee that is found and the hive that it wins make one sentence."""
    told: list[Msg] = []
    for event in events:
        if isinstance(event, HiveMove) and event.card in COLOURS and not scene.view.moving:
            told[-1] = replace(told[-1], id="bee-found-and-taken")
        else:
            told += _tell(scene, event, live=False)
    return told


def recall(scene: Scene[View], since: int) -> list[Msg]:
    told: list[Msg] = []
    for index, event in enumerate(scene.log[since:], since):
        may_tell = scene.view.open_history or index >= scene.last_human_move
        if isinstance(event, Bees) and not (may_tell or scene.view.card is None):
            continue
        if isinstance(event, Lift) and not may_tell:
            hive, found = (
                hive_name(scene, event.hive, event.place),
                yes_no(event.bee == event.wanted),
            )
            told.append(scene.players.about(event.seat, "bee-lifted", hive=hive, found=found))
        elif not isinstance(event, Card):
            told += _tell(scene, event, live=False)
    return told


def colour_under(scene: Scene[View], hive: int, place: Place | None = None) -> Msg:
    colour, place = last_sightings(scene.log)[hive][0], place or scene.view.place(hive)
    number = place.position if scene.view.moving else hive
    told = msg("bee-under-hive", hive=hive_name(scene, hive, place), colour=colour, n=number)
    told = told.for_a_child() if scene.players.little else told
    return told.with_cues(_buzz(scene.view, hive, place, colour))


def _buzz(view: View, hive: int, place: Place, colour: str) -> Cue:
    """From the left for hive one to the right for hive six, or from where a moving hive stands."""
    if view.moving and place.owner is not None:
        return Cue(BUZZES[colour], 2 * place.owner / (view.seats - 1) - 1)
    return Cue(BUZZES[colour], ((place.position if view.moving else hive) - 3.5) / 2.5)


def _tell(scene: Scene[View], event: Event, *, live: bool) -> Iterator[Msg]:
    players = scene.players
    match event:
        case Bees():
            yield msg("bee-shown")
            yield from (colour_under(scene, hive, Place(None, hive)) for hive in HIVES)
        case Covered():
            yield msg("bee-covered")
        case Card(left=0):
            yield msg("bee-last-card")
        case Card() if event.left + 1 in CARDS_LEFT_WORTH_TELLING and scene.detail != "brief":
            yield msg("bee-cards-to-go", count=event.left + 1)
        case Lift():
            yield _lift(scene, event, to_lifter=live and event.seat in players.humans)
        case HiveMove():
            to_mover = live and event.seat in players.humans
            told = (
                _moved_place(scene, event)
                if scene.view.moving
                else _move(scene, event, to_mover=to_mover)
            )
            was_asked = to_mover and not event.only_choice  # and has heard the bear already
            yield told.with_cues(Cue(BEAR)) if event.card == "bear" and not was_asked else told
        case NothingToLose():
            yield players.about(event.seat, "bee-bear-finds-nothing").with_cues(Cue(BEAR))
        case AnotherTurn():
            you = yes_no(event.seat == players.you or (live and event.seat in players.humans))
            yield players.about(event.seat, "bee-another-turn", you=you)
        case End():
            yield _result(scene, event).with_cues(Cue(VICTORY))


def _lift(scene: Scene[View], lift: Lift, *, to_lifter: bool) -> Msg:
    outcome = "found" if lift.bee == lift.wanted else "missed"
    message_id = f"bee-{outcome}" if to_lifter else f"bee-other-{outcome}"
    hive = hive_name(scene, lift.hive, lift.place)
    told = scene.players.about(
        lift.seat, message_id, hive=hive, colour=lift.bee, wanted=lift.wanted
    )
    buzz = _buzz(scene.view, lift.hive, lift.place, lift.bee)
    if to_lifter and lift.seat in scene.players.little:
        told = told.as_form("little")
    return told.with_cues(buzz, Cue(FOUND if outcome == "found" else MISSED, buzz.pan))


def _moved_place(scene: Scene[View], move: HiveMove) -> Msg:
    """Where a moving hive went is what the whole table must now remember."""
    was, now = (hive_name(scene, move.hive, place) for place in (move.was, move.now))
    card = "bee" if move.card in COLOURS else move.card
    return scene.players.about(move.seat, f"bee-moved-for-{card}", hive=was, place=now)


def _move(scene: Scene[View], move: HiveMove, *, to_mover: bool) -> Msg:
    """A person who has just chosen is spoken to, not about."""
    players, owner = scene.players, move.was.owner
    if move.card in COLOURS:
        message_id = "bee-won-hive"
    elif to_mover and not move.only_choice:
        message_id = f"bee-chose-for-{move.card}"
    else:
        message_id, to_mover = f"bee-drew-{move.card}", False
    return players.about(
        move.seat,
        message_id,
        you=yes_no(to_mover or move.seat == players.you),
        hive=hive_name(scene, move.hive),
        count=move.held,
        source="middle" if owner is None else "you" if owner == players.you else "player",
        owner="" if owner is None else players.names[owner],
    )


def _result(scene: Scene[View], end: End) -> Msg:
    count = len(scene.view.hives_of(end.winners[0]))
    if len(end.winners) > 1:
        return msg("bee-draw", names=scene.players.listing(end.winners), count=count)
    message_id = "bee-win" if count >= HIVES_TO_WIN else "bee-win-on-cards"
    return scene.players.about(end.winners[0], message_id, count=count)
