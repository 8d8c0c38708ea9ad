"""Putting messages into words, with Fluent."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from voicegame.textfile import read_text
from voicegame.words import Listing, Msg, Value, msg

FUNCTIONS = frozenset({"WORDS", "CAP", "NUMBER"})


class Messages:
    """A message's attributes are its other wordings: `.brief`, `.full`, `.alt1`, `.alt2`, …"""

    def __init__(self, tag: str, folder: Path, fallback: "Callable[[], Messages] | None") -> None:
        self._fallback = fallback
        functions: dict[str, Any] = {
            "WORDS": self._number_in_words,
            "CAP": capitalised,
        }
        plural_rules = [tag] if tag.replace("-", "").isalpha() else []
        self._bundle = FluentBundle([*plural_rules, "en"], functions, use_isolating=False)
        parser = FluentParser(with_spans=False)
        for path in sorted(folder.glob("*.ftl")):
            self._bundle.add_resource(parser.parse(read_text(path)))

    def has(self, message_id: str) -> bool:
        return self._bundle.has_message(message_id)

    def forms(self, message_id: str) -> list[str]:
        if not self.has(message_id):
            return self._fallback().forms(message_id) if self._fallback else []
        return list(self._bundle.get_message(message_id).attributes)

    def render(self, message: Msg, detail: str = "normal", variant: int = 0) -> str:
        """A missing or broken message falls back to English; in English it is a bug."""
        errors: list[Exception] = [KeyError(message.id)]
        if self.has(message.id) and (pattern := self._pattern(message, detail, variant)):
            args = {name: self._value(value, detail) for name, value in message.args.items()}
            text, errors = self._bundle.format_pattern(pattern, args)
            if not errors:
                return " ".join(str(text).split())
        if self._fallback is None:
            raise errors[0]
        return self._fallback().render(message, detail, variant)

    def _pattern(self, message: Msg, detail: str, variant: int) -> Any:
        entry = self._bundle.get_message(message.id)
        for form in (message.form, detail):
            if form in entry.attributes:
                return entry.attributes[form]
        others = [pattern for form, pattern in entry.attributes.items() if form.startswith("alt")]
        return [entry.value, *others][variant % (len(others) + 1)]

    def _value(self, value: Value, detail: str) -> str | int:
        if isinstance(value, Msg):
            return self.render(value, detail)
        if isinstance(value, Listing):
            return self._join([str(self._value(item, detail)) for item in value.items], value)
        return value

    def _join(self, items: list[str], listing: Listing) -> str:
        if listing.joined_by == "space" or len(items) < 2:
            return " ".join(items)
        text = items[0]
        for position, item in enumerate(items[1:], 2):
            joint = listing.joined_by if position == len(items) else "comma"
            text = self.render(msg(f"list-{joint}", before=text, after=item))
        return text

    def _number_in_words(self, number: int) -> str:
        return self.render(msg("number", n=int(number)))


def capitalised(text: object) -> str:
    return str(text)[:1].upper() + str(text)[1:]
