"""From words about dice ("two bees and the drops") to the dice to pick up."""

from collections import Counter
from collections.abc import Sequence

from voicegame.core.commands import Command
from voicegame.core.messages import msg
from voicegame.games.talk import Manner, Move, Refusal
from voicegame.games.zombee.dice import DICE, Dice, ordered, rollable_part, stuck_in, without
from voicegame.games.zombee.narration import faces
from voicegame.games.zombee.public import View
from voicegame.games.zombee.verbs import DiceCommand, DiceGroup, ZomBeeVerb


def reroll_for(view: View, command: Command) -> Move:
    match command:
        case DiceCommand(ZomBeeVerb.KEEP, groups=groups):
            return _all_but(view.dice, _named(view.dice, groups))
        case DiceCommand(ZomBeeVerb.POSITIONS, positions=positions):
            return _all_but(view.dice, _at_positions(view.dice, set(positions)))
        case DiceCommand(ZomBeeVerb.ROLL, groups=groups) if groups:
            return _exactly(view.dice, _named(view.dice, groups))
        case Command(ZomBeeVerb.ROLL):
            # As at a real table, dice that were put aside stay there; a ZomBee never was by choice.
            return _all_but(view.dice, tuple(face for face in view.set_aside if face != "zombee"))
    return _all_but(view.dice, ())


def _named(dice: Dice, groups: Sequence[DiceGroup]) -> Dice:
    wanted: Counter[str] = Counter()
    for face, count in groups:
        showing = dice.count(face)
        wanted[face] = max(showing, 1) if count is None else wanted[face] + count
        if wanted[face] > showing:
            have = msg(f"zombee-face-{face}", count=showing)
            raise Refusal(msg("zombee-too-few", count=showing, have=have, dice=faces(dice)))
    return ordered(wanted.elements())


def _at_positions(dice: Dice, positions: set[int]) -> Dice:
    if not all(1 <= position <= DICE for position in positions):
        raise Refusal(msg("zombee-no-such-die"))
    return ordered(dice[position - 1] for position in positions)


def _all_but(dice: Dice, kept: Dice) -> Move:
    rest = without(dice, kept)
    if not stuck_in(rest):
        return Move(rest)
    picked = rollable_part(rest)
    return Move(picked, msg("zombee-stuck", count=stuck_in(rest)))


def _exactly(dice: Dice, picked: Dice) -> Move:
    """Where ZomBees were named without their snoozes, offer the nearest legal choice."""
    if not stuck_in(picked):
        return Move(picked)
    snoozes, zombees = dice.count("sleep"), picked.count("zombee")
    if not snoozes:
        raise Refusal(msg("zombee-no-snooze"))
    added = ("sleep",) * (min(snoozes, zombees) - picked.count("sleep"))
    reason = "zombee-too-few-snoozes" if snoozes < zombees else "zombee-needs-snooze"
    return Move(
        rollable_part(ordered(picked + added)), msg(reason, count=snoozes), Manner.ASK_FIRST
    )
