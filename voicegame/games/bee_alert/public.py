"""What everyone at a Bee Alert table can know: the events and the view."""

from collections.abc import Sequence

from msgspec import Struct

from voicegame.games.base import Event

COLOURS = ("red", "orange", "yellow", "green", "blue", "purple")
HIVES = (1, 2, 3, 4, 5, 6)
HIVES_TO_WIN = 4


class Place(Struct, frozen=True):
    """Where a hive stands: a slot in the middle, or a position in its owner's row, from 1."""

    owner: int | None
    position: int


class Bees(Event, frozen=True, tag="bees"):
    recorded = ("hives",)
    hives: tuple[str, ...]


class Covered(Event, frozen=True, tag="covered"):
    pass


class Card(Event, frozen=True, tag="card"):
    recorded = ("seat", "card")
    seat: int
    card: str
    left: int


class Lift(Event, frozen=True, tag="lift"):
    recorded = ("seat", "hive", "bee")
    seat: int
    hive: int
    bee: str
    wanted: str
    place: Place


class HiveMove(Event, frozen=True, tag="move"):
    """`seat` moved the hive because of `card`, and now holds `held` hives."""

    recorded = ("hive", "to")
    hive: int
    to: int | None
    seat: int
    was: Place
    now: Place
    card: str
    held: int
    only_choice: bool


class NothingToLose(Event, frozen=True, tag="nothing-to-lose"):
    seat: int


class AnotherTurn(Event, frozen=True, tag="another-turn"):
    seat: int


class View(Struct, frozen=True):
    seats: int
    active: int
    places: tuple[Place, ...]  # by hive
    card: str | None  # none while the bees are being memorised
    cards_left: int
    open_history: bool
    moving: bool  # hives are known by their places, not their numbers

    def hives_of(self, owner: int | None) -> tuple[int, ...]:
        """In the order in which they are told."""
        hives = hives_of(self.places, owner)
        return tuple(sorted(hives, key=lambda h: self.place(h).position)) if self.moving else hives

    def place(self, hive: int) -> Place:
        return self.places[hive - 1]


def hives_of(places: Sequence[Place], owner: int | None) -> tuple[int, ...]:
    # A list is quicker than a generator here, and every move of a simulation asks.
    return tuple([hive for hive in HIVES if places[hive - 1].owner == owner])


def after_a_move(places: Sequence[Place], was: Place, now: Place) -> tuple[Place, ...]:
    """The row that the hive has left closes up."""

    def closed_up(place: Place) -> Place:
        if was.owner is not None and place.owner == was.owner and place.position > was.position:
            return Place(place.owner, place.position - 1)
        return place

    return tuple(now if place == was else closed_up(place) for place in places)


def last_sightings(log: Sequence[Event]) -> dict[int, tuple[str, int]]:
    """For each hive in order, the bee last seen under it and how many cards ago that was."""
    seen: dict[int, tuple[str, int]] = {}
    cards_ago = 0
    for event in reversed(log):
        # Several times as quick as isinstance, and bots read the log at every lift.
        if type(event) is Card:
            cards_ago += 1
        elif type(event) is Lift and event.hive not in seen:
            seen[event.hive] = (event.bee, cards_ago)
            if len(seen) == len(HIVES):
                break
        elif type(event) is Bees:
            return {
                hive: seen.get(hive, (bee, cards_ago))
                for hive, bee in zip(HIVES, event.hives, strict=True)
            }
    return dict(sorted(seen.items()))
