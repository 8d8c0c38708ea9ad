"""The lines of the game record."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from voicegame.games.base import Event
from voicegame.table.seats import Setup

RECORD_FORMAT = 1
Entry: TypeAlias = dict[str, Any]


def start_entry(setup: Setup) -> Entry:
    """The record is data, the same in every language, so a nameless seat is not translated."""
    names = [seat.name or f"Player {number}" for number, seat in enumerate(setup.seats, 1)]
    return {
        "event": "start",
        "format": RECORD_FORMAT,
        "game": setup.game,
        "players": names,
        "first": setup.first,
        "rules": setup.rules,
    }


def ask_entry(seat: int, kind: str) -> Entry:
    return {"event": "ask", "seat": seat, "for": kind}


def undo_entry(seat: int, back: int) -> Entry:
    return {"event": "undo", "seat": seat, "back": back}


def event_entries(events: Iterable[Event]) -> list[Entry]:
    return [
        {"event": event.__struct_config__.tag} | {k: getattr(event, k) for k in event.recorded}
        for event in events
        if event.recorded
    ]
