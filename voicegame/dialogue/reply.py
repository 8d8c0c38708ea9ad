"""What the dialogue asks of the world after one input."""

from dataclasses import dataclass, field, replace

from msgspec import Struct

from voicegame.table.record import Entry
from voicegame.table.table import Snapshot


@dataclass(frozen=True)
class Line:
    text: str
    language: str


class SavedGame(Struct, frozen=True):
    id: str
    language: str
    table: Snapshot


@dataclass
class Reply:
    """To be carried out in this order."""

    save: SavedGame | None = None
    record: list[Entry] = field(default_factory=list)
    hush: bool = False
    wipe: bool = False  # bees that were shown before must leave the screen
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
            lines=self.lines + later.lines,
            discard=self.discard + later.discard,
        )
