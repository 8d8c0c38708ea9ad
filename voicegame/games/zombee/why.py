"""Why the last thing happened to a player."""

from collections import deque

from voicegame.core.messages import Msg
from voicegame.games.talk import Scene
from voicegame.games.zombee.public import Flower, Honey, HoneyFull, Named, Scored, View


def last_thing(scene: Scene[View], seat: int) -> list[Msg]:
    """A flower that is owed now comes first. Lost honey comes with the flower that cost it."""
    about, told = scene.players.about, list[Msg]()
    owed: deque[Msg] = deque()  # the reason for each flower that is still to be turned
    for event in scene.log:
        match event:
            case Scored():
                faces = (face for face in ("zombee", "bee") for die in event.dice if die == face)
                owed = deque(about(event.seat, f"zombee-why-{face}") for face in faces)
            case Flower():
                reason = owed.popleft()
                told = [reason] if event.seat == seat else told
            case Named():
                owed.appendleft(about(event.seat, "zombee-why-question"))
            case Honey() if event.seat == seat and not event.won:
                told = [*told, about(seat, "zombee-why-lost")]
            case Honey() | HoneyFull() if event.seat == seat:
                told = [about(seat, "zombee-why-earned", most=scene.view.most_drops)]
    is_to_turn = scene.decision and (scene.decision.seat, scene.decision.kind) == (seat, "flower")
    return [owed[0]] if is_to_turn else told
