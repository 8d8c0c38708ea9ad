"""ZomBee on a guest's page: the dice, the flowers and everyone's honey."""

from dataclasses import replace

from voicegame.core.commands import Command, Common
from voicegame.core.messages import Msg, msg
from voicegame.games.board import Area, Board, Look, Piece, seat_area
from voicegame.games.talk import Scene, Shortcut
from voicegame.games.zombee import owing
from voicegame.games.zombee.dice import DICE, positions_of, rollable_part
from voicegame.games.zombee.public import FLOWERS, GREEN_TO_WIN, Deal, Flower, Shuffled, View
from voicegame.games.zombee.verbs import DiceCommand, DiceGroup, ZomBeeVerb

ROLL = Shortcut(msg("zombee-check-roll").as_form("button"), Command(ZomBeeVerb.ROLL_ALL), "roll")
STOP = Shortcut(msg("zombee-check-stop").as_form("button"), Command(ZomBeeVerb.STAY), "stop")
ANY_FLOWER = Shortcut(msg("button-any-flower"), Command(ZomBeeVerb.ANY_FLOWER), "flower")
ALL_FLOWERS = Shortcut(msg("button-all-flowers"), Command(ZomBeeVerb.ALL_FLOWERS), "flower")
KEEP_BEES = Shortcut(
    msg("button-keep-bees"), DiceCommand(ZomBeeVerb.KEEP, groups=(DiceGroup("bee", None),)), "bee"
)


def board(scene: Scene[View]) -> Board:
    view = scene.view
    dice = [_die(scene, position) for position in range(1, DICE + 1)]
    shown = _turned_up(scene)
    flowers = [_flower(scene, number, shown.get(number)) for number in FLOWERS]
    areas = [
        Area(id="dice", title=msg("picture-dice"), layout="row", pieces=dice),
        Area(id="flowers", title=msg("picture-flowers"), layout="grid", pieces=flowers),
        *(seat_area(scene.players, seat, _held(scene, seat)) for seat in range(len(view.drops))),
    ]
    return Board(areas, view.active)


def shortcuts(scene: Scene[View]) -> list[Shortcut]:
    decision = scene.decision
    if decision is None or decision.kind not in ("reroll", "flower"):
        return []
    if decision.kind == "reroll":
        return [STOP]
    return [ALL_FLOWERS if owing.flowers_in_a_row(scene.view, decision.seat) > 1 else ANY_FLOWER]


def _die(scene: Scene[View], position: int) -> Piece:
    view = scene.view
    blank = Piece(
        id=f"die-{position}",
        look=Look(drawing="die", is_faint=True),
        label=msg("board-no-die"),
        is_for_touching=True,
    )
    if not view.dice:
        return blank
    face = view.dice[position - 1]
    name = msg("picture-die", face=face)
    is_locked = bool(view.owed) or position not in positions_of(rollable_part(view.dice), view.dice)
    is_picking = scene.decision is not None and scene.decision.kind == "reroll" and not is_locked
    return replace(
        blank,
        look=Look(drawing="die", face=face, note=name, mark="lock" * is_locked),
        label=msg("board-keep-die" if is_picking else "board-die", n=position, face=name),
        position=position if is_picking else None,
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
    label, look = msg("board-flower", n=number), Look(drawing="flower", caption=number)
    is_choosing = scene.decision is not None and scene.decision.kind == "flower"
    command = Command(Common.NUMBER, number) if is_choosing and not shows else None
    if shows:
        label = msg("board-piece-and", piece=label, more=msg("board-flower-shows", shows=shows))
        look = replace(look, drawing="tile", face=shows)
    return Piece(
        id=f"flower-{number}", look=look, label=label, is_for_touching=True, command=command
    )


def _held(scene: Scene[View], seat: int) -> list[Piece]:
    view, drops = scene.view, scene.view.drops[seat]
    label = msg("zombee-drops-held", count=drops) if drops else msg("picture-out")
    pieces = _drops(f"honey-{seat}", "drop", drops, view.most_drops, label)
    if not drops:
        pieces[0] = replace(pieces[0], look=Look(drawing="sleep"))
    if view.green:
        label = msg("board-green-drops", count=view.green[seat])
        pieces += _drops(f"green-{seat}", "green-drop", view.green[seat], GREEN_TO_WIN, label)
    # While a player is being named, the first place in the queue is kept for them.
    is_naming = scene.decision is not None and scene.decision.kind == "player"
    owed = view.owed[is_naming:].count(seat)
    look = Look(drawing="flower", caption=owed) if owed else Look()
    return [*pieces, Piece(id=f"owed-{seat}", look=look)]


def _drops(name: str, drawing: str, count: int, most: int, label: Msg) -> list[Piece]:
    """The first has the label for them all."""
    return [
        Piece(
            id=f"{name}-{n}",
            look=Look(drawing=drawing if n <= count else f"no-{drawing}"),
            label=label if n == 1 else "",
        )
        for n in range(1, most + 1)
    ]
