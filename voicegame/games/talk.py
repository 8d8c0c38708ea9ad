"""What a game gives the dialogue, so that the dialogue need name no game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby
from typing import Generic, Literal, NamedTuple, Protocol, TypeVar

from voicegame.core.commands import Command, Verb
from voicegame.core.messages import Listing, Msg, Value, msg
from voicegame.games.base import Choice, Decision, Event
from voicegame.games.chance import Chance

View = TypeVar("View")


@dataclass(frozen=True)
class Players:
    """What to call each seat. A lone person who gave no name is `you`."""

    names: tuple[Value, ...]
    humans: frozenset[int]
    you: int | None
    little: frozenset[int] = frozenset()
    followed: frozenset[int] = frozenset()  # other people, whose steps a page tells as they come

    def about(self, seat: int, message_id: str, /, **args: Value) -> Msg:
        who: dict[str, Value] = {"name": self.names[seat], "you": self.is_you(seat)}
        return Msg(message_id, who | args, seat=seat)

    def is_you(self, seat: int | None) -> str:
        return yes_no(seat is not None and seat == self.you)

    def numbered(self, seats: Sequence[int]) -> Listing:
        """For a prompt that asks for a seat's digit."""
        entries = [msg("seat-numbered", number=seat + 1, name=self.names[seat]) for seat in seats]
        return Listing(entries, "comma")

    def listing(self, seats: Sequence[int]) -> Listing:
        return Listing([self.about(seat, "seat-in-list") for seat in seats])


@dataclass(frozen=True)
class Scene(Generic[View]):
    """All that may be talked about: the public view and the events that everyone saw."""

    view: View
    decision: Decision | None
    log: Sequence[Event]
    last_human_move: int  # where in the log that move's events begin
    players: Players
    detail: str
    hints: bool
    may_look_again: bool = False  # after a break or a newcomer, until a person moves


class Manner(Enum):
    AT_ONCE = auto()
    ASK_FIRST = auto()  # it is not quite what was asked for
    AS_ADVICE = auto()  # the coach's, to be played on "do it"
    FOR_EVERYONE = auto()  # and again for each seat that is asked the same next
    ALL_THAT_ARE_OWED = auto()  # and then by chance, for as long as this seat is asked the same


@dataclass(frozen=True)
class Move:
    """A legal choice. `reason` says why it differs from what was asked for."""

    choice: Choice
    reason: Msg | None = None
    manner: Manner = Manner.AT_ONCE
    then: tuple[Choice, ...] = ()  # each for as long as this seat is asked the same
    may_be_a_remark: bool = False  # on what the game has just said, which held the same number


@dataclass(frozen=True)
class Answer:
    """Information, which costs nothing."""

    messages: Sequence[Msg]
    in_passing: bool = False  # the question is not asked again, and "repeat" skips this


class PlainCommand(NamedTuple):
    text: str  # the same for all commands that do the same, as `voicegame hear` prints it
    possible: bool


class Cell(NamedTuple):
    """Black text on `colour`, which needs a contrast of 7 to 1; or plain text."""

    text: Value
    colour: str = ""


@dataclass(frozen=True)
class Row:
    """One row of the table's picture."""

    label: Value
    cells: Sequence[Cell]


class Shortcut(NamedTuple):
    """A button on a guest's page. `icon` names one of the page's drawings."""

    label: Value
    command: Command
    icon: str = ""
    is_off: bool = False  # it stays in its place, but would do nothing


@dataclass(frozen=True)
class Lesson:
    """One step of a tutorial."""

    id: str  # of its question
    kind: str  # of decision
    accepts: Callable[[Command], bool]
    numbers: tuple[int, ...] = ()  # to choose from, where some have two digits
    picking: "Picking | None" = None
    shortcuts: tuple[Shortcut, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Picking:
    """A decision that picks from a row of things, such as the dice to keep, by digit or letter."""

    size: int
    letters: Mapping[str, Msg]  # by kind of thing, as the prompt shows it
    by_kinds: Callable[[Sequence[str]], Command]
    by_positions: Callable[[Sequence[int]], Command]
    tell: Callable[[int, Sequence[int]], Msg]  # the position just pressed, and all that are picked
    # For a command whose key might have been meant as a thing's letter.
    warnings: Mapping[Verb, Msg]
    finish: Msg | None = None  # the label of the button that acts on what is picked
    # The positions that this button would then change.
    affected: Callable[[Sequence[int]], Sequence[int]] = lambda picked: ()


class Refusal(Exception):
    """Understood, but not possible. With no reasons, the command has no meaning just now."""

    def __init__(self, *reasons: Msg) -> None:
        super().__init__(*reasons)
        self.reasons = reasons


class Talk(Protocol[View]):
    def narrate(self, scene: Scene[View], events: Sequence[Event]) -> list[Msg]:
        """Tell events as they happen."""

    def recall(self, scene: Scene[View], since: int) -> list[Msg]:
        """Tell the log again from `since`, less what must not be told twice."""

    def catch_up(self, scene: Scene[View]) -> list[Msg]:
        """Where things stand, for a table that comes back to a saved game."""

    def question(self, scene: Scene[View], decision: Decision) -> Msg: ...

    def check(self, scene: Scene[View], decision: Decision, choice: Choice) -> Msg:
        """A yes-or-no question that offers one choice."""

    def expected(self, kind: str) -> tuple[Verb, ...]:
        """The verbs that answer this kind of decision."""

    def numbers_to_say(self, scene: Scene[View], decision: Decision) -> tuple[int, ...]:
        """The choices that have a number, by the number that a player would say."""

    def topics(self, view: View) -> tuple[str, ...]:
        """Phrase files beside the game's own that apply under these house rules."""

    def picture(self, scene: Scene[View]) -> list[Row]: ...

    def one_line(self, scene: Scene[View]) -> list[Msg]:
        """The table for a braille line, in ever shorter forms."""

    def tally(self, log: Sequence[Event], seat: int) -> dict[str, int]:
        """What one game adds to a player's statistics. The keys are stored, so never change."""

    def tell_tallies(self, tallies: Mapping[str, int]) -> list[Msg]: ...

    def interpret(self, scene: Scene[View], command: Command) -> Move | Answer:
        """What a command means now, or a Refusal."""

    def interpret_unseen(self, command: Command) -> PlainCommand:
        """What a command would mean on a typical turn, with no table to look at."""

    def hides_the_past(self, scene: Scene[View]) -> bool:
        """Whether what was shown before a person's move must leave the screen."""


def remark(scene: Scene[View], seat: int, mood: Literal["glad", "sad"]) -> list[Msg]:
    """What a bot might say. The host gives it the words of the bot's character."""
    is_a_bot = seat not in scene.players.humans
    return [scene.players.about(seat, f"bot-remark-{mood}")] if is_a_bot else []


def blind_choice(log: Sequence[Event], options: Sequence[Choice]) -> Choice:
    """Where one choice is as good as another, so that this chance need be no secret."""
    return Chance(f"{len(log)}").pick(options)


def leading(players: Players, scores: Sequence[int], best: Msg) -> Msg:
    """Who has the highest score, which `best` puts into words."""
    seats = [seat for seat, score in enumerate(scores) if score == max(scores)]
    if len(seats) == 1:
        return players.about(seats[0], "leader", score=best)
    return msg("leaders", names=players.listing(seats), score=best)


def yes_no(fact: bool) -> str:
    """Fluent selects on strings and numbers only."""
    return "yes" if fact else "no"


def numbers(values: Sequence[int]) -> Listing:
    return Listing([msg("number", n=value) for value in values])


def runs_in(values: Sequence[int]) -> list[list[int]]:
    grouped = groupby(enumerate(values), lambda pair: pair[1] - pair[0])
    return [[value for _, value in pairs] for _, pairs in grouped]


def number_runs(values: Sequence[int]) -> Listing:
    """Ascending numbers, with three or more in a row told as a range."""
    items = []
    for run in runs_in(values):
        if len(run) > 2:
            items.append(msg("number-run", low=run[0], high=run[-1]))
        else:
            items += (msg("number", n=value) for value in run)
    return Listing(items)


def number_choices(values: Sequence[int]) -> Listing:
    return Listing(numbers(values).items, "or")


def gist_of_the_end(players: Players, winners: Sequence[int]) -> Msg:
    return players.about(winners[0], "gist-wins") if len(winners) == 1 else msg("gist-draw")


def gist_of_scores(players: Players, scores: Sequence[int]) -> list[Msg]:
    return [players.about(seat, "gist-score", count=score) for seat, score in enumerate(scores)]
