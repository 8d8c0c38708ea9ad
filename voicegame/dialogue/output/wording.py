"""Puts messages into words, with variety."""

from collections import Counter

from voicegame.core.messages import Msg, Value
from voicegame.dialogue.output.reply import Gist, Line, PictureRow
from voicegame.games.talk import Row
from voicegame.language.locales import FALLBACK, Locales
from voicegame.table.seats import printable


class Wording:
    def __init__(self, locales: Locales) -> None:
        self._locales = locales
        self._times_told = Counter[tuple[str, str]]()

    def line(self, message: Msg, language: str, detail: str, *, single_keys: bool) -> Line:
        """Each telling of a message takes its next wording."""
        variant = self._times_told[language, message.id]
        self._times_told[language, message.id] += 1
        if (
            single_keys
            and message.form in ("", "full")
            and self.has_form(message, "keys", language)
        ):
            # A question that has been answered well needs no more telling of its keys.
            is_due = message.form or not self.has_form(message, "prompt", language)
            message = message.as_form("keys") if is_due else message
        text, is_english = self._locales[language].messages.in_words(message, detail, variant)
        language = FALLBACK if is_english else language  # so that an English voice reads it
        aloud = self.text(message.aloud, language) if message.aloud else None
        aloud = "" if message.is_only_printed else aloud
        return Line(printable(text), language, message.cues, message.is_slow, aloud, message)

    def ahead(self, message: Msg, language: str, detail: str) -> Line:
        """The line that telling it next would give, without counting as a telling."""
        line = self.line(message, language, detail, single_keys=False)
        self._times_told[language, message.id] -= 1
        return line

    def text(self, value: Value, language: str) -> str:
        """Always the first wording, as prompts and pictures need."""
        return printable(
            self._locales[language].text(value) if isinstance(value, Msg) else str(value)
        )

    def has_form(self, message: Msg, form: str, language: str) -> bool:
        return form in self._locales[language].messages.forms(message.id)

    def gist(self, message: Msg, language: str) -> Gist:
        return Gist(self.text(message, language), self.text(message.as_form("short"), language))

    def picture_row(self, row: Row, language: str) -> PictureRow:
        cells = [(self.text(cell.text, language), cell.colour) for cell in row.cells]
        return PictureRow(self.text(row.label, language), cells)


def as_a_label(question: str) -> str:
    return question.replace("¿", "").rstrip("?")
