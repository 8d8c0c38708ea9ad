"""What the dialogue asks of the world after one input."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from voicegame.core.inputs import ROOM
from voicegame.core.messages import Msg
from voicegame.core.sounds import Cue
from voicegame.dialogue.output.script import Telling
from voicegame.profile.profile import Result
from voicegame.profile.saved_game import SavedGame
from voicegame.table.record import Entry


@dataclass(frozen=True)
class Line:
    text: str
    language: str
    cues: tuple[Cue, ...] = ()
    is_slow: bool = False
    aloud: str | None = None  # spoken in its place; empty if it is only printed
    message: Msg | None = field(default=None, compare=False)  # that it puts into words

    @property
    def spoken(self) -> str:
        return self.text if self.aloud is None else self.aloud


@dataclass(frozen=True)
class PictureRow:
    label: str
    cells: list[tuple[str, str]]  # the text, and its background colour if it has one


class Gist(NamedTuple):
    """One thing that has happened, in few enough cells for a braille line."""

    text: str
    short: str


class Purpose(Enum):
    GOES_ON = auto()
    INFORMS = auto()  # it answers the player's question, and the game's own still stands
    IN_PASSING = auto()  # the same, and the game's question is not shown again


@dataclass
class Reply:
    """To be carried out in this order."""

    sender: int = ROOM  # of the input that it answers
    is_private: bool = False  # it concerns only the guest who sent that
    mover: int | None = None  # the seat for which that input has moved
    asks_again: bool = False  # that guest's question is to be said again
    save: SavedGame | None = None
    record: list[Entry] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)  # of the saved game, if it is over
    think_ahead: Callable[[], object] | None = None  # for another thread
    hush: bool = False
    wipe: bool = False  # bees that were shown before must leave the screen
    picture: list[PictureRow] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    script: list[Telling] = field(default_factory=list)  # the same in no language, for guests
    gist: list[Gist] = field(default_factory=list)  # of the lines, what matters most first
    purpose: Purpose = Purpose.GOES_ON
    question: list[Line] = field(default_factory=list)  # for a voice or a pipe
    # A terminal shows the question as these two instead.
    lead: str = ""
    prompt: str = ""
    short_prompts: tuple[str, ...] = ()  # ever shorter, for braille
    foreseen: list[Line] = field(default_factory=list)  # how the next reply may begin
    discard: list[str] = field(default_factory=list)  # ids of saves that are done with
    bots_next: bool = False  # call `proceed` when the narration has been heard
    leave: bool = False

    def followed_by(self, later: "Reply") -> "Reply":
        """Two replies as one to show. Each has been stored already."""
        return replace(
            later,
            sender=self.sender,
            wipe=self.wipe,
            think_ahead=self.think_ahead,
            lines=self.lines + later.lines,
            script=self.script + later.script,
            gist=later.gist or self.gist,
            discard=self.discard + later.discard,
        )
