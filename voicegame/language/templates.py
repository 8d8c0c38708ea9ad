"""A locale's phrase files, compiled by hassil and held to a size."""

import logging
from collections.abc import Iterator, Mapping
from pathlib import Path

import hassil
from hassil import Sentence, SlotList, TextChunk, TextSlotList, TextSlotValue
from hassil.parser import ParseError

from voicegame.language.files import CommandPhrases, PhraseFile, read_toml
from voicegame.language.template_size import (
    EXPANSION_LIMIT,
    Circular,
    Measurer,
    TooComplex,
)
from voicegame.words import Problem

NAME_LIST = "name"  # filled with the seated players' names
DIGITS_LIST = "digits"  # any typed number; the recogniser knows no digits

# hassil warns of empty lists, and with no handler Python would print that.
logging.getLogger("hassil").addHandler(logging.NullHandler())


class Templates:
    """Rules and lists are shared by all files; a command belongs to its file's topic."""

    def __init__(self, folder: Path, languages: Mapping[str, str]) -> None:
        self.paths = {path.stem: path for path in sorted((folder / "phrases").glob("*.toml"))}
        self.files = {topic: read_toml(path, PhraseFile) for topic, path in self.paths.items()}
        self.rules: dict[str, Sentence] = {}
        values: dict[str, list[TextSlotValue]] = {NAME_LIST: [], DIGITS_LIST: []}
        values["language"] = [literal(name, tag) for tag, name in languages.items()]
        self._written: dict[int, tuple[str, str]] = {}  # id of an expression -> topic and text
        for topic, file in self.files.items():
            self.rules |= {name: self._parse(topic, text) for name, text in file.rules.items()}
            for name, entries in file.lists.items():
                values.setdefault(name, []).extend(
                    TextSlotValue(self._parse(topic, f"({text})").expression, value)
                    for value, text in entries.items()
                    if name != "language" or value in languages
                )
        self.lists: dict[str, SlotList] = {
            name: TextSlotList(name, entries) for name, entries in values.items()
        }
        self._measurer = Measurer(self.rules, values, unspoken_list=DIGITS_LIST)
        for topic, _, phrases in self.commands():
            for template in (*phrases.say, *phrases.also):
                self._check(topic, template, enumerated=template in phrases.say)

    def commands(self, *topics: str) -> Iterator[tuple[str, str, CommandPhrases]]:
        for topic in topics or self.files:
            for name, phrases in self.files.get(topic, PhraseFile()).commands.items():
                yield topic, name, phrases

    def expand(self, template: str, names: SlotList) -> list[str]:
        expression = hassil.parse_sentence(template).expression
        texts = hassil.sample_expression(expression, {**self.lists, NAME_LIST: names}, self.rules)
        return [" ".join(text.lower().split()) for text in texts]

    def _parse(self, topic: str, template: str) -> Sentence:
        try:
            sentence = hassil.parse_sentence(template)
        except (ParseError, ValueError, AssertionError, RecursionError) as error:
            raise self._problem("template-malformed", topic, template) from error
        self._written[id(sentence.expression)] = (topic, template)
        return sentence

    def _check(self, topic: str, template: str, *, enumerated: bool) -> None:
        try:
            size = self._measurer.measure(self._parse(topic, template).expression)
        except KeyError as error:
            raise self._problem("template-unknown-part", topic, template, error.args[0]) from error
        except Circular as error:
            raise self._problem("template-circular", *self._written[id(error.source)]) from error
        except TooComplex as error:
            raise self._problem("template-too-complex", *self._written[id(error.source)]) from error
        except RecursionError as error:
            raise self._problem("template-too-complex", topic, template) from error
        if enumerated and size.sentences > EXPANSION_LIMIT:
            raise self._problem("template-too-large", topic, template)

    def _problem(self, message_id: str, topic: str, template: str, part: str = "") -> Problem:
        path = str(self.paths[topic])
        return Problem(message_id, path=path, template=template, part=part, limit=EXPANSION_LIMIT)


def literal(text: str, value: str) -> TextSlotValue:
    """A list entry that is never read as a template, whatever brackets it holds."""
    return TextSlotValue(TextChunk(text.lower()), value)
