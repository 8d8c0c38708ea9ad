"""Finds what is missing or broken in a locale, by file and line, with English as the measure."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from fluent.syntax import FluentParser, ast
from fluent.syntax.visitor import Visitor

from voicegame.language.expectation import ALWAYS, RESCUE, Scope
from voicegame.language.locales import Locale
from voicegame.language.messages import FUNCTIONS
from voicegame.textfile import read_text
from voicegame.words import Msg, Problem, Value, msg

# Given to every message about a player, whether or not English uses them.
ABOUT_A_PLAYER = {"name", "you"}
OPTIONAL_FORMS = ("alt", "brief", "full", "aside")


@dataclass(frozen=True)
class Finding:
    path: Path
    line: int
    message: Msg


class _Uses(Visitor):
    def __init__(self, node: ast.BaseNode) -> None:
        self.variables: set[str] = set()
        self.messages: set[str] = set()
        self.functions: set[str] = set()
        self.visit(node)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.messages.add(node.id.name)

    def visit_FunctionReference(self, node: ast.FunctionReference) -> None:
        self.functions.add(node.id.name)
        self.generic_visit(node)


@dataclass(frozen=True)
class _Entry:
    path: Path
    line: int
    forms: set[str]
    uses: _Uses


def check_locale(locale: Locale, english: Locale) -> list[Finding]:
    findings: list[Finding] = []
    for check in (_check_messages, _check_phrases):
        try:
            findings += check(locale, english)
        except Problem as problem:
            findings.append(_located(problem, locale.folder))
    return findings


def line_of(path: Path, *texts: str) -> int:
    """The first line that holds the first of these texts to be found."""
    lines = read_text(path).lower().split("\n")
    hits = (n for text in texts for n, line in enumerate(lines, 1) if text.lower() in line)
    return next(hits, 1)


def _located(problem: Problem, folder: Path) -> Finding:
    args = problem.message.args
    path = Path(str(args.get("path", folder)))
    if "template" in args:
        line = line_of(path, str(args["template"]), str(args["template"])[1:-1])
    else:
        number = re.search(r"(?:^|line )(\d+)", str(args.get("line", args.get("reason", ""))))
        line = int(number[1]) if number else 1
    return Finding(path, line, problem.message)


def _entries(folder: Path, findings: list[Finding]) -> dict[str, _Entry]:
    entries: dict[str, _Entry] = {}
    for path in sorted(folder.glob("*.ftl")):
        text = read_text(path)
        for node in FluentParser().parse(text).body:
            line = text.count("\n", 0, node.span.start) + 1 if node.span else 1
            if isinstance(node, ast.Junk):
                reason = str(node.annotations[0].message)
                findings.append(Finding(path, line, msg("check-broken-message", reason=reason)))
            elif isinstance(node, ast.Message):
                if node.id.name in entries:
                    findings.append(Finding(path, line, msg("check-twice", id=node.id.name)))
                forms = {attribute.id.name for attribute in node.attributes}
                entries.setdefault(node.id.name, _Entry(path, line, forms, _Uses(node)))
    return entries


def _variables(
    name: str, entries: dict[str, _Entry], seen: frozenset[str] = frozenset()
) -> set[str]:
    if name not in entries or name in seen:
        return set()
    uses = entries[name].uses
    return uses.variables.union(*(_variables(m, entries, seen | {name}) for m in uses.messages))


def _check_messages(locale: Locale, english: Locale) -> list[Finding]:
    findings: list[Finding] = []
    own, model = _entries(locale.folder, findings), _entries(english.folder, [])
    building_blocks = {name for entry in model.values() for name in entry.uses.messages}

    def report(entry: _Entry, message_id: str, **args: Value) -> None:
        findings.append(Finding(entry.path, entry.line, msg(message_id, **args)))

    for name, original in model.items():
        if name in own:
            for form in sorted(original.forms - own[name].forms):
                if not form.startswith(OPTIONAL_FORMS):
                    report(own[name], "check-missing-message", id=f"{name}.{form}")
        elif name not in building_blocks or name in ("seat-in-list", "number"):
            path = locale.folder / original.path.name
            findings.append(Finding(path, 1, msg("check-missing-message", id=name)))
    for name, entry in own.items():
        for unknown in sorted(
            (entry.uses.messages - own.keys()) | (entry.uses.functions - FUNCTIONS)
        ):
            report(entry, "check-unknown-reference", id=name, unknown=unknown)
        if name in model and name not in building_blocks:
            given = _variables(name, model)
            given |= ABOUT_A_PLAYER if given & ABOUT_A_PLAYER else set()
            for variable in sorted(_variables(name, own) - given):
                report(entry, "check-wrong-variable", id=name, variable=variable)
    return findings


def _check_phrases(locale: Locale, english: Locale) -> list[Finding]:
    templates = locale.phrases.templates
    findings = []
    for topic, name, original in english.phrases.templates.commands():
        own = templates.files[topic].commands.get(name) if topic in templates.files else None
        if own is None or not (own.say or (own.also and not original.say)):
            path = locale.folder / "phrases" / f"{topic}.toml"
            line = line_of(path, f"commands.{name}]") if own else 1
            findings.append(Finding(path, line, msg("check-no-phrase", command=name)))
    for topic, path in templates.paths.items():
        findings += (Finding(path, line_of(path, *at), m) for at, m in _check_topic(locale, topic))
    return findings


def _check_topic(locale: Locale, topic: str) -> Iterator[tuple[tuple[str, ...], Msg]]:
    """Each fault, with the texts to look for to find its line."""
    phrases = locale.phrases
    scope = Scope(tuple(dict.fromkeys((topic, ALWAYS, RESCUE))))
    meanings: dict[str, str] = {}
    for name, sentences in phrases.sentences(scope).items():
        for sentence in sentences:
            if (other := meanings.setdefault(sentence, name)) == name:
                continue
            if other in phrases.templates.files[topic].commands:
                clash = msg("check-two-meanings", text=sentence, one=other, other=name)
                yield (f'"{sentence}"', f"commands.{other}]"), clash
    for _, name, command in phrases.templates.commands(topic):
        if not command.examples:
            yield (f"commands.{name}]",), msg("check-no-example", command=name)
        for example, arguments in command.examples.items():
            wanted, found = f"{name} {arguments}".strip(), phrases.parse(example, scope)
            own = [str(meaning) for meaning in found if meaning.name == name]
            if own[:1] != [wanted]:
                got = " / ".join(map(str, found)) or "-"
                wrong = msg("check-wrong-example", text=example, wanted=wanted, got=got)
                yield (f'"{example}" =', example), wrong
