"""Bee Alert on a guest's page: the hives in a circle round the card."""

from dataclasses import replace

from voicegame.core.commands import Command, Common
from voicegame.core.messages import msg
from voicegame.games.bee_alert.hive_names import typed_number
from voicegame.games.bee_alert.public import HIVES, Lift, Place, View, last_sightings
from voicegame.games.board import Area, Board, Piece, seat_area
from voicegame.games.talk import Scene, Shortcut


def board(scene: Scene[View], since: int) -> Board:
    view = scene.view
    circle = [_slot(scene, number) for number in HIVES]
    areas = [
        Area(id="hives", title=msg("board-hives"), layout="circle", pieces=[_card(scene), *circle])
    ]
    areas += (seat_area(scene.players, seat, _held(scene, seat)) for seat in range(view.seats))
    # A bee that a person's later move has covered stays covered.
    recent = scene.log[max(since, scene.last_human_move) :]
    lifts = (event for event in recent if isinstance(event, Lift))
    glimpses = [_lifted(_hive(scene, lift.hive), lift.bee) for lift in lifts]
    return Board(areas, glimpses, scene.decision.seat if scene.decision else view.active)


def hive_shortcut(number: int) -> Shortcut:
    return Shortcut(msg("board-hive", n=number), Command(Common.NUMBER, number), "hive")


def _card(scene: Scene[View]) -> Piece:
    card = scene.view.card
    if card is None or scene.decision is None:  # a bot's card is told once it has been played
        label = msg("bee-cards-left", count=scene.view.cards_left)
        return Piece(id="card", drawing="card-back", label=label)
    face = msg("picture-card-face", colour=card)
    drawn = card if card in ("hive", "bear") else f"bee-{card}"
    return Piece(
        id="card", drawing="card", face=drawn, label=msg("board-card", face=face), note=face
    )


def _slot(scene: Scene[View], number: int) -> Piece:
    """A numbered hive keeps its place in the circle. A moving one leaves a gap."""
    view = scene.view
    if not view.moving:
        return _hive(scene, number)
    if Place(None, number) in view.places:
        return _hive(scene, view.places.index(Place(None, number)) + 1)
    label = msg("board-no-hive", n=number)
    return Piece(id=f"hive-{number}", drawing="gap", label=label, is_for_touching=True)


def _held(scene: Scene[View], seat: int) -> list[Piece]:
    hives = scene.view.hives_of(seat)
    if scene.view.moving:
        return [_hive(scene, hive) for hive in hives]
    return [
        Piece(id=f"held-{hive}", drawing="hive", label=msg("board-hive", n=hive), caption=hive)
        for hive in hives
    ]


def _hive(scene: Scene[View], hive: int) -> Piece:
    """A moving hive is known by its place alone, or the page could follow it for the player."""
    view, decision = scene.view, scene.decision
    owner, position = view.place(hive).owner, view.place(hive).position
    number = position if view.moving else hive
    is_in_a_row = view.moving and owner is not None
    piece = Piece(
        id=f"hive-{owner}-{number}" if is_in_a_row else f"hive-{number}",
        drawing="hive",
        label=msg("board-hive", n=number),
        caption=number,
        is_for_touching=True,
    )
    if owner is not None:
        name = scene.players.names[owner]
        label = msg("board-piece-and", piece=piece.label, more=name)
        piece = replace(piece, label=label, note="" if is_in_a_row else name, seat=owner)
    if view.card is None:
        return _lifted(piece, last_sightings(scene.log)[hive][0])
    if decision and hive in decision.options:
        command = Command(Common.NUMBER, typed_number(view, hive, decision.seat))
        return replace(piece, command=command)
    return piece


def _lifted(hive: Piece, bee: str) -> Piece:
    colour = msg("colour", colour=bee)
    label = msg("board-piece-and", piece=hive.label, more=colour)
    return replace(hive, face=f"bee-{bee}", label=label, note=colour, seat=None)
