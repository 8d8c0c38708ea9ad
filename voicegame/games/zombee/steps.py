"""ZomBee's events, one by one, for a guest's page."""

from dataclasses import replace

from voicegame.games.base import Event
from voicegame.games.board import Step, Travel
from voicegame.games.talk import Scene
from voicegame.games.zombee.board import board
from voicegame.games.zombee.dice import DICE, positions_of
from voicegame.games.zombee.public import (
    FLOWERS,
    Deal,
    Flower,
    Green,
    Honey,
    Named,
    Roll,
    Scored,
    Shuffled,
    View,
)
from voicegame.games.zombee.replay import views_after


def steps(scene: Scene[View], since: int) -> list[Step]:
    views = list(views_after(scene.log, scene.view))
    scenes = (
        replace(scene, view=views[index], log=scene.log[: index + 1], decision=None)
        for index in range(since, len(views))
    )
    return [step for then in scenes if (step := _step(then, then.log[-1]))]


def _step(scene: Scene[View], event: Event) -> Step | None:
    view, table = scene.view, replace(board(scene), active=getattr(event, "seat", None))
    match event:
        case Deal() | Shuffled():
            return Step(table, motions={f"flower-{number}": "turns" for number in FLOWERS})
        case Roll():
            kept = positions_of(view.set_aside, view.dice)
            return Step(
                table, 1.4, {f"die-{n}": "tumbles" for n in range(1, DICE + 1) if n not in kept}
            )
        case Scored():
            # Flowers are owed for the ZomBees first, and then for the bees.
            dice = [n for f in ("zombee", "bee") for n, on in enumerate(view.dice, 1) if on == f]
            debts = zip(dice, event.owed, strict=True)
            return Step(
                table, travels=[Travel("flower", f"die-{n}", f"owed-{s}") for n, s in debts]
            )
        case Honey(won=True):
            won = Travel("drop", f"die-{DICE}", f"honey-{event.seat}-{event.drops}")
            return Step(table, 1.4, travels=[won])
        case Honey():
            zombee = next(e.flower for e in reversed(scene.log) if isinstance(e, Flower))
            lost = Travel("drop", f"honey-{event.seat}-{event.drops + 1}", f"flower-{zombee}")
            return Step(table, 1.4, travels=[lost])
        case Flower(shows="zombee"):
            return Step(table, 2, {f"flower-{event.flower}": "turns"}, banner="zombee")
        case Flower():
            return Step(table, motions={f"flower-{event.flower}": "turns"})
        case Named():
            passed_on = Travel("flower", f"owed-{event.seat}", f"owed-{event.named}")
            return Step(table, travels=[passed_on])
        case Green():
            return Step(
                table, 2, {f"green-{event.seat}-{event.drops}": "pops"}, banner="green-drop"
            )
    return None
