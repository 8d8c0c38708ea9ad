"""What a player can ask for, in no language. Each game adds verbs of its own.

Phrase files give a command's values by position. A verb's reader names them, once, and raises
ValueError for values that the verb cannot take.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import NamedTuple, Self, TypeAlias

Reader: TypeAlias = Callable[["Verb", Sequence[str]], "Command"]
ON, OFF = "on", "off"
LEVELS = ("easy", "normal", "hard")
OLDEST_LITTLE = 6  # years; up to this age, help is offered


class Cost(IntEnum):
    """What it costs to do something that was not meant, and so when the game asks first."""

    NOTHING = auto()  # never asked about
    A_MOMENT = auto()  # these three are asked about if doubtful, and need ever clearer speech
    A_MOVE = auto()
    AN_INTERRUPTION = auto()
    LASTING = auto()  # asked about whenever it is spoken
    DATA = auto()  # always asked about, and only a plain yes will do


@dataclass(frozen=True)
class Command:
    verb: "Verb"
    number: int | None = None  # a count, or a seat, hive or flower from 1
    option: str = ""  # a value from a list, such as a game, a level or a language

    def __str__(self) -> str:
        return " ".join((self.verb.value, *self.arguments()))

    def arguments(self) -> list[str]:
        return [str(value) for value in (self.number, self.option) if value not in (None, "")]


@dataclass(frozen=True)
class ListCommand(Command):
    """A command that can name any number of things."""

    def with_those_of(self, other: "ListCommand") -> "ListCommand":
        raise NotImplementedError


class Presence(Enum):
    HERE = ""
    JOINS = "joins"
    GONE = "gone"


class Person(NamedTuple):
    """Somebody, and what has been said of them."""

    name: str  # empty for somebody like "my mum"
    language: str = ""  # empty if nothing was said
    little: bool | None = None
    bot: str = ""  # its level, where a typed list of seats has one
    is_young: bool = False  # by their age, so that help is to be offered
    presence: Presence = Presence.HERE
    seat: int | None = None  # from 1, if they have one already
    is_me: bool = False
    is_a_group: bool = False  # like "the kids", so that the game has to ask who they are

    def __str__(self) -> str:
        marks = ("little" * bool(self.little), "young" * self.is_young, self.presence.value)
        name = self.name or ("??" if self.is_a_group else "?")
        return ":".join(filter(None, (name, self.language, *marks, self.bot)))


@dataclass(frozen=True)
class Party(Command):
    """Who is playing."""

    people: tuple[Person, ...] = ()
    is_whole: bool = True  # or else whoever is not mentioned stays
    is_a_guess: bool = False  # the words may be no name at all
    says_more: bool = False  # than a bare list does
    changes_the_last_table: bool = False  # even if that is no longer on offer

    def arguments(self) -> list[str]:
        return list(map(str, self.people))


@dataclass(frozen=True)
class Naming(Command):
    """About somebody who is known by name, and may have no seat."""

    name: str = ""
    new_name: str = ""

    def arguments(self) -> list[str]:
        return [*super().arguments(), *filter(None, (self.name, self.new_name))]


@dataclass(frozen=True)
class WhyNot(Command):
    about: Command | None = None  # none for whatever was last refused

    def arguments(self) -> list[str]:
        return [str(self.about)] if self.about else []


def nothing(verb: "Verb", values: Sequence[str]) -> Command:
    return Command(verb)


def a_number(verb: "Verb", values: Sequence[str]) -> Command:
    number, *_ = values
    return Command(verb, number=int(number))


def perhaps_a_number(verb: "Verb", values: Sequence[str]) -> Command:
    return a_number(verb, values) if values else Command(verb)


def an_option(verb: "Verb", values: Sequence[str]) -> Command:
    option, *_ = values
    return Command(verb, option=option)


def perhaps_an_option(verb: "Verb", values: Sequence[str]) -> Command:
    return an_option(verb, values) if values else Command(verb)


def a_number_and_an_option(verb: "Verb", values: Sequence[str]) -> Command:
    number, option, *_ = values
    return Command(verb, number=int(number), option=option)


def a_number_and_perhaps_a_level(verb: "Verb", values: Sequence[str]) -> Command:
    number = next((value for value in values if value not in LEVELS), "")
    level = next((value for value in values if value in LEVELS), "")
    return Command(verb, number=int(number), option=level)


def an_age(verb: "Verb", values: Sequence[str]) -> Command:
    """The years are its option, since its number is a seat."""
    *seat, years = map(int, values)
    return Command(verb, number=seat[0] if seat else None, option=str(years))


def a_description(verb: "Verb", values: Sequence[str]) -> Command:
    """A relation, and perhaps a number to go by. Plain sums are done at once."""
    numbers = [int(value) for value in values if value.isdecimal()]
    (relation,) = (value for value in values if not value.isdecimal())
    match relation, numbers:
        case "after" | "before", [number]:
            return Command(Common.NUMBER, number + (1 if relation == "after" else -1))
        case "between", [one, other] if abs(one - other) == 2:
            return Command(Common.NUMBER, (one + other) // 2)
        case "after" | "before" | "between", _:
            raise ValueError(relation)
    return Command(verb, numbers[0] if numbers else None, relation)


def some_letters(verb: "Verb", values: Sequence[str]) -> Command:
    return Command(verb, option="".join(values))


def one_of(*options: str) -> Reader:
    def read(verb: "Verb", values: Sequence[str]) -> Command:
        command = an_option(verb, values)
        if command.option not in options:
            raise ValueError(command.option)
        return command

    return read


class Verb(Enum):
    """The base of all sets of verbs. A member's value is its name in the phrase files."""

    _reader: Reader

    def __new__(cls, name: str, reader: Reader = nothing) -> Self:
        verb = object.__new__(cls)
        verb._value_ = name
        verb._reader = reader
        return verb

    def read(self, values: Sequence[str]) -> Command:
        return self._reader(self, values)


class Common(Verb):
    """The verbs that belong to no one game."""

    # Answers.
    YES = "yes"
    NO = "no"
    SKIP = "skip"
    DO_IT = "do-it"
    UNDO = "undo"
    ANY = "any"  # leaves the choice to chance
    NEVER_MIND = "never-mind"
    NUMBER = "number", a_number
    PLAYER = "player", a_number
    DESCRIBED = "described", a_description  # a choice by relation, as in "steal from Oma"
    CHOICE = "choice", a_number  # a page's button, by its place among the question's choices

    # Steering the conversation.
    REPEAT = "repeat"
    PAUSE = "pause"
    CONTINUE = "continue"
    STOP = "stop"
    WAIT = "wait"
    QUIET = "quiet"
    EARLIER = "earlier"
    LATER = "later"
    START_LISTENING = "start-listening"
    STOP_LISTENING = "stop-listening"

    # Questions.
    HELP = "help"
    KEYS = "keys"
    COMMANDS = "commands"
    RULES = "rules"
    SCORE = "score"
    TABLE = "table"
    TURN = "turn"
    HISTORY = "history"
    ADVICE = "advice"
    STATISTICS = "statistics"
    REVIEW = "review"
    GOAL = "goal"
    LEADER = "leader"
    EXPLAIN = "explain", an_option
    WHY = "why"
    WHY_NOT = "why-not"
    WHAT_HEARD = "what-heard"
    WHAT_BOT_DID = "what-bot-did", perhaps_a_number
    FORGOT = "forgot"

    # Menus.
    MENU = "menu"
    SETTINGS = "settings"
    MENU_ITEM = "menu-item", an_option
    NEXT_ITEM = "next-item"
    PREVIOUS_ITEM = "previous-item"

    # Games and saves.
    TUTORIAL = "tutorial"
    SAVE = "save"
    SAVES = "saves"
    OPEN_SAVE = "open-save", a_number
    DELETE_SAVE = "delete-save", a_number
    NEW_GAME = "new-game"
    REMATCH = "rematch", perhaps_an_option  # another game for the same players
    OTHER_GAME = "other-game"
    QUIT = "quit"
    LADDER = "ladder", perhaps_an_option
    DAILY = "daily", perhaps_an_option
    YESTERDAYS = "yesterdays", perhaps_an_option  # the game of that day

    # People. A number is a seat.
    PROFILES = "profiles"
    RENAME = "rename", perhaps_a_number
    FORGET = "forget", perhaps_a_number
    LITTLE = "little", perhaps_a_number
    NOT_LITTLE = "not-little", perhaps_a_number
    LEAVE = "leave", perhaps_a_number
    GIVE_UP = "give-up", perhaps_a_number
    AGE = "age", an_age
    COME_BACK = "come-back", perhaps_a_number
    JOIN = "join", perhaps_a_number
    LEARN_VOICE = "learn-voice", perhaps_a_number
    FORGET_VOICE = "forget-voice", perhaps_a_number
    END_LESSON = "end-lesson"

    # Sharing the table with browsers.
    SHARE = "share"
    STOP_SHARING = "stop-sharing"
    FREE_SEAT = "free-seat", a_number

    # Setting a table.
    GAME = "game", an_option
    PEOPLE = "people", perhaps_a_number
    PARTY = "party"
    BOTS = "bots", a_number_and_perhaps_a_level
    FIRST = "first", perhaps_a_number
    WHO_STARTS = "who-starts"
    NAMES = "names"
    FIRST_NAME = "first-name", an_option
    SPELL = "spell"
    LETTERS = "letters", some_letters
    HOUSE_RULES = "house-rules"
    RULE = "rule", an_option
    LEVEL = "level", one_of(*LEVELS)
    SEAT_LANGUAGE = "seat-language", a_number_and_an_option
    IN_LANGUAGE = "in-language", an_option  # after a name, in a list of people
    START = "start"

    # Settings.
    FASTER = "faster"
    SLOWER = "slower"
    LOUDER = "louder"
    QUIETER = "quieter"
    EFFECTS_LOUDER = "effects-louder"
    EFFECTS_QUIETER = "effects-quieter"
    EFFECTS = "effects", one_of(ON, OFF)
    STEREO = "stereo", one_of(ON, OFF)
    HINTS = "hints", one_of(ON, OFF)
    TALK_OVER = "talk-over", one_of(ON, OFF)
    PATIENCE = "patience", one_of("more", "less")
    DETAIL = "detail", one_of("brief", "normal", "full")
    OUTPUT = "output", one_of("speech", "screen-reader", "text")
    LISTENING = "listening", one_of("always", "wake-word", "push-to-talk", "keyboard")
    AUTOMATIC = "automatic", an_option  # a kind of decision, which the game is to make
    BY_HAND = "by-hand", an_option
    NATURAL_VOICE = "natural-voice", one_of(ON, OFF)
    NEXT_VOICE = "next-voice"
    NEXT_MICROPHONE = "next-microphone"
    NEXT_SPEAKER = "next-speaker"
    SPEAK = "speak", an_option
    KEY_MODE = "key-mode", one_of("line", "single")
    CHANGE_KEY = "change-key"
    USUAL_KEYS = "usual-keys"
    BRAILLE = "braille", one_of(ON, OFF)
    BRAILLE_WIDTH = "braille-width", a_number
    RESET_SETTINGS = "reset-settings"
