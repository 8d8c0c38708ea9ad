"""What the dialogue asks of the world after one input."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from voicegame.profile.saved_game import SavedGame
from voicegame.profile.statistics import PlayerRecord
from voicegame.sounds import Cue
from voicegame.table.record import Entry


@dataclass(frozen=True)
class Audience:
    """Whom words are for: one seat, or with no seat everyone who has this language."""

    language: str
    seat: int | None = None


@dataclass(frozen=True)
class Line:
    text: str
    audience: Audience
    cues: tuple[Cue, ...] = ()

    @property
    def language(self) -> str:
        return self.audience.language


@dataclass(frozen=True)
class PictureRow:
    label: str
    cells: list[tuple[str, str]]  # the text, and its background colour if it has one


@dataclass
class Reply:
    """To be carried out in this order."""

    save: SavedGame | None = None
    record: list[Entry] = field(default_factory=list)
    results: list[PlayerRecord] = field(default_factory=list)  # of the saved game, if it is over
    think_ahead: Callable[[], object] | None = None  # for another thread
    hush: bool = False
    wipe: bool = False  # bees that were shown before must leave the screen
    picture: list[PictureRow] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    question: list[Line] = field(default_factory=list)
    prompt: str = ""
    prompt_says_it_all: bool = False
    discard: list[str] = field(default_factory=list)  # ids of saves that are done with
    bots_next: bool = False  # call `proceed` when the narration has been heard
    leave: bool = False

    def followed_by(self, later: "Reply") -> "Reply":
        """Two replies as one to show. Each has been stored already."""
        return replace(
            later,
            wipe=self.wipe,
            think_ahead=self.think_ahead,
            lines=self.lines + later.lines,
            discard=self.discard + later.discard,
        )
