"""What makes a position in Bee Alert exciting. It never names a colour."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

from voicegame.core.messages import Msg
from voicegame.games.base import End, Event
from voicegame.games.bee_alert.public import HIVES_TO_WIN, Card, HiveMove, Lift, View
from voicegame.games.talk import Scene, remark

STREAKS = (3, 5)
FAR_BEHIND, VERY_FAR_BEHIND = 2, 3  # hives


def moments(scene: Scene[View], since: int) -> list[Msg]:
    order = ("bee-comeback", "bee-match-point", "bee-steal-returned", "bee-streak")
    found = [m for at in reversed(range(since, len(scene.log))) for m in _moments_at(scene, at)]
    return [*sorted(found, key=lambda moment: order.index(moment.id)), *_remark(scene, since)]


def recap(scene: Scene[View]) -> list[Msg]:
    end = scene.log[-1]
    if not isinstance(end, End) or len(end.winners) > 1:
        return []
    (winner,) = end.winners
    if (behind := _furthest_behind(scene.log, winner)) >= VERY_FAR_BEHIND:
        return [scene.players.about(winner, "bee-recap-comeback", count=behind)]
    finds = _finds(scene.log, winner)
    if not any(finds):
        return []
    return [scene.players.about(winner, "bee-recap", found=sum(finds), count=len(finds))]


def _remark(scene: Scene[View], since: int) -> list[Msg]:
    """Only straight after the bot's own lift, or it would seem to be about somebody else."""
    for event in reversed(scene.log[since:]):
        if isinstance(event, Lift):
            return remark(scene, event.seat, "glad" if event.bee == event.wanted else "sad")
        if isinstance(event, Card) and event is not scene.log[-1]:
            break
    return []


def _moments_at(scene: Scene[View], at: int) -> Iterator[Msg]:
    """Only what still holds, since other moves may have followed."""
    event, before, about = scene.log[at], scene.log[:at], scene.players.about
    held = [len(scene.view.hives_of(seat)) for seat in range(scene.view.seats)]
    if isinstance(event, Lift):
        streak = len(list(takewhile(bool, reversed(_finds(scene.log, event.seat)))))
        if streak in STREAKS:
            yield about(event.seat, "bee-streak", count=streak)
    if not isinstance(event, HiveMove) or event.to is None or held[event.to] != event.held:
        return
    seat, victim = event.to, event.was.owner
    best_other = max(count for other, count in enumerate(held) if other != seat)
    if held[seat] == HIVES_TO_WIN - 1 > best_other and _deficits(before, seat)[-1] == 0:
        since_leading = takewhile(lambda behind: behind >= 0, reversed(_deficits(before, seat)))
        if max(since_leading) >= FAR_BEHIND:
            yield about(seat, "bee-comeback")
    if held[seat] == HIVES_TO_WIN - 1:
        yield about(seat, "bee-match-point")
    steals = [(e.to, e.was.owner) for e in before if isinstance(e, HiveMove) and _is_a_steal(e)]
    if victim is not None and steals[-1:] == [(victim, seat)]:
        other_you = scene.players.is_you(victim)
        yield about(
            seat, "bee-steal-returned", other=scene.players.names[victim], other_you=other_you
        )


def _is_a_steal(move: HiveMove) -> bool:
    return move.to is not None and move.was.owner is not None


def _finds(log: Sequence[Event], seat: int) -> list[bool]:
    return [e.bee == e.wanted for e in log if isinstance(e, Lift) and e.seat == seat]


def _furthest_behind(log: Sequence[Event], seat: int) -> int:
    return max(_deficits(log, seat))


def _deficits(log: Sequence[Event], seat: int) -> list[int]:
    """How many more hives the best of the others held, at the start and after each move."""
    owners: dict[int, int | None] = {}
    deficits = [0]
    for move in (event for event in log if isinstance(event, HiveMove)):
        owners[move.hive] = move.to
        held = Counter(owner for owner in owners.values() if owner is not None)
        own = held.pop(seat, 0)
        deficits.append(max(held.values(), default=0) - own)
    return deficits
