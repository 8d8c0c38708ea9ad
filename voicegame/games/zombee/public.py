"""What everyone at a ZomBee table can know: the events and the view."""

from collections.abc import Sequence

from msgspec import Struct

from voicegame.games.base import Event
from voicegame.games.zombee.dice import Dice

FLOWERS = tuple(range(1, 15))
QUESTION_MARKS = 2
GREEN_TO_WIN = 2


class Deal(Event, frozen=True, tag="deal"):
    drops: int
    game_number: int


class Roll(Event, frozen=True, tag="roll"):
    recorded = ("seat", "rerolled", "dice")
    seat: int
    rerolled: Dice
    dice: Dice
    number: int


class Scored(Event, frozen=True, tag="scored"):
    """The rolling is over, and these seats owe a flower each."""

    seat: int
    dice: Dice
    rolls: int
    owed: tuple[int, ...]
    stuck: bool


class Honey(Event, frozen=True, tag="honey"):
    recorded = ("seat", "drops")
    seat: int
    drops: int
    won: bool


class HoneyFull(Event, frozen=True, tag="honey-full"):
    seat: int
    drops: int


class Flower(Event, frozen=True, tag="flower"):
    recorded = ("seat", "flower", "shows")
    seat: int
    flower: int
    shows: str


class Named(Event, frozen=True, tag="named"):
    seat: int
    named: int
    only_choice: bool


class Shuffled(Event, frozen=True, tag="shuffled"):
    pass


class Green(Event, frozen=True, tag="green"):
    recorded = ("seat", "drops")
    seat: int
    drops: int


class View(Struct, frozen=True):
    active: int
    drops: tuple[int, ...]
    most_drops: int
    green: tuple[int, ...] | None  # only in a tournament
    die: tuple[str, ...]
    yellow_for_everyone: bool
    dice: Dice
    rolls: int
    set_aside: Dice
    hidden: tuple[int, ...]
    hidden_questions: int
    owed: tuple[int, ...]


def seats_after(seat: int, drops: Sequence[int]) -> list[int]:
    """The other seats that are still in, clockwise."""
    around = ((seat + step) % len(drops) for step in range(1, len(drops)))
    return [other for other in around if drops[other]]


def flowers_owed(
    dice: Dice, active: int, drops: Sequence[int], yellow_for_everyone: bool
) -> tuple[int, ...]:
    ring = [active] * yellow_for_everyone + seats_after(active, drops)
    for_bees = (ring[index % len(ring)] for index in range(dice.count("bee")))
    return (active,) * dice.count("zombee") + tuple(for_bees)
