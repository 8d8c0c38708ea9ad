"""Why a player must turn the next flowers."""

from collections import Counter
from dataclasses import replace
from itertools import takewhile

from voicegame.core.messages import Listing, Msg, msg
from voicegame.games.base import Decision
from voicegame.games.talk import Scene, yes_no
from voicegame.games.zombee.public import Flower, Named, Scored, View


def flowers_in_a_row(view: View, seat: int) -> int:
    return min(len(view.hidden), len(list(takewhile(seat.__eq__, view.owed))))


def is_turning(scene: Scene[View], seat: int) -> bool:
    latest = scene.log[-1]
    return isinstance(latest, Flower) and latest.seat == seat


def lead_in(scene: Scene[View], decision: Decision) -> list[Msg]:
    if decision.kind != "flower":
        return []
    seat, count = decision.seat, flowers_in_a_row(scene.view, decision.seat)
    if scene.decision is None and count > 1:
        return [scene.players.about(seat, "zombee-turning", count=count, why=_why(scene, seat))]
    is_obvious = is_turning(scene, seat) if scene.decision else _has_just_been_told(scene)
    if is_obvious or scene.detail == "brief":
        return []
    if scene.decision and seat not in scene.players.humans:
        # On another's page no question follows, so the sentence must be whole.
        why = _why(replace(scene, decision=None), seat)
        return [scene.players.about(seat, "zombee-turning", count=count, why=why)]
    return [msg("zombee-because", why=_why(scene, seat))]


def _has_just_been_told(scene: Scene[View]) -> bool:
    """As for a question mark, or for the second of a roll's bees."""
    bees = scene.view.dice.count("bee")
    return isinstance(scene.log[-1], Named) or len(scene.view.owed) < bees


def _why(scene: Scene[View], seat: int) -> Listing:
    view, latest, players = scene.view, scene.log[-1], scene.players
    scored = next(event for event in reversed(scene.log) if isinstance(event, Scored))
    # The flowers are owed in the order of these dice, and a question mark takes its flower's place.
    dice = ("zombee",) * scored.dice.count("zombee") + ("bee",) * scored.dice.count("bee")
    owed_for = dice[len(dice) - len(view.owed) :][: flowers_in_a_row(view, seat)]
    reasons = []
    if isinstance(latest, Named):
        reasons.append(msg("zombee-for-question"))
        owed_for = owed_for[1:]
    is_spoken_to = scored.seat == players.you or (scored.seat == seat and bool(scene.decision))
    for face, count in Counter(owed_for).items():
        reasons.append(
            players.about(
                scored.seat,
                f"zombee-for-{face}",
                you=yes_no(is_spoken_to),
                count=count,
                all=yes_no(count == dice.count(face)),
            )
        )
    return Listing(reasons)
