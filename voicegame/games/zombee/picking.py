"""Choosing the dice to keep by their digits or letters."""

from collections.abc import Sequence
from functools import partial

from voicegame.core.commands import Command
from voicegame.core.messages import Msg, msg
from voicegame.games.base import Decision
from voicegame.games.talk import Picking, Scene
from voicegame.games.zombee.dice import DICE, FACES, Dice, positions_of, rollable_part
from voicegame.games.zombee.narration import faces
from voicegame.games.zombee.overview import dice_cells
from voicegame.games.zombee.public import View
from voicegame.games.zombee.verbs import DiceCommand, DiceGroup, ZomBeeVerb


def dice_to_keep(scene: Scene[View], decision: Decision) -> Picking | None:
    return among(scene.view.dice) if decision.kind == "reroll" else None


def among(dice: Dice) -> Picking:
    return Picking(
        size=DICE,
        letters={face: msg("zombee-cell", face=face) for face in FACES},
        by_kinds=_keep_faces,
        by_positions=lambda kept: DiceCommand(ZomBeeVerb.POSITIONS, positions=tuple(kept)),
        tell=partial(_tell_kept, dice),
        warnings={ZomBeeVerb.STAY: msg("zombee-lone-b")} if "bee" in dice else {},
        finish=msg("button-roll-the-rest"),
        affected=partial(_rolled, dice),
    )


def _rolled(dice: Dice, kept: Sequence[int]) -> list[int]:
    rest = [position for position in range(1, DICE + 1) if position not in kept]
    others = tuple(dice[position - 1] for position in rest)
    return [rest[index - 1] for index in positions_of(rollable_part(others), others)]


def _keep_faces(kept: Sequence[str]) -> Command:
    return DiceCommand(ZomBeeVerb.KEEP, groups=tuple(DiceGroup(face, 1) for face in kept))


def _tell_kept(dice: Dice, pressed: int, positions: Sequence[int]) -> Msg:
    if not 1 <= pressed <= DICE:
        return msg("zombee-no-such-die")
    kept = tuple(dice[position - 1] for position in positions)
    return msg("zombee-keeping", count=len(kept), dice=faces(kept), cells=dice_cells(kept, "none"))
