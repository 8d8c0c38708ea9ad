"""Finds what is missing or broken in a locale, by file and line, by comparing it with English.

A fault fails the check. A note does not: it names what English has gained since the first release.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from voicegame.language.expectation import ALWAYS, RESCUE, Scope
from voicegame.language.files import CommandPhrases, read_locale_text
from voicegame.language.fluent_files import Entries, Entry, read_entries
from voicegame.language.locales import Locale
from voicegame.language.message_loops import endless_messages
from voicegame.language.messages import FUNCTIONS, REFERENCE_LIMIT
from voicegame.language.requirements import (
    MessageNeeds,
    Phrasing,
    command_needs,
    message_needs,
    released_requirements,
)
from voicegame.words import Listing, Msg, Problem, Value, msg

NAMES_IN_A_NOTE = 5


@dataclass(frozen=True)
class Finding:
    path: Path
    line: int
    message: Msg


@dataclass(frozen=True)
class _Gap:
    """A message, attribute or command that English has and the locale lacks."""

    name: str
    path: Path
    line: int
    required: bool


def check_locale(locale: Locale, english: Locale) -> list[Finding]:
    """The faults."""
    findings: list[Finding] = []
    for check in (_check_messages, _check_phrases):
        try:
            findings += check(locale, english)
        except Problem as problem:
            findings.append(located(problem, locale.folder))
    return findings


def notes_on(locale: Locale, english: Locale) -> list[Finding]:
    """One for each file that lacks something which is not required."""
    notes: list[Finding] = []
    # A file that cannot be read is among the faults already.
    with suppress(Problem):
        gaps = _message_gaps(locale, read_entries(locale.folder), read_entries(english.folder))
        notes += _summarise(gaps, "check-note-messages")
    with suppress(Problem):
        notes += _summarise(_command_gaps(locale, english), "check-note-commands")
    return notes


def line_of(path: Path, *texts: str) -> int:
    """The first line that holds the first of these texts to be found."""
    lines = read_locale_text(path).lower().split("\n")
    hits = (n for text in texts for n, line in enumerate(lines, 1) if text.lower() in line)
    return next(hits, 1)


def located(problem: Problem, folder: Path) -> Finding:
    args = problem.message.args
    path = Path(str(args.get("path", folder)))
    if "template" in args:
        template = str(args["template"])
        # A list's entry is parsed with brackets round it, which the file does not have.
        line = line_of(path, f'"{template}"', template, template[1:-1])
    else:
        number = re.search(r"(?:^|line )(\d+)", str(args.get("line", args.get("reason", ""))))
        line = int(number[1]) if number else 1
    return Finding(path, line, problem.message)


def _summarise(gaps: Iterator[_Gap], message_id: str) -> Iterator[Finding]:
    by_file: dict[Path, list[str]] = {}
    for gap in gaps:
        if not gap.required:
            by_file.setdefault(gap.path, []).append(gap.name)
    for path, names in by_file.items():
        shown = names if len(names) <= NAMES_IN_A_NOTE else [*names[:NAMES_IN_A_NOTE], "…"]
        yield Finding(path, 1, msg(message_id, count=len(names), names=Listing(shown, "comma")))


def _message_gaps(locale: Locale, own: Entries, english: Entries) -> Iterator[_Gap]:
    released = released_requirements().messages
    for name, needs in message_needs(english).items():
        then = released.get(name)
        if entry := own.messages.get(name):
            for form in sorted(set(needs.forms) - entry.forms):
                required = then is not None and form in then.forms
                yield _Gap(f"{name}.{form}", entry.path, entry.line, required=required)
        elif needs.role != "building-block":
            path = locale.folder / english.messages[name].path.name
            yield _Gap(name, path, 1, required=then is not None and then.role != "building-block")


def _command_gaps(locale: Locale, english: Locale) -> Iterator[_Gap]:
    files, released = locale.phrases.templates.files, released_requirements().commands
    for topic, commands in command_needs(english.phrases.templates).items():
        path = locale.folder / "phrases" / f"{topic}.toml"
        for name, phrasing in commands.items():
            own = files[topic].commands.get(name) if topic in files else None
            if not _is_phrased(own, phrasing):
                then = released.get(topic, {}).get(name)
                line = line_of(path, f"commands.{name}]") if own else 1
                yield _Gap(
                    name, path, line, required=then is not None and not _is_phrased(own, then)
                )


def _is_phrased(phrases: CommandPhrases | None, needed: Phrasing) -> bool:
    return phrases is not None and bool(phrases.say or (needed == "also" and phrases.also))


def _check_messages(locale: Locale, english: Locale) -> list[Finding]:
    own, original = read_entries(locale.folder), read_entries(english.folder)
    findings = [
        Finding(path, line, msg("check-broken-message", reason=reason))
        for path, line, reason in own.broken
    ]

    def report(entry: Entry, message_id: str, **args: Value) -> None:
        findings.append(Finding(entry.path, entry.line, msg(message_id, id=entry.name, **args)))

    for entry in own.repeated:
        report(entry, "check-twice")
    for gap in _message_gaps(locale, own, original):
        if gap.required:
            findings.append(Finding(gap.path, gap.line, msg("check-missing-message", id=gap.name)))
    for entry in endless_messages(own, locale.messages):
        report(entry, "check-endless-message", limit=REFERENCE_LIMIT)
    needs, building_blocks = message_needs(original), own.building_blocks()
    for name, entry in own.messages.items():
        unknown = (entry.uses.messages - own.messages.keys()) | (entry.uses.functions - FUNCTIONS)
        for reference in sorted(unknown):
            report(entry, "check-unknown-reference", unknown=reference)
        if name in needs and (given := _given(name, needs[name], building_blocks)) is not None:
            for variable in sorted(own.variables(name) - given):
                report(entry, "check-wrong-variable", variable=variable)
    return findings


def _given(name: str, now: MessageNeeds, own_building_blocks: set[str]) -> set[str] | None:
    """The variables that a message may use. None for a building block, which has its user's."""
    then = released_requirements().messages.get(name)
    if then is None:
        # The locale may have had a building block of this name before English took the name.
        if now.role != "message" or name in own_building_blocks:
            return None
        return set(now.variables)
    return {*now.variables, *then.variables} if then.role == "message" else None


def _check_phrases(locale: Locale, english: Locale) -> list[Finding]:
    templates = locale.phrases.templates
    findings = [
        Finding(gap.path, gap.line, msg("check-no-phrase", command=gap.name))
        for gap in _command_gaps(locale, english)
        if gap.required
    ]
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
