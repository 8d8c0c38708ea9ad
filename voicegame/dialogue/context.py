"""What all stages of the dialogue share."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol

from voicegame.dialogue.reply import Line, PictureRow, Reply
from voicegame.games.talk import Row
from voicegame.language.locales import Locales
from voicegame.profile.saved_game import SavedGame
from voicegame.profile.settings import Output, Settings
from voicegame.profile.statistics import Statistics
from voicegame.table.seats import printable
from voicegame.words import Msg, Value


@dataclass(frozen=True)
class Voice:
    id: str
    name: str


class Shelf(Protocol):
    """What has been stored. Changes to it go through the Reply."""

    def new_id(self) -> str: ...

    def games(self) -> list[SavedGame]:
        """The latest first, less any that another running copy has open."""

    def statistics(self) -> Statistics: ...

    def take(self, save_id: str) -> SavedGame:
        """Open a game for play, or raise a Problem."""


@dataclass
class Context:
    locales: Locales
    settings: Settings
    language: str  # the table's
    seeds: Iterator[str]
    shelf: Shelf
    output: Output | None = "speech"  # as it is now, which a flag may have set
    may_listen: bool = True
    # What the devices turned out to offer.
    voices: dict[str, list[Voice]] = field(default_factory=dict)
    devices: dict[str, tuple[str, ...]] = field(default_factory=dict)  # "microphone", "speaker"
    can_speak: bool = False
    can_listen: bool = False
    saving_fails: bool = False

    def __post_init__(self) -> None:
        self.launch_language = self.language
        self.was_spoken = False  # whether the latest input came by voice
        self.addressed = self.language  # the language of whoever is being talked to
        self.reply = Reply()
        self._times_told = Counter[tuple[str, str]]()

    def tell(self, *messages: Msg) -> None:
        self.reply.lines += (self.line(message) for message in messages)

    def line(self, message: Msg, language: str | None = None) -> Line:
        """Each telling of a message takes its next wording."""
        language = language or self.addressed
        variant = self._times_told[language, message.id]
        self._times_told[language, message.id] += 1
        text = self.locales[language].messages.render(message, self.settings.detail, variant)
        return Line(printable(text), language, message.cues)

    def drawn(self, row: Row) -> PictureRow:
        def text(value: Value) -> str:
            return self.text(value) if isinstance(value, Msg) else str(value)

        return PictureRow(text(row.label), [(style, text(value)) for style, value in row.cells])

    def text(self, message: Msg, language: str | None = None) -> str:
        return printable(self.locales[language or self.addressed].text(message))
