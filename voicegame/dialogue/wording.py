"""Puts messages into words, with variety."""

from collections import Counter

from voicegame.core.messages import Msg, Value
from voicegame.dialogue.context import Context
from voicegame.dialogue.reply import Audience, Gist, Line, PictureRow
from voicegame.games.talk import Row
from voicegame.table.seats import printable


class Wording:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._times_told = Counter[tuple[str, str]]()

    def line(self, message: Msg, audience: Audience) -> Line:
        """Each telling of a message takes its next wording."""
        variant = self._times_told[audience.language, message.id]
        self._times_told[audience.language, message.id] += 1
        messages = self._context.locales[audience.language].messages
        if self._context.keys_act_at_once and message.form in ("", "full"):
            is_for_keys = self.has_form(message, "keys", audience.language)
            # A question that has been answered well needs no more telling of its keys.
            is_due = message.form or not self.has_form(message, "prompt", audience.language)
            message = message.as_form("keys") if is_for_keys and is_due else message
        text = messages.render(message, self._context.settings.detail, variant)
        aloud = self.text(message.aloud, audience.language) if message.aloud else None
        aloud = "" if message.is_only_printed else aloud
        return Line(printable(text), audience, message.cues, message.is_slow, aloud, message)

    def ahead(self, message: Msg, language: str) -> Line:
        """The line that telling it next would give, without counting as a telling."""
        line = self.line(message, Audience(language))
        self._times_told[language, message.id] -= 1
        return line

    def text(self, value: Value, language: str) -> str:
        """Always the first wording, as prompts and pictures need."""
        text = self._context.locales[language].text(value) if isinstance(value, Msg) else str(value)
        return printable(text)

    def has_form(self, message: Msg, form: str, language: str) -> bool:
        return form in self._context.locales[language].messages.forms(message.id)

    def gist(self, message: Msg, language: str) -> Gist:
        return Gist(self.text(message, language), self.text(message.as_form("short"), language))

    def picture_row(self, row: Row, language: str) -> PictureRow:
        cells = [(self.text(cell.text, language), cell.colour) for cell in row.cells]
        return PictureRow(self.text(row.label, language), cells)
