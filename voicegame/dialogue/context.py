"""What all stages of the dialogue share."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Protocol

from voicegame.dialogue.reply import Line, Reply, SavedGame
from voicegame.dialogue.settings import Settings
from voicegame.language.locales import Locales
from voicegame.table.seats import printable
from voicegame.words import Msg


@dataclass(frozen=True)
class Voice:
    id: str
    name: str


class Shelf(Protocol):
    """Where unfinished games wait. Saving and deleting go through the Reply."""

    def new_id(self) -> str: ...

    def games(self) -> list[SavedGame]:
        """The latest first, less any that another running copy has open."""

    def take(self, save_id: str) -> SavedGame:
        """Open a game for play, or raise a Problem."""


@dataclass
class Context:
    locales: Locales
    settings: Settings
    language: str  # the table's
    seeds: Iterator[str]
    shelf: Shelf
    # What the devices turned out to offer.
    voices: dict[str, list[Voice]] = field(default_factory=dict)
    devices: dict[str, tuple[str, ...]] = field(default_factory=dict)  # "microphone", "speaker"
    can_listen: bool = False
    saving_fails: bool = False

    def __post_init__(self) -> None:
        self.launch_language = self.language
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
        return Line(printable(text), language)

    def text(self, message: Msg, language: str | None = None) -> str:
        return printable(self.locales[language or self.addressed].text(message))
