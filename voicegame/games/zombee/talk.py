"""ZomBee's questions, and what a player's commands mean."""

from collections.abc import Mapping, Sequence

from voicegame.core.commands import Command, Common, Verb
from voicegame.core.messages import Listing, Msg, Value, msg
from voicegame.games.base import NOTHING, Choice, Decision, Event
from voicegame.games.talk import (
    Answer,
    Manner,
    Move,
    PlainCommand,
    Refusal,
    Scene,
    blind_choice,
    leading,
    yes_no,
)
from voicegame.games.zombee import coach, dice_choice, narration, overview, owing
from voicegame.games.zombee.dice import DICE, ROLLS, Dice
from voicegame.games.zombee.habits import sensible_reroll
from voicegame.games.zombee.public import FLOWERS, View
from voicegame.games.zombee.verbs import FlowerRun, ZomBeeVerb

narrate = narration.narrate
recall = narration.recall
picture = overview.picture
one_line = overview.one_line

EXPECTED: dict[str, tuple[Verb, ...]] = {
    "roll": (ZomBeeVerb.ROLL, ZomBeeVerb.ROLL_ALL, Common.YES),
    "reroll": (
        ZomBeeVerb.KEEP,
        ZomBeeVerb.ROLL,
        ZomBeeVerb.ROLL_ALL,
        ZomBeeVerb.STAY,
        Common.STOP,
        ZomBeeVerb.POSITIONS,
    ),
    "flower": (
        ZomBeeVerb.FLOWER,
        ZomBeeVerb.ANY_FLOWER,
        Common.NUMBER,
        Common.ANY,
        ZomBeeVerb.ALL_FLOWERS,
        ZomBeeVerb.FLOWER_RUN,
        Common.DESCRIBED,
    ),
    "player": (Common.PLAYER, Common.NUMBER, Common.ANY, Common.DESCRIBED),
}
MOVES = frozenset(verb for verbs in EXPECTED.values() for verb in verbs) - {Common.YES}
PLAIN_FORMS: dict[Verb, str] = {
    ZomBeeVerb.STAY: "stop",
    ZomBeeVerb.ROLL_ALL: "roll all",
    Common.LEADER: "score",
    ZomBeeVerb.DICE: "table",
    ZomBeeVerb.FLOWERS: "table",
    ZomBeeVerb.ANY_FLOWER: "flower any",
}


def topics(view: View) -> tuple[str, ...]:
    return ()


def tally(log: Sequence[Event], seat: int) -> dict[str, int]:
    return {}


def tell_tallies(tallies: Mapping[str, int]) -> list[Msg]:
    return []


def catch_up(scene: Scene[View]) -> list[Msg]:
    dice = [overview.dice_on_table(scene.view)] if scene.view.dice else []
    return [*overview.score(scene), overview.flowers_on_table(scene.view), *dice]


def reminder(scene: Scene[View]) -> list[Msg]:
    is_rolling = scene.decision is not None and scene.decision.kind == "reroll"
    return [overview.dice_on_table(scene.view)] if is_rolling else []


def question(scene: Scene[View], decision: Decision) -> Msg:
    view, seat = scene.view, decision.seat
    args: dict[str, Value] = {}
    if decision.kind == "reroll":
        face = next(face for face in (*view.dice, "zombee") if face != "zombee")
        cells, letters = overview.dice_cells(view.dice), overview.dice_cells(view.dice, "none")
        args = {"left": ROLLS - view.rolls, "face": face, "cells": cells, "letters": letters}
        again = _suggestion(view)
        args |= {"count": len(again), "dice": narration.faces(again)}
    elif decision.kind == "flower":
        args = {
            "count": owing.flowers_in_a_row(view, seat),
            "more": yes_no(owing.is_turning(scene, seat)),
            "hidden": len(view.hidden),
            "flower": view.hidden[0],
        }
    elif decision.kind == "player":
        others = decision.numbers
        names = Listing([scene.players.names[other] for other in others], "or")
        digits = " ".join(str(other + 1) for other in others)
        first = scene.players.names[others[0]]
        args = {"choices": names, "digits": digits, "first": first, "number": others[0] + 1}
        args["seats"] = scene.players.numbered(others)
    return scene.players.about(seat, f"zombee-ask-{decision.kind}", **args)


def check(scene: Scene[View], decision: Decision, choice: Choice) -> Msg:
    if isinstance(choice, int):
        if decision.kind == "player":
            return scene.players.about(choice, "zombee-check-player")
        return msg("zombee-check-flower", flower=choice)
    if decision.kind == "roll" or len(choice) == DICE:
        return msg("zombee-check-roll")
    if not choice:
        return msg("zombee-check-stop")
    return msg("zombee-check-reroll", dice=narration.faces(choice))


def expected(kind: str) -> tuple[Verb, ...]:
    return EXPECTED[kind]


def numbers_to_say(scene: Scene[View], decision: Decision) -> tuple[int, ...]:
    if decision.kind == "player":
        return tuple(seat + 1 for seat in decision.numbers)
    return tuple(decision.numbers)


def hides_the_past(scene: Scene[View]) -> bool:
    return False


def interpret(scene: Scene[View], command: Command) -> Move | Answer:
    verb = command.verb
    if told := _information(scene, verb):
        return Answer(told)
    decision = scene.decision
    if decision is None:
        raise Refusal
    if decision.seat in scene.players.little and (move := _for_a_child(scene, decision, verb)):
        return move
    if verb is ZomBeeVerb.ODDS:
        return Answer(coach.odds(scene, decision))
    if verb in (Common.ADVICE, Common.DO_IT) or (verb is Common.ANY and decision.kind == "reroll"):
        return coach.advice(scene, decision)
    if decision.kind == "roll" and verb in (*EXPECTED["roll"], Common.ANY):
        return Move(NOTHING)
    if verb not in EXPECTED[decision.kind]:
        if verb in MOVES:
            raise Refusal(msg(f"zombee-now-{decision.kind}"))
        raise Refusal
    if decision.kind == "flower":
        return _flower(scene, decision.seat, command)
    if decision.kind == "player":
        return Move(_player(scene, decision, (command.number or 0) - 1))
    if verb in (ZomBeeVerb.STAY, Common.STOP):
        return Move(NOTHING)
    move = dice_choice.reroll_for(scene.view, command)
    if scene.detail == "brief" and move.manner is Manner.AT_ONCE:
        return Move(move.choice)
    return move


def described(scene: Scene[View], decision: Decision, relation: str, _: int | None) -> list[int]:
    """Players, by their honey or by their place round the table."""
    drops, seats = scene.view.drops, decision.numbers if decision.kind == "player" else ()
    ranks = {
        "richest": {seat: -drops[seat] for seat in seats},
        "poorest": {seat: drops[seat] for seat in seats},
        "next": {seat: (seat - decision.seat) % len(drops) for seat in seats},
    }.get(relation, {})
    return [seat + 1 for seat, rank in ranks.items() if rank == min(ranks.values())]


def interpret_unseen(command: Command) -> PlainCommand:
    if command.verb in (ZomBeeVerb.KEEP, ZomBeeVerb.ROLL):
        return PlainCommand(str(command), len(command.arguments()) <= DICE)
    if command.verb is Common.NUMBER:
        return PlainCommand(f"flower {command.number}", False)
    possible = command.verb in EXPECTED["reroll"] or command.verb not in MOVES
    return PlainCommand(PLAIN_FORMS.get(command.verb, str(command)), possible)


def _information(scene: Scene[View], verb: Verb) -> list[Msg]:
    view = scene.view
    match verb:
        case Common.SCORE:
            return overview.score(scene)
        case Common.LEADER:
            most = msg("zombee-drops-held", count=max(view.drops))
            return [leading(scene.players, view.drops, most)]
        case Common.TABLE:
            return [overview.dice_on_table(view), overview.flowers_on_table(view)]
        case ZomBeeVerb.DICE:
            return [overview.dice_on_table(view)]
        case ZomBeeVerb.FLOWERS:
            questions = msg("zombee-questions-hidden", count=view.hidden_questions)
            return [overview.flowers_on_table(view), questions]
        case ZomBeeVerb.CARDS:
            return [msg("zombee-no-cards", count=len(view.hidden))]
    return []


def _suggestion(view: View) -> Dice:
    return sensible_reroll(view.dice, room_for_honey=view.drops[view.active] < view.most_drops)


def _for_a_child(scene: Scene[View], decision: Decision, verb: Verb) -> Move | Answer | None:
    """A little player's question makes a suggestion, so yes and no answer it."""
    if decision.kind == "reroll" and verb in (Common.YES, Common.ANY):
        return Move(_suggestion(scene.view))
    if decision.kind == "reroll" and verb is Common.NO:
        return Answer([question(scene, decision).as_form("example")], in_passing=True)
    return None


def _flower(scene: Scene[View], seat: int, command: Command) -> Move:
    view, flower = scene.view, command.number
    if flower is None:
        is_all = command.verb is ZomBeeVerb.ALL_FLOWERS
        manner = Manner.ALL_THAT_ARE_OWED if is_all else Manner.AT_ONCE
        return Move(blind_choice(scene.log, view.hidden), manner=manner)
    if isinstance(command, FlowerRun):
        run = [hidden for hidden in view.hidden if flower <= hidden <= command.last]
        if run:
            return Move(run[0], then=tuple(run[1:]))
    if flower not in FLOWERS:
        raise Refusal(msg("zombee-no-such-flower", flower=flower))
    if flower not in view.hidden:
        raise Refusal(msg("zombee-flower-open", flower=flower), overview.flowers_on_table(view))
    is_the_count = flower == owing.flowers_in_a_row(view, seat)  # "oh no, three"
    return Move(flower, may_be_a_remark=is_the_count and not owing.is_turning(scene, seat))


def _player(scene: Scene[View], decision: Decision, seat: int) -> int:
    if seat == decision.seat:
        raise Refusal(msg("zombee-not-yourself"))
    if not 0 <= seat < len(scene.view.drops):
        raise Refusal(msg("no-such-player", number=seat + 1))
    if seat not in decision.options:
        raise Refusal(scene.players.about(seat, "zombee-is-out"))
    return seat
