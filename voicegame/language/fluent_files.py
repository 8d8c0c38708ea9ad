"""A locale's Fluent files: what each entry is, where it is, and what it refers to."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from voicegame.core.messages import Problem
from voicegame.language.files import read_locale_text

# Parsing is slow, and a check reads English and the locale several times over.
_parse_text = lru_cache(maxsize=32)(FluentParser().parse)


def _parse(text: str, path: Path) -> ast.Resource:
    try:
        return _parse_text(text)
    except RecursionError as error:
        braces = [line.count("{") for line in text.split("\n")]
        line = braces.index(max(braces)) + 1
        raise Problem("file-too-deep", path=str(path), line=str(line)) from error


class Uses(Visitor):
    def __init__(self, *nodes: ast.BaseNode | None) -> None:
        self.variables: set[str] = set()
        self.messages: set[str] = set()
        self.functions: set[str] = set()
        # Each `message`, `message.attribute` or `-term` that is put in as it stands.
        self.references: set[str] = set()
        self.words: list[str] = []  # of its own text
        self._outside_variants: list[str] = []
        self._selections: list[list[Uses]] = []
        self.visit([node for node in nodes if node])

    def most_references(self, of_others: Mapping[str, int]) -> int:
        """How many references the costliest choice of variants follows, however indirectly."""
        count = sum(1 + of_others.get(name, 0) for name in self._outside_variants)
        for variants in self._selections:
            count += max(variant.most_references(of_others) for variant in variants)
        return count

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:
        self.visit(node.selector)
        variants = [Uses(variant.value) for variant in node.variants]
        self._selections.append(variants)
        for variant in variants:
            self.variables |= variant.variables
            self.messages |= variant.messages
            self.functions |= variant.functions
            self.references |= variant.references
            self.words += variant.words

    def visit_TextElement(self, node: ast.TextElement) -> None:
        self.words += re.findall(r"[^\W\d]+", node.value)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.messages.add(node.id.name)
        self._refer(node.id.name, node.attribute)

    def visit_TermReference(self, node: ast.TermReference) -> None:
        # A term may rightly call itself with other arguments, so only trying it shows a loop.
        if not node.arguments:
            self._refer(f"-{node.id.name}", node.attribute)
        self.generic_visit(node)

    def visit_FunctionReference(self, node: ast.FunctionReference) -> None:
        self.functions.add(node.id.name)
        self.generic_visit(node)

    def _refer(self, name: str, attribute: ast.Identifier | None) -> None:
        reference = f"{name}.{attribute.name}" if attribute else name
        self.references.add(reference)
        self._outside_variants.append(reference)


def is_a_copy(own: ast.Message, original: ast.Message) -> bool:
    """A message with no words of its own, only variables and signs, may rightly be the same."""
    is_the_same = own.equals(original, ignored_fields=["span", "comment"])
    return bool(is_the_same and Uses(own.value, *(form.value for form in own.attributes)).words)


@dataclass(frozen=True)
class Entry:
    """A message, or a term, whose name starts with a hyphen."""

    name: str
    path: Path
    line: int
    uses: Uses
    wordings: dict[str, Uses]  # the value under "", and each attribute under its name
    comment: str

    @property
    def forms(self) -> set[str]:
        return self.wordings.keys() - {""}


@dataclass
class Entries:
    messages: dict[str, Entry] = field(default_factory=dict)
    terms: dict[str, Entry] = field(default_factory=dict)
    repeated: list[Entry] = field(default_factory=list)
    broken: list[tuple[Path, int, str]] = field(default_factory=list)  # with the parser's reason

    def reachable(self, name: str) -> Iterator[Entry]:
        """A message, and every message that it uses, however indirectly."""
        waiting, seen = [name], {name}
        while waiting:
            if entry := self.messages.get(waiting.pop()):
                yield entry
                waiting += entry.uses.messages - seen
                seen |= entry.uses.messages

    def variables(self, name: str) -> set[str]:
        return {variable for entry in self.reachable(name) for variable in entry.uses.variables}

    def building_blocks(self) -> set[str]:
        """The messages that other messages use."""
        return {name for entry in self.messages.values() for name in entry.uses.messages}


def read_entries(folder: Path) -> Entries:
    entries = Entries()
    for path in sorted(folder.glob("*.ftl")):
        text = read_locale_text(path)
        for node in _parse(text, path).body:
            line = text.count("\n", 0, node.span.start) + 1 if node.span else 1
            if isinstance(node, ast.Junk):
                entries.broken.append((path, line, str(node.annotations[0].message)))
            elif isinstance(node, ast.Message | ast.Term):
                # The span of an entry starts at its comment.
                line = text.count("\n", 0, node.id.span.start) + 1 if node.id.span else line
                entry = _entry(node, path, line)
                if isinstance(node, ast.Term):
                    entries.terms.setdefault(entry.name, entry)
                elif entries.messages.setdefault(entry.name, entry) is not entry:
                    entries.repeated.append(entry)
    return entries


def _entry(node: ast.Message | ast.Term, path: Path, line: int) -> Entry:
    name = f"-{node.id.name}" if isinstance(node, ast.Term) else node.id.name
    patterns = {"": node.value} | {form.id.name: form.value for form in node.attributes}
    try:
        wordings = {form: Uses(pattern) for form, pattern in patterns.items()}
        comment = (node.comment and node.comment.content) or ""
        return Entry(name, path, line, Uses(*patterns.values()), wordings, comment)
    except RecursionError as error:
        raise Problem("file-too-deep", path=str(path), line=str(line)) from error
