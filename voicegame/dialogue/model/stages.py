"""The stages that a table passes through. Each is plain data, and has the table as `setup`."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, TypeAlias

from voicegame.games.base import Choice, Decision
from voicegame.games.catalogue import GAMES
from voicegame.games.game import AnyGame
from voicegame.games.talk import Scene
from voicegame.profile.saved_game import SavedGame
from voicegame.table.seats import Setup

NO_TABLE = Setup("", (), {})


class Part(Enum):
    """Of a table, in the order in which the set-up asks for them."""

    GAME = auto()
    PEOPLE = auto()
    MORE_PEOPLE = auto()  # whom a word like "kids" stands for
    SAME_PERSON = auto()  # whether a name means somebody who is spelt nearly so
    HELP = auto()  # whether a small child is to have it
    BOTS = auto()
    NAMES = auto()
    RULES = auto()
    FIRST = auto()
    START = auto()


@dataclass(frozen=True)
class Draft:
    """A table being set. Any answer may fill or change it; the question is whatever it lacks."""

    setup: Setup = NO_TABLE
    settled: frozenset[Part] = frozenset()  # of the people, the bots and who is first
    level: str = "normal"  # of bots that are still to come
    offers_last_table: bool = False
    is_read_back: bool = True  # before it begins; not again for a change that has just been told
    has_an_unnamed_group: bool = False
    seats_to_name: tuple[int, ...] = ()
    seats_to_offer_help: tuple[int, ...] = ()
    rules_to_ask: tuple[str, ...] = ()
    mix: tuple[int, ...] | None = None  # the numbers so far, for the first of those rules
    previous: "Draft | None" = None  # what "go back" returns to


@dataclass(frozen=True)
class FirstLaunch:
    """It asks who should speak and, beside a screen reader, how to listen."""

    setup: Setup  # as much as the command line has set
    asks_how_to_listen: bool


@dataclass(frozen=True)
class ResumeOffer:
    setup: Setup  # as much as the command line has set
    saved: SavedGame


@dataclass(frozen=True)
class Seated:
    """The table is set, and a practice is on offer. From here on each seat has its language."""

    setup: Setup
    first_language: str = ""  # where one has been asked for
    was_read_back: bool = False  # or else the game's opening says who plays


@dataclass(frozen=True, kw_only=True)
class Playing:
    """A game as far as everyone may see it, up to the offer of a rematch."""

    setup: Setup
    save_id: str
    scene: Scene[Any]  # it has a decision only while that waits for a person
    decision: Decision | None  # a bot's too
    asked_seat: int | None  # the person who is asked, or who last was
    last_moves: Mapping[int, int]  # for each person, where in the log their last move begins
    take_backs: int = 0
    settled_ahead: frozenset[int] = frozenset()  # seats that have answered a formality early
    misheard: frozenset[int] = frozenset()  # seats whose spoken move was taken back lately
    before: "Playing | None" = None  # just before the move that can be taken back
    last_choice: Choice | None = None  # which was that move
    is_reseated: bool = False  # since that move, so that "undo" may be about the seats
    undo_loses_the_day: bool = False  # a win would no longer count for the game of the day

    @property
    def game(self) -> AnyGame:
        return GAMES[self.setup.game]

    @property
    def only_bots_are_left(self) -> bool:
        people, view = self.scene.players.humans, self.scene.view
        return self.decision is not None and all(self.game.is_out(view, seat) for seat in people)


Stage: TypeAlias = FirstLaunch | ResumeOffer | Draft | Seated | Playing


@dataclass(frozen=True)
class Practice:
    """It lies over whichever stage the table is at."""

    game: str
    lesson: int = 0
