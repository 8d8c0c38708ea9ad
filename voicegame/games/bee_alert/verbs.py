"""Bee Alert's own commands."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicegame.core.commands import Command, Verb

MINE, MIDDLE = "mine", "middle"


@dataclass(frozen=True)
class HiveCommand(Command):
    """Under `hives=moving`, `number` is a position in the row that `row` names."""

    row: str = ""  # MINE, MIDDLE, a player's number, or empty when none was named

    def arguments(self) -> list[str]:
        return [self.row, str(self.number)] if self.row else [str(self.number)]


def a_hive(verb: Verb, values: Sequence[str]) -> Command:
    *rows, number = values
    row = rows[0] if rows else ""
    if row not in ("", MINE, MIDDLE) and not row.isdecimal():
        raise ValueError(row)
    return HiveCommand(verb, int(number), row=row)


class BeeVerb(Verb):
    READY = "ready"
    ALL_READY = "all-ready"
    HIVE = "hive", a_hive
    LIFT = "lift", a_hive
    TAKE = "take", a_hive
    RETURN = "return", a_hive
    PEEK = "peek", a_hive
    COLOURS = "colours"
    CARD = "card"
    CARDS = "cards"
    ODDS = "odds"
    OWNER = "owner", a_hive
