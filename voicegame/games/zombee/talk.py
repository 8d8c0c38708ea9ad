"""ZomBee's questions, and what a player's commands mean."""

from collections.abc import Sequence
from itertools import takewhile

from voicegame.games.base import NOTHING, Choice, Decision, Event
from voicegame.games.chance import Chance
from voicegame.games.talk import Answer, Move, Refusal, Scene, yes_no
from voicegame.games.zombee import coach, dice_choice, narration, overview
from voicegame.games.zombee.dice import DICE, ROLLS, ordered
from voicegame.games.zombee.public import FLOWERS, Flower, View
from voicegame.words import Command, Listing, Msg, Value, msg

narrate = narration.narrate
recall = narration.recall
picture = overview.picture
one_line = overview.one_line

EXPECTED = {
    "roll": ("roll", "roll-all"),
    "reroll": ("keep", "roll", "roll-all", "stay", "stop", "positions"),
    "flower": ("flower", "any-flower", "number"),
    "player": ("player", "number"),
}
MOVES = frozenset(name for names in EXPECTED.values() for name in names)


def topics(view: View) -> tuple[str, ...]:
    return ()


def tally(log: Sequence[Event], seat: int) -> tuple[int, int]:
    return 0, 0


def catch_up(scene: Scene[View]) -> list[Msg]:
    dice = [overview.dice_on_table(scene.view)] if scene.view.dice else []
    return [*overview.score(scene), overview.flowers_on_table(scene.view), *dice]


def question(scene: Scene[View], decision: Decision) -> Msg:
    view, seat = scene.view, decision.seat
    args: dict[str, Value] = {}
    if decision.kind == "reroll":
        face = next(face for face in (*view.dice, "zombee") if face != "zombee")
        args = {"left": ROLLS - view.rolls, "face": face, "cells": overview.dice_cells(view)}
    elif decision.kind == "flower":
        latest = scene.log[-1]
        args = {
            "count": min(len(view.hidden), len(list(takewhile(seat.__eq__, view.owed)))),
            "more": yes_no(isinstance(latest, Flower) and latest.seat == seat),
            "hidden": len(view.hidden),
            "flower": view.hidden[0],
        }
    elif decision.kind == "player":
        others = decision.numbers
        names = Listing([scene.players.names[other] for other in others], "or")
        digits = " ".join(str(other + 1) for other in others)
        first = scene.players.names[others[0]]
        args = {"choices": names, "digits": digits, "first": first, "number": others[0] + 1}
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


def expected(kind: str) -> tuple[str, ...]:
    return EXPECTED[kind]


def hides_the_past(scene: Scene[View]) -> bool:
    return False


def interpret(scene: Scene[View], command: Command) -> Move | Answer:
    if told := _information(scene, command.name):
        return Answer(told)
    decision = scene.decision
    if decision is None:
        raise Refusal
    if command.name == "odds":
        return Answer(coach.odds(scene, decision))
    if command.name in ("advice", "do-it"):
        return coach.advice(scene, decision)
    if decision.kind == "roll" and command.name in (*EXPECTED["roll"], "yes"):
        return Move(NOTHING)
    if command.name not in EXPECTED[decision.kind]:
        if command.name in MOVES:
            raise Refusal(msg(f"zombee-now-{decision.kind}"))
        raise Refusal
    if decision.kind == "flower":
        return Move(_flower(scene, command))
    if decision.kind == "player":
        return Move(_player(scene, decision, command.number - 1))
    if command.name in ("stay", "stop"):
        return Move(NOTHING)
    move = dice_choice.reroll_for(scene.view, command)
    return Move(move.choice) if scene.detail == "brief" and not move.ask_first else move


def interpret_unseen(command: Command) -> tuple[Command, bool]:
    if command.name in ("keep", "roll"):
        groups = dice_choice.mentioned(command.args)
        dice = ordered(face for face, count in groups for _ in range(count or 1))
        return Command(command.name, dice), len(dice) <= DICE
    plain = {
        "stay": Command("stop"),
        "roll-all": Command("roll", ("all",)),
        "dice": Command("table"),
        "flowers": Command("table"),
        "number": Command("flower", command.args),
        "any-flower": Command("flower", ("any",)),
    }
    legal = command.name in EXPECTED["reroll"] or command.name not in MOVES
    return plain.get(command.name, command), legal


def _information(scene: Scene[View], name: str) -> list[Msg]:
    view = scene.view
    match name:
        case "score":
            return overview.score(scene)
        case "table":
            return [overview.dice_on_table(view), overview.flowers_on_table(view)]
        case "dice":
            return [overview.dice_on_table(view)]
        case "flowers":
            questions = msg("zombee-questions-hidden", count=view.hidden_questions)
            return [overview.flowers_on_table(view), questions]
        case "cards":
            return [msg("zombee-no-cards", count=len(view.hidden))]
    return []


def _flower(scene: Scene[View], command: Command) -> int:
    view = scene.view
    if command.name == "any-flower":
        # The backs are shuffled, so any hidden flower is as good as another: no secret is needed.
        return Chance(f"{len(scene.log)}").pick(view.hidden)
    flower = command.number
    if flower not in FLOWERS:
        raise Refusal(msg("zombee-no-such-flower", flower=flower))
    if flower not in view.hidden:
        raise Refusal(msg("zombee-flower-open", flower=flower), overview.flowers_on_table(view))
    return flower


def _player(scene: Scene[View], decision: Decision, seat: int) -> int:
    if seat == decision.seat:
        raise Refusal(msg("zombee-not-yourself"))
    if not 0 <= seat < len(scene.view.drops):
        raise Refusal(msg("no-such-player", number=seat + 1))
    if seat not in decision.options:
        raise Refusal(scene.players.about(seat, "zombee-is-out"))
    return seat
