"""A locale's phrase files, compiled by hassil and held to a size."""

import logging
from collections.abc import Iterator, Mapping
from pathlib import Path

import hassil
from hassil import Sentence, SlotList, TextChunk, TextSlotList, TextSlotValue
from hassil.parser import ParseError
from msgspec.structs import replace

from voicegame.core.messages import Problem
from voicegame.language.files import CommandPhrases, PhraseFile, line_of, read_toml
from voicegame.language.template_size import (
    COUNT_CEILING,
    EXPANSION_LIMIT,
    MATCH_LIMIT,
    Circular,
    Measurer,
    Refused,
)

LONGEST_TEMPLATE = 20_000  # characters; hassil's time to read one grows with the square
LONGEST_QUOTATION = 80  # characters
NAME_LIST = "name"  # filled with the seated players' names
DIGITS_LIST = "digits"  # any typed number; the recogniser knows no digits

# hassil warns of empty lists, and with no handler Python would print that.
logging.getLogger("hassil").addHandler(logging.NullHandler())


class Parts:
    """The rules and lists that templates may use, and the test that each template must pass."""

    def __init__(self, match_limit: int = COUNT_CEILING) -> None:
        self.rules: dict[str, Sentence] = {}
        self.entries: dict[str, list[TextSlotValue]] = {NAME_LIST: [], DIGITS_LIST: []}
        self.parsed: dict[str, Sentence] = {}  # each template that `usable` has been given
        self.left_out: list[Problem] = []  # one for each template that `usable` has dropped
        self._written: dict[int, tuple[Path, str]] = {}  # by the id of an expression
        self._measurer = Measurer(
            self.rules, self.entries, unspoken_list=DIGITS_LIST, match_limit=match_limit
        )

    def add(
        self, path: Path, rules: Mapping[str, str], lists: Mapping[str, Mapping[str, str]]
    ) -> None:
        """A list that is there already gains the entries."""
        self.rules |= {name: self._parse_part(path, text, text) for name, text in rules.items()}
        for name, entries in lists.items():
            self.entries[name] = self.entries.get(name, []) + [
                TextSlotValue(self._parse_part(path, f"({text})", text).expression, value)
                for value, text in entries.items()
            ]

    def fill_from(self, other: "Parts") -> None:
        """Take the rules and lists whose names are not in use here."""
        self.rules |= other.rules | self.rules
        self.entries |= other.entries | self.entries
        self.parsed |= other.parsed

    def lists(self) -> dict[str, SlotList]:
        return {name: TextSlotList(name, entries) for name, entries in self.entries.items()}

    def usable(
        self, path: Path, templates: tuple[str, ...], *, enumerated: bool = False
    ) -> tuple[str, ...]:
        """Less those with an unknown rule or list, which English may once have had.

        Any other fault raises a Problem.
        """
        kept = []
        for template in templates:
            if template not in self.parsed:
                self.parsed[template] = _parse(path, template, template)
            try:
                size = self._measurer.measure(self.parsed[template].expression)
            except KeyError as error:
                unknown = _problem("template-unknown-part", path, template, error.args[0])
                self.left_out.append(unknown)
                continue
            except Refused as error:
                fault = "circular" if isinstance(error, Circular) else "too-complex"
                at = self._written.get(id(error.source), (path, template))
                raise _problem(f"template-{fault}", *at) from error
            except RecursionError as error:
                raise _problem("template-too-complex", path, template) from error
            if enumerated and size.sentences > EXPANSION_LIMIT:
                raise _problem("template-too-large", path, template)
            kept.append(template)
        return tuple(kept)

    def _parse_part(self, path: Path, template: str, written: str) -> Sentence:
        sentence = _parse(path, template, written)
        self._written[id(sentence.expression)] = (path, written)
        return sentence


class Templates:
    """Rules and lists are shared by all files; a command belongs to its file's topic."""

    def __init__(
        self, folder: Path, languages: Mapping[str, str], english: "Templates | None"
    ) -> None:
        self.paths = {path.stem: path for path in sorted((folder / "phrases").glob("*.toml"))}
        files = {topic: read_toml(path, PhraseFile) for topic, path in self.paths.items()}
        self.parts = Parts(MATCH_LIMIT)
        self.parts.entries["language"] = [literal(name, tag) for tag, name in languages.items()]
        for topic, file in files.items():
            installed = {t: s for t, s in file.lists.get("language", {}).items() if t in languages}
            self.parts.add(self.paths[topic], file.rules, file.lists | {"language": installed})
        if english:
            self.parts.fill_from(english.parts)
        self.rules, self.lists = self.parts.rules, self.parts.lists()
        self.files = {topic: self._usable(self.paths[topic], file) for topic, file in files.items()}

    def commands(self, *topics: str) -> Iterator[tuple[str, str, CommandPhrases]]:
        for topic in topics or self.files:
            for name, phrases in self.files.get(topic, PhraseFile()).commands.items():
                yield topic, name, phrases

    def expand(self, template: str, names: SlotList) -> list[str]:
        expression = hassil.parse_sentence(template).expression
        texts = hassil.sample_expression(expression, {**self.lists, NAME_LIST: names}, self.rules)
        return [" ".join(text.lower().split()) for text in texts]

    def _usable(self, path: Path, file: PhraseFile) -> PhraseFile:
        commands = {
            name: replace(
                phrases,
                say=self.parts.usable(path, phrases.say, enumerated=True),
                also=self.parts.usable(path, phrases.also),
            )
            for name, phrases in file.commands.items()
        }
        return replace(file, commands=commands)


def _parse(path: Path, template: str, written: str) -> Sentence:
    if len(written) > LONGEST_TEMPLATE:
        raise _problem("template-too-complex", path, written)
    try:
        return hassil.parse_sentence(template)
    except (ParseError, ValueError, AssertionError, RecursionError) as error:
        raise _problem("template-malformed", path, written) from error


def _problem(message_id: str, path: Path, template: str, part: str = "") -> Problem:
    line = line_of(path, f'"{template}"', template, template[:LONGEST_QUOTATION])
    is_long = len(template) > LONGEST_QUOTATION
    return Problem(
        message_id,
        path=f"{path}:{line}",
        file=str(path),
        line=line,
        template=f"{template[:LONGEST_QUOTATION]}…" if is_long else template,
        part=part,
        limit=EXPANSION_LIMIT,
    )


def literal(text: str, value: str) -> TextSlotValue:
    """A list entry that is never read as a template, whatever brackets it holds."""
    return TextSlotValue(TextChunk(text.lower()), value)
