"""ZomBee's own commands."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from voicegame.core.commands import Command, ListCommand, Verb, a_number
from voicegame.games.zombee.dice import FACES, ordered

PLURALS = {f"{face}s": face for face in FACES}


class DiceGroup(NamedTuple):
    face: str
    wanted: int | None  # how many; None for all that show the face


@dataclass(frozen=True)
class DiceCommand(ListCommand):
    groups: tuple[DiceGroup, ...] = ()
    positions: tuple[int, ...] = ()  # from 1, in the order in which the dice are told

    def arguments(self) -> list[str]:
        """With no dice on the table, "the drops" can only be shown as one drop."""
        faces = ordered(face for face, wanted in self.groups for _ in range(wanted or 1))
        return [*faces, *map(str, self.positions)]

    def with_those_of(self, other: ListCommand) -> ListCommand:
        """A face that is named again is the same dice again."""
        assert isinstance(other, DiceCommand)
        faces = {group.face for group in self.groups}
        added = (group for group in other.groups if group.face not in faces)
        return replace(self, groups=(*self.groups, *added))


def some_dice(verb: Verb, values: Sequence[str]) -> Command:
    """A count comes before its face. With none, a singular is one die and a plural is all."""
    groups = []
    before = ""  # a count, or "all"
    for value in values:
        if value not in FACES and value not in PLURALS:
            if value != "all" and not value.isdecimal():
                raise ValueError(value)
            before = value
            continue
        face = PLURALS.get(value, value)
        if before.isdecimal():
            groups.append(DiceGroup(face, int(before)))
        else:
            groups.append(DiceGroup(face, None if before or value in PLURALS else 1))
        before = ""
    return DiceCommand(verb, groups=tuple(groups))


def dice_positions(verb: Verb, values: Sequence[str]) -> Command:
    return DiceCommand(verb, positions=tuple(int(digit) for digit in "".join(values)))


@dataclass(frozen=True)
class FlowerRun(Command):
    """From the flower `number` to the flower `last`."""

    last: int = 0

    def arguments(self) -> list[str]:
        return [str(self.number), str(self.last)]


def a_run(verb: Verb, values: Sequence[str]) -> Command:
    first, last = sorted(map(int, values))
    return FlowerRun(verb, first, last=last)


class ZomBeeVerb(Verb):
    ROLL = "roll", some_dice
    ROLL_ALL = "roll-all"
    KEEP = "keep", some_dice
    POSITIONS = "positions", dice_positions
    STAY = "stay"
    FLOWER = "flower", a_number
    FLOWER_RUN = "flower-run", a_run
    ANY_FLOWER = "any-flower"
    ALL_FLOWERS = "all-flowers"
    DICE = "dice"
    FLOWERS = "flowers"
    CARDS = "cards"  # there are none, but players of the other game ask
    ODDS = "odds"
