"""What a player does: types a line, presses a key or speaks."""

import math
from dataclasses import dataclass, field
from enum import Enum, auto

from voicegame.core.commands import Command
from voicegame.core.meaning import Meaning

LINE_LIMIT = 500  # characters
ROOM = 0  # the microphone and the keyboard; each guest in a browser has a higher number


class Certainty(Enum):
    SURE = auto()
    DOUBTFUL = auto()  # worth a question, but not enough to act on


class KeyUse(Enum):
    """What the keyboard is for just now."""

    LINE = auto()
    LINE_OR_ARROWS = auto()  # in a menu, the arrows move while the line is empty
    SINGLE = auto()  # each key acts at once


class NamedKey(Enum):
    ENTER = auto()
    ESCAPE = auto()
    BACKSPACE = auto()
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()


@dataclass(frozen=True, kw_only=True)
class Input:
    sender: int = ROOM  # the number of a participant in the conversation
    certainty: Certainty = Certainty.SURE
    over_speech: bool = False  # the game was speaking when it began
    is_stale: bool = False  # it comes from a page that still showed an earlier question


@dataclass(frozen=True)
class Typed(Input):
    text: str


@dataclass(frozen=True)
class Key(Input):
    """A key with one meaning, such as F1, or a tap on a page."""

    command: Command


@dataclass(frozen=True)
class Pressed(Input):
    """A key that needs no Enter, and whose meaning depends on the question."""

    key: str | NamedKey


@dataclass(frozen=True, kw_only=True)
class _FromTheListener(Input):
    text: str
    language: str
    question_number: int  # of the question that was open when it began
    seconds: float = 0.0  # from its beginning until it was reported
    quiet_before: float = math.inf  # seconds since any voice had last sounded
    frames: bytes = field(default=b"", repr=False)  # of a good take, if the question wants them


@dataclass(frozen=True, kw_only=True)
class Spoken(_FromTheListener):
    """Speech, already understood by the listener, which needs the meaning to judge the sound."""

    meaning: Meaning
    began_at: float  # seconds, on the listener's clock
    ended_at: float
    before_the_question: bool = False  # had been put
    rivals: tuple[Command, ...] = ()  # other readings, when they are the only reason for doubt


@dataclass(frozen=True, kw_only=True)
class Missed(_FromTheListener):
    """Somebody tried to answer, and it did not come through."""

    broke_off: bool = False  # the listener stopped waiting for the rest of it
