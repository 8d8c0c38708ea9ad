"""Putting messages into words, with Fluent."""

import re
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser, ast

from voicegame.core.messages import Listing, Msg, Value, msg
from voicegame.language.files import read_locale_text
from voicegame.language.fluent_files import is_a_copy

FUNCTIONS = frozenset({"WORDS", "CAP", "NUMBER"})
# Without one of these attributes, the message's own value is used rather than English.
OPTIONAL_FORMS = (
    "alt",
    "brief",
    "full",
    "aside",
    "lead",
    "short",
    "keys",
    "little",
    "suspense",
    "button",
)
USED_DIRECTLY = {"seat-in-list", "number"}  # building blocks that the program also tells
ENTRY_START = re.compile(r"^(?=-?[a-zA-Z][\w-]* *=)", re.MULTILINE)
REFERENCE_LIMIT = 1000  # for putting one message into words
LONGEST_VALUE = 1000  # characters; Fluent refuses to put in a much longer one
# A new copy of a locale, as in a check, need not parse the same text again.
_parse_entry = lru_cache(maxsize=8192)(FluentParser(with_spans=False).parse)


class TooManyReferences(ValueError):
    """A message loops, or grows without bound. Fluent reports a ValueError like its own errors."""


class _Count(threading.local):
    references = 0


class _Bundle(FluentBundle):
    """Parses each message when it is first used, since parsing them all would delay the greeting.

    It also counts references: Fluent's own limits miss a message that is one placeable, and calls
    through WORDS.
    """

    count = _Count()
    _unparsed: dict[str, list[str]]
    _written: dict[str, ast.Message]

    def read(self, paths: Iterable[Path]) -> None:
        self._unparsed, self._written = {}, {}
        for path in paths:
            for source in ENTRY_START.split(read_locale_text(path))[1:]:
                self._unparsed.setdefault(source.partition("=")[0].strip(), []).append(source)

    def has_message(self, message_id: str) -> bool:
        self._parse(message_id)
        return super().has_message(message_id)

    def as_written(self, message_id: str) -> ast.Message | None:
        self._parse(message_id)
        return self._written.get(message_id)

    def _lookup(self, entry_id: str, term: bool = False) -> Any:
        self.count.references += 1
        if self.count.references > REFERENCE_LIMIT:
            raise TooManyReferences(entry_id)
        self._parse(f"-{entry_id}" if term else entry_id)
        return super()._lookup(entry_id, term)

    def _parse(self, name: str) -> None:
        for source in self._unparsed.get(name, ()):
            with suppress(RecursionError):  # nested too deep, which `locales check` reports
                self.add_resource(resource := _parse_entry(source))
                if isinstance(entry := resource.body[0], ast.Message):
                    self._written.setdefault(name, entry)
        self._unparsed.pop(name, None)


class Messages:
    """A message's attributes are its other wordings: `.brief`, `.full`, `.alt1`, `.alt2`, …"""

    def __init__(
        self,
        tag: str,
        folder: Path,
        fallback: "Callable[[], Messages] | None",
        *,
        may_hold_copies: bool = False,
    ) -> None:
        self._fallback = fallback
        self._may_hold_copies = may_hold_copies
        self.is_translated = cache(self._is_translated)
        functions: dict[str, Any] = {
            "WORDS": self._number_in_words,
            "CAP": capitalised,
        }
        plural_rules = [tag] if tag.replace("-", "").isalpha() else []
        self._bundle = _Bundle([*plural_rules, "en"], functions, use_isolating=False)
        self._bundle.read(sorted(folder.glob("*.ftl")))

    def has(self, message_id: str) -> bool:
        """In this language or in English. A game need not have every kind of message."""
        return self.is_translated(message_id) or bool(
            self._fallback and self._fallback().has(message_id)
        )

    def _is_translated(self, message_id: str) -> bool:
        """A message that is still a copy of English counts as missing."""
        own = self._bundle.as_written(message_id)
        if own is None or not (self._fallback and self._may_hold_copies):
            return own is not None
        original = self._fallback()._bundle.as_written(message_id)
        return not (original and is_a_copy(own, original))

    def forms(self, message_id: str) -> list[str]:
        """The attributes that have a wording of their own, here or in English."""
        english = self._fallback().forms(message_id) if self._fallback else []
        if not self.is_translated(message_id):
            return english
        needed = (form for form in english if not form.startswith(OPTIONAL_FORMS))
        return list(dict.fromkeys([*needed, *self._own_forms(message_id)]))

    def render(self, message: Msg, detail: str = "normal", variant: int = 0) -> str:
        return self.in_words(message, detail, variant)[0]

    def in_words(self, message: Msg, detail: str, variant: int) -> tuple[str, bool]:
        """With whether English stands in, as it does for what is missing or broken."""
        within = "short" if message.form == "short" else detail  # its parts are short as well
        args = {name: self._value(value, within) for name, value in message.args.items()}
        text, errors = self._try(Msg(message.id, dict(args), message.form), detail, variant)
        if not errors:
            return text, False
        if self._fallback is None:
            raise errors[0]
        return self._fallback().render(message, detail, variant), True

    def never_ends(self, message: Msg) -> bool:
        """Whether this message, whose variables are plain values, loops or grows without bound."""
        _, errors = self._try(message, "normal", 0)
        return any(isinstance(error, TooManyReferences | RecursionError) for error in errors)

    def _try(self, message: Msg, detail: str, variant: int) -> tuple[str, list[Exception]]:
        try:
            if self._lacks(message):
                return "", [KeyError(message.id)]
            self._bundle.count.references = 0
            if (pattern := self._pattern(message, detail, variant)) is None:
                return "", [KeyError(message.id)]
            text, errors = self._bundle.format_pattern(pattern, message.args)
        except RecursionError as error:
            return "", [error]
        return " ".join(str(text).split()), errors

    def _lacks(self, message: Msg) -> bool:
        if not self.is_translated(message.id):
            return True
        if not message.form or message.form in self._own_forms(message.id):
            return False
        return message.form in self.forms(message.id)

    def _own_forms(self, message_id: str) -> list[str]:
        self._bundle.count.references = 0
        return list(self._bundle.get_message(message_id).attributes)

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
        if isinstance(value, str) and len(value) > LONGEST_VALUE:
            return f"{value[:LONGEST_VALUE]}…"
        return value

    def _join(self, items: list[str], listing: Listing) -> str:
        if listing.joined_by == "none":
            return "".join(items)
        if listing.joined_by == "space" or len(items) < 2:
            return " ".join(items)
        text = items[0]
        for position, item in enumerate(items[1:], 2):
            joint = listing.joined_by if position == len(items) else "comma"
            text = self.render(msg(f"list-{joint}", before=text, after=item))
        return text

    def _number_in_words(self, number: int) -> str:
        """Not through `render`, so that its references count towards the calling message's."""
        if not self.is_translated("number") and self._fallback:
            return self._fallback()._number_in_words(number)
        pattern = self._pattern(msg("number"), "normal", 0)
        text, errors = self._bundle.format_pattern(pattern, {"n": int(number)})
        if errors:
            raise errors[0]
        return " ".join(str(text).split())


def capitalised(text: object) -> str:
    return str(text)[:1].upper() + str(text)[1:]
