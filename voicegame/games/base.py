"""What every game's rules are made of."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Protocol, TypeAlias, TypeVar

from msgspec import Struct

from voicegame.games.chance import Chance

# A hive, flower or seat by number, or the faces of the dice to pick up.
Choice: TypeAlias = int | tuple[str, ...]
NOTHING: tuple[str, ...] = ()

State = TypeVar("State")
View = TypeVar("View", covariant=True)


class Event(Struct, frozen=True, tag_field="event"):
    """Something that the whole table saw. Tags and field names are part of the save format."""

    # The fields that go into the game record; an event with none stays out of it.
    recorded: ClassVar[tuple[str, ...]] = ()


class End(Event, frozen=True, tag="end"):
    recorded = ("winners",)
    winners: tuple[int, ...]


class Decision(Struct, frozen=True):
    """Who must choose now, which is not always the seat whose turn it is."""

    seat: int
    kind: str
    options: tuple[Choice, ...]

    @property
    def numbers(self) -> list[int]:
        return [option for option in self.options if isinstance(option, int)]


@dataclass(frozen=True)
class HouseRule:
    """`values` lists every legal value, the default first. A mix is numbers joined by commas."""

    name: str
    values: tuple[str, ...]

    @classmethod
    def mix(cls, name: str, default: str, mixes: list[tuple[int, ...]]) -> "HouseRule":
        others = (",".join(map(str, mix)) for mix in mixes)
        return cls(name, tuple(dict.fromkeys((default, *others))))

    @property
    def default(self) -> str:
        return self.values[0]

    @property
    def is_mix(self) -> bool:
        return "," in self.default


def counts_in(mix: str) -> tuple[int, ...]:
    return tuple(int(part) for part in mix.split(","))


class Rules(Protocol[State, View]):
    """Pure functions over a frozen state. `apply` takes only an option of `decision`."""

    def start(
        self, seats: int, first: int, house: Mapping[str, str], chance: Chance
    ) -> tuple[State, list[Event]]: ...

    def decision(self, state: State) -> Decision | None: ...

    def apply(self, state: State, choice: Choice, chance: Chance) -> tuple[State, list[Event]]: ...

    def view(self, state: State) -> View: ...


class SolutionStore(Protocol):
    """Keeps numbers that took long to work out. It may lose them at any time."""

    def load(self, key: str) -> list[float] | None: ...

    def save(self, key: str, values: list[float]) -> None: ...
