"""Bee Alert on a guest's page: the hives in a circle round the card, and a row for each player."""

from collections.abc import Mapping
from dataclasses import replace

from voicegame.core.commands import Command, Common
from voicegame.core.messages import msg
from voicegame.games.bee_alert.hive_names import typed_number
from voicegame.games.bee_alert.public import HIVES, HIVES_TO_WIN, Place, View, last_sightings
from voicegame.games.bee_alert.talk import hives_offered
from voicegame.games.board import Area, Board, Look, Piece, seat_area
from voicegame.games.talk import Scene, Shortcut

Bees = Mapping[int, str]  # that are on show, by hive


def board(scene: Scene[View]) -> Board:
    seen = last_sightings(scene.log) if scene.view.card is None else {}
    return showing(scene, {hive: bee for hive, (bee, _) in seen.items()})


def showing(scene: Scene[View], bees: Bees) -> Board:
    circle = [_card(scene.view), *(_in_the_circle(scene, number, bees) for number in HIVES)]
    areas = [Area(id="hives", title=msg("board-hives"), layout="circle", pieces=circle)]
    for seat in range(scene.view.seats):
        row = [_in_a_row(scene, Place(seat, n + 1), bees) for n in range(HIVES_TO_WIN)]
        areas.append(seat_area(scene.players, seat, row))
    return Board(areas, scene.view.active)


def id_of(view: View, hive: int, place: Place) -> str:
    """A moving hive is known by its place alone, or the page could follow it for the player."""
    if place.owner is not None:
        return f"hive-{place.owner}-{place.position}"
    return f"hive-{place.position if view.moving else hive}"


def hive_shortcut(number: int) -> Shortcut:
    return Shortcut(msg("board-hive", n=number), Command(Common.NUMBER, number), "hive")


def _card(view: View) -> Piece:
    if (card := view.card) is None:
        label = msg("bee-cards-left", count=view.cards_left)
        return Piece(id="card", look=Look(drawing="card-back"), label=label)
    name = msg("picture-card-face", colour=card)
    look = Look(drawing="card", face=card if card in ("hive", "bear") else f"bee-{card}", note=name)
    return Piece(id="card", look=look, label=msg("board-card", face=name))


def _in_the_circle(scene: Scene[View], number: int, bees: Bees) -> Piece:
    """A numbered hive stays here, with its owner's emblem. A moving one leaves a gap."""
    view, name = scene.view, f"hive-{number}"
    if not view.moving:
        return _hive(scene, number, name, bees)
    if Place(None, number) in view.places:
        return _hive(scene, view.places.index(Place(None, number)) + 1, name, bees)
    label = msg("board-no-hive", n=number)
    return Piece(id=name, look=Look(drawing="gap"), label=label, is_for_touching=True)


def _in_a_row(scene: Scene[View], place: Place, bees: Bees) -> Piece:
    """The empty places show how many hives are still to be won."""
    view, name = scene.view, f"hive-{place.owner}-{place.position}"
    if place not in view.places:
        return Piece(id=name, look=Look(drawing="no-hive"))
    hive = view.places.index(place) + 1
    if view.moving:
        return _hive(scene, hive, name, bees)
    return Piece(id=name, look=Look(drawing="hive", caption=hive), label=msg("board-hive", n=hive))


def _hive(scene: Scene[View], hive: int, name: str, bees: Bees) -> Piece:
    view, decision, owner = scene.view, scene.decision, scene.view.place(hive).owner
    number = view.place(hive).position if view.moving else hive
    label, command = msg("board-hive", n=number), None
    look = Look(drawing="hive", caption=number, seat=None if view.moving else owner)
    if owner is not None:
        label = msg("board-piece-and", piece=label, more=scene.players.names[owner])
    if hive in bees:
        colour = msg("colour", colour=bees[hive])
        label = msg("board-piece-and", piece=label, more=colour)
        look = replace(look, face=f"bee-{bees[hive]}", note=colour, seat=None)
    elif decision:
        offered = hives_offered(scene, decision).options
        is_a_hint = hive in offered and offered != decision.options
        look = replace(look, mark="hint" * is_a_hint, is_faint=hive not in offered)
        if hive in decision.options:
            command = Command(Common.NUMBER, typed_number(view, hive, decision.seat))
    return Piece(id=name, look=look, label=label, is_for_touching=True, command=command)
