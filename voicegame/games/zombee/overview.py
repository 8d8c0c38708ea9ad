"""ZomBee's table as it stands: in sentences, on one braille line, and as a picture."""

from typing import Literal

from voicegame.core.messages import Listing, Msg, Value, msg
from voicegame.games.talk import Cell, Row, Scene, number_runs, runs_in
from voicegame.games.zombee.dice import Dice
from voicegame.games.zombee.narration import faces
from voicegame.games.zombee.public import FLOWERS, View

FACE_COLOURS = {"bee": "#ffff00", "zombee": "#5fd75f", "sleep": "#d0d0d0", "drop": "#ffaf00"}
FLOWER_COLOUR = "#ffffff"
GREEN_DROP_COLOUR = "#5fd75f"


def score(scene: Scene[View]) -> list[Msg]:
    view = scene.view
    told = []
    for seat, drops in enumerate(view.drops):
        told.append(scene.players.about(seat, "zombee-score", count=drops))
        if view.green and view.green[seat]:
            told.append(scene.players.about(seat, "zombee-score-green", count=view.green[seat]))
    return told


def dice_on_table(view: View) -> Msg:
    if not view.dice:
        return msg("zombee-no-dice-yet")
    return msg("zombee-dice-show", dice=faces(view.dice))


def flowers_on_table(view: View) -> Msg:
    if view.hidden == FLOWERS:
        return msg("zombee-all-hidden")
    cells = " ".join(f"{r[0]}-{r[-1]}" if r[1:] else str(r[0]) for r in runs_in(view.hidden))
    flowers = number_runs(view.hidden)
    return msg("zombee-hidden", count=len(view.hidden), flowers=flowers, cells=cells)


def dice_cells(dice: Dice, gap: Literal["space", "none"] = "space") -> Listing:
    return Listing([msg("zombee-cell", face=face) for face in dice], gap)


def one_line(scene: Scene[View]) -> list[Msg]:
    view = scene.view
    parts: list[Value] = [dice_cells(view.dice)] if view.dice else []
    parts.append(msg("line-flowers", count=len(view.hidden)))
    forms = [
        msg(
            "line",
            parts=Listing(
                [*parts, msg("line-honey", drops=gap.join(map(str, view.drops)))], "comma"
            ),
        )
        for gap in (" ", "")
    ]
    bare: list[Value] = [
        dice_cells(view.dice, "none"),
        len(view.hidden),
        "".join(map(str, view.drops)),
    ]
    return [*forms, msg("line", parts=Listing(bare, "space"))]


def picture(scene: Scene[View]) -> list[Row]:
    view = scene.view
    dice = [Cell(msg("picture-die", face=face), FACE_COLOURS[face]) for face in view.dice]
    flowers = [Cell(f"{n:2}", FLOWER_COLOUR) if n in view.hidden else Cell("--") for n in FLOWERS]
    rows = [Row(msg("picture-dice"), dice), Row(msg("picture-flowers"), flowers)]
    for seat, drops in enumerate(view.drops):
        honey = [Cell(msg("picture-honey"), FACE_COLOURS["drop"])] * drops or [
            Cell(msg("picture-out"))
        ]
        green = [Cell(msg("picture-green"), GREEN_DROP_COLOUR)] * (
            view.green[seat] if view.green else 0
        )
        rows.append(Row(scene.players.names[seat], honey + green))
    return rows
