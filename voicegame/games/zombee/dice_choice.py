"""From words about dice ("two bees and the drops") to the dice to pick up."""

from collections import Counter
from collections.abc import Sequence

from voicegame.games.talk import Move, Refusal
from voicegame.games.zombee.dice import DICE, FACES, Dice, ordered, rollable_part, stuck_in, without
from voicegame.games.zombee.narration import faces
from voicegame.games.zombee.public import View
from voicegame.words import Command, msg

PLURALS = {f"{face}s": face for face in FACES}


def mentioned(words: Sequence[str]) -> list[tuple[str, int | None]]:
    """Each face with its count, or with None for all that show it."""
    groups: list[tuple[str, int | None]] = []
    count = ""
    for word in words:
        if word not in FACES and word not in PLURALS:
            count = word
            continue
        if count.isdigit():
            groups.append((PLURALS.get(word, word), int(count)))
        else:
            groups.append((PLURALS.get(word, word), None if count or word in PLURALS else 1))
        count = ""
    return groups


def reroll_for(view: View, command: Command) -> Move:
    match command.name:
        case "keep":
            return _all_but(view.dice, _named(view.dice, command.args))
        case "positions":
            return _all_but(view.dice, _at_positions(view.dice, "".join(command.args)))
        case "roll" if command.args:
            return _exactly(view.dice, _named(view.dice, command.args))
        case "roll":
            # As at a real table, dice that were put aside stay there; a ZomBee never was by choice.
            return _all_but(view.dice, tuple(face for face in view.set_aside if face != "zombee"))
    return _all_but(view.dice, ())


def _named(dice: Dice, words: Sequence[str]) -> Dice:
    wanted: Counter[str] = Counter()
    for face, count in mentioned(words):
        showing = dice.count(face)
        wanted[face] = max(showing, 1) if count is None else wanted[face] + count
        if wanted[face] > showing:
            have = msg(f"zombee-face-{face}", count=showing)
            raise Refusal(msg("zombee-too-few", count=showing, have=have, dice=faces(dice)))
    return ordered(wanted.elements())


def _at_positions(dice: Dice, digits: str) -> Dice:
    positions = {int(digit) for digit in digits}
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
    return Move(rollable_part(ordered(picked + added)), msg(reason, count=snoozes), ask_first=True)
