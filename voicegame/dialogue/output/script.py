"""What a reply tells, in no language, so that each guest's page can word it for itself."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from voicegame.core.messages import Listing, Msg, Value
from voicegame.games.talk import yes_no


class Viewpoint(NamedTuple):
    seat: int | None  # who is "you"
    detail: str


@dataclass(frozen=True)
class Telling:
    messages_for: Callable[[Viewpoint], Sequence[Msg]]
    for_everyone: bool = False  # and not only for whoever asked


def telling_of(message: Msg, *, for_everyone: bool = False) -> Telling:
    return Telling(partial(_one_message, message), for_everyone)


def seen_from(seat: int | None, message: Msg) -> Msg:
    """The same message, in which this seat is "you" and no other is."""
    args = {name: _value_seen_from(seat, value) for name, value in message.args.items()}
    if "you" in args and message.seat is not None:
        args["you"] = yes_no(message.seat == seat)
    return replace(message, args=args)


def _one_message(message: Msg, viewpoint: Viewpoint) -> list[Msg]:
    if message.is_for_the_host or (message.is_a_flourish and viewpoint.detail == "brief"):
        return []
    return [seen_from(viewpoint.seat, message)]


def _value_seen_from(seat: int | None, value: Value) -> Value:
    if isinstance(value, Listing):
        return replace(value, items=[_value_seen_from(seat, item) for item in value.items])
    return seen_from(seat, value) if isinstance(value, Msg) else value
