"""The public view as it was after each event, worked out from the log."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from voicegame.games.base import Event
from voicegame.games.zombee.dice import without
from voicegame.games.zombee.public import (
    FLOWERS,
    QUESTION_MARKS,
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


def views_after(log: Sequence[Event], now: View) -> Iterator[View]:
    """`now` gives the house rules. A turn's dice lie there until the next player rolls."""
    view = replace(now, green=now.green and (0,) * len(now.green))
    for event in log:
        view = _after(view, event)
        yield view


def _after(view: View, event: Event) -> View:
    match event:
        case Deal():
            return replace(_after(view, Shuffled()), drops=(event.drops,) * len(view.drops))
        case Shuffled():
            return replace(view, hidden=FLOWERS, hidden_questions=QUESTION_MARKS, dice=(), owed=())
        case Roll():
            kept = without(view.dice, event.rerolled) if event.rerolled else ()
            return replace(
                view, active=event.seat, dice=event.dice, rolls=event.number, set_aside=kept
            )
        case Scored():
            return replace(view, owed=event.owed)
        case Honey():
            return replace(view, drops=_with(view.drops, event.seat, event.drops))
        case Green():
            return replace(view, green=_with(view.green or (), event.seat, event.drops))
        case Flower():
            return replace(
                view,
                hidden=tuple(flower for flower in view.hidden if flower != event.flower),
                hidden_questions=view.hidden_questions - (event.shows == "question"),
                owed=() if event.shows == "zombee" else view.owed[1:],
            )
        case Named():
            return replace(view, owed=(event.named, *view.owed))
    return view


def _with(counts: tuple[int, ...], seat: int, count: int) -> tuple[int, ...]:
    return (*counts[:seat], count, *counts[seat + 1 :])
