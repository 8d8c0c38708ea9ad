"""What makes a position in ZomBee exciting, from what everyone has seen."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from voicegame.core.messages import Msg, msg
from voicegame.games.base import End, Event
from voicegame.games.talk import Scene, remark
from voicegame.games.zombee.public import Deal, Flower, Honey, View

FEW_FLOWERS = 3
LUCKY_EVERY = 8  # safe flowers in a row


def moments(scene: Scene[View], since: int) -> list[Msg]:
    view, recent = scene.view, scene.log[since:]
    turned = [event for event in recent if isinstance(event, Flower)]
    honey = [event for event in recent if isinstance(event, Honey)]
    found = []
    if len(view.hidden) <= FEW_FLOWERS < len(view.hidden) + len(turned):
        found.append(msg("zombee-last-flowers", count=len(view.hidden)))
    for change in honey[-1:]:
        found += _after_honey(scene, change)
    for seat in dict.fromkeys(flower.seat for flower in turned):
        before, now = _safe_run(scene.log[:since], seat), _safe_run(scene.log, seat)
        if now // LUCKY_EVERY > before // LUCKY_EVERY:
            found.append(scene.players.about(seat, "zombee-streak", count=now))
    # Any later, and a remark would seem to be about something else.
    for change in (event for event in recent[-2:] if isinstance(event, Honey)):
        found += remark(scene, change.seat, "glad" if change.won else "sad")
    return found


def recap(scene: Scene[View]) -> list[Msg]:
    end = scene.log[-1]
    shown = _shown_to(scene.log, end.winners[0]) if isinstance(end, End) else []
    if not (isinstance(end, End) and len(shown) > 1):
        return []
    met = shown.count("zombee")
    return [scene.players.about(end.winners[0], "zombee-recap", count=len(shown), met=met)]


def is_out(view: View, seat: int) -> bool:
    return not view.drops[seat]


def _after_honey(scene: Scene[View], change: Honey) -> Iterator[Msg]:
    drops, about = scene.view.drops, scene.players.about
    still_in = sorted((seat for seat, held in enumerate(drops) if held), key=drops.__getitem__)
    this_game = takewhile(lambda event: not isinstance(event, Deal), reversed(scene.log))
    if not any(event is change for event in this_game):
        return
    if change.won and change.drops == 2 == max(drops) and scene.view.green is None:
        yield about(change.seat, "zombee-comeback")
    elif not change.won and len(still_in) == 2 and drops[still_in[0]] == 1:
        if drops[still_in[1]] == 1:
            yield msg("zombee-sudden-death")
        else:
            yield about(still_in[1], "zombee-match-point")


def _shown_to(log: Sequence[Event], seat: int) -> list[str]:
    return [event.shows for event in log if isinstance(event, Flower) and event.seat == seat]


def _safe_run(log: Sequence[Event], seat: int) -> int:
    return len(list(takewhile("zombee".__ne__, reversed(_shown_to(log, seat)))))
