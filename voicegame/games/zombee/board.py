"""ZomBee on a guest's page: the dice, the flowers and everyone's honey."""

from dataclasses import replace

from voicegame.core.commands import Command, Common
from voicegame.core.messages import msg
from voicegame.games.board import Area, Board, Piece, seat_area
from voicegame.games.talk import Scene, Shortcut
from voicegame.games.zombee import owing
from voicegame.games.zombee.dice import DICE
from voicegame.games.zombee.public import FLOWERS, Deal, Flower, Shuffled, View
from voicegame.games.zombee.verbs import DiceCommand, DiceGroup, ZomBeeVerb

ROLL = Shortcut(msg("zombee-check-roll").as_form("button"), Command(ZomBeeVerb.ROLL_ALL), "roll")
STOP = Shortcut(msg("zombee-check-stop").as_form("button"), Command(ZomBeeVerb.STAY), "stop")
ANY_FLOWER = Shortcut(msg("button-any-flower"), Command(ZomBeeVerb.ANY_FLOWER), "flower")
ALL_FLOWERS = Shortcut(msg("button-all-flowers"), Command(ZomBeeVerb.ALL_FLOWERS), "flower")
KEEP_BEES = Shortcut(
    msg("button-keep-bees"), DiceCommand(ZomBeeVerb.KEEP, groups=(DiceGroup("bee", None),)), "bee"
)


def board(scene: Scene[View], since: int) -> Board:
    view = scene.view
    dice = [_die(scene, position) for position in range(1, DICE + 1)]
    shown = _turned_up(scene)
    flowers = [_flower(scene, number, shown.get(number)) for number in FLOWERS]
    areas = [
        Area(id="dice", title=msg("picture-dice"), layout="row", pieces=dice),
        Area(id="flowers", title=msg("picture-flowers"), layout="grid", pieces=flowers),
        *(seat_area(scene.players, seat, _honey(view, seat)) for seat in range(len(view.drops))),
    ]
    # The flowers are turned down again as soon as the ZomBee has been found.
    found = (e for e in scene.log[since:] if isinstance(e, Flower) and e.shows == "zombee")
    glimpses = [_flower(scene, event.flower, event.shows) for event in found]
    return Board(areas, glimpses, scene.decision.seat if scene.decision else view.active)


def shortcuts(scene: Scene[View]) -> list[Shortcut]:
    decision = scene.decision
    if decision is None or decision.kind not in ("reroll", "flower"):
        return []
    if decision.kind == "reroll":
        return [STOP]
    return [ALL_FLOWERS if owing.flowers_in_a_row(scene.view, decision.seat) > 1 else ANY_FLOWER]


def _die(scene: Scene[View], position: int) -> Piece:
    blank = Piece(
        id=f"die-{position}", drawing="die", label=msg("board-no-die"), is_for_touching=True
    )
    if not scene.view.dice:
        return blank
    face = scene.view.dice[position - 1]
    name = msg("picture-die", face=face)
    is_picking = scene.decision is not None and scene.decision.kind == "reroll"
    label = msg("board-keep-die" if is_picking else "board-die", n=position, face=name)
    return replace(
        blank, face=face, label=label, note=name, position=position if is_picking else None
    )


def _turned_up(scene: Scene[View]) -> dict[int, str]:
    shown: dict[int, str] = {}
    for event in reversed(scene.log):
        if isinstance(event, Shuffled | Deal):
            break
        if isinstance(event, Flower):
            shown[event.flower] = event.shows
    return shown


def _flower(scene: Scene[View], number: int, shows: str | None) -> Piece:
    label = msg("board-flower", n=number)
    piece = Piece(
        id=f"flower-{number}", drawing="flower", label=label, caption=number, is_for_touching=True
    )
    if shows:
        label = msg("board-piece-and", piece=label, more=msg("board-flower-shows", shows=shows))
        return replace(piece, drawing="tile", face=shows, label=label)
    is_choosing = scene.decision is not None and scene.decision.kind == "flower"
    return replace(piece, command=Command(Common.NUMBER, number)) if is_choosing else piece


def _honey(view: View, seat: int) -> list[Piece]:
    """One piece for all the drops, so that a screen reader gives their number."""
    drops, green = view.drops[seat], view.green[seat] if view.green else 0
    label = msg("zombee-drops-held", count=drops)
    pieces = [Piece(id=f"honey-{seat}", drawing="drop", label=label, copies=drops)]
    if not drops:
        out = msg("picture-out")
        pieces = [Piece(id=f"honey-{seat}", drawing="sleep", label=out, note=out)]
    if green:
        label = msg("board-green-drops", count=green)
        pieces.append(Piece(id=f"green-{seat}", drawing="green-drop", label=label, copies=green))
    return pieces
