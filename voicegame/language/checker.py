"""Finds what is missing or broken in a locale, by file and line, by comparing it with English.

A fault fails the check. A note does not: it names what comes from English, or is not used. Either
can come about with no change to the locale, when a release adds or drops something.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from voicegame.core.messages import Listing, Msg, Problem, Value, msg
from voicegame.language.expectation import ALWAYS, RESCUE, Scope
from voicegame.language.files import Manifest, PhraseFile, SentenceFile, line_of, unused_keys
from voicegame.language.fluent_files import Entries, Entry, read_entries
from voicegame.language.locales import MANIFEST, Locale
from voicegame.language.message_loops import endless_messages
from voicegame.language.messages import FUNCTIONS, OPTIONAL_FORMS, REFERENCE_LIMIT, USED_DIRECTLY

# Given to every message about a player, whether or not English uses them.
ABOUT_A_PLAYER = {"name", "you"}
NAMES_IN_A_NOTE = 5


@dataclass(frozen=True)
class Finding:
    path: Path
    line: int
    message: Msg


def check_locale(locale: Locale, english: Locale) -> list[Finding]:
    """The faults."""
    findings: list[Finding] = []
    for check in (_check_messages(locale, english), _check_phrases(locale)):
        try:
            findings.extend(check)
        except Problem as problem:
            findings.append(located(problem, locale.folder))
    return findings


def notes_on(locale: Locale, english: Locale) -> list[Finding]:
    """One of each kind for each file."""
    notes: list[Finding] = []
    for message_id, named in (
        ("check-note-messages", _missing_messages(locale, english)),
        ("check-note-variables", _doubtful_variables(locale, english)),
        ("check-note-commands", _missing_commands(locale, english)),
        ("check-note-unused", _unused_keys(locale)),
    ):
        with suppress(Problem):  # a file that cannot be read is among the faults already
            notes += _summarise(named, message_id)
    return notes


def located(problem: Problem, folder: Path) -> Finding:
    args = problem.message.args
    path = str(args.get("file", args.get("path", folder)))
    number = re.search(r"(?:^|line )(\d+)", str(args.get("line", args.get("reason", ""))))
    message = Msg(problem.message.id, args | {"path": path})
    return Finding(Path(path), int(number[1]) if number else 1, message)


def _summarise(named: Iterable[tuple[Path, str]], message_id: str) -> Iterator[Finding]:
    by_file: dict[Path, list[str]] = {}
    for path, name in named:
        by_file.setdefault(path, []).append(name)
    for path, names in by_file.items():
        shown = names if len(names) <= NAMES_IN_A_NOTE else [*names[:NAMES_IN_A_NOTE], "…"]
        yield Finding(path, 1, msg(message_id, count=len(names), names=Listing(shown, "comma")))


def _missing_messages(locale: Locale, english: Locale) -> Iterator[tuple[Path, str]]:
    own, original = read_entries(locale.folder), read_entries(english.folder)
    unneeded = original.building_blocks() - USED_DIRECTLY - own.building_blocks()
    for name, needed in original.messages.items():
        if entry := own.messages.get(name):
            for form in sorted(needed.forms - entry.forms):
                if not form.startswith(OPTIONAL_FORMS):
                    yield entry.path, f"{name}.{form}"
        elif name not in unneeded:
            yield locale.folder / needed.path.name, name


def _missing_commands(locale: Locale, english: Locale) -> Iterator[tuple[Path, str]]:
    own = {(topic, name): phrases for topic, name, phrases in locale.phrases.templates.commands()}
    for topic, name, original in english.phrases.templates.commands():
        phrases = own.get((topic, name))
        if not (phrases and (phrases.say or (phrases.also and not original.say))):
            yield locale.folder / "phrases" / f"{topic}.toml", name


def _unused_keys(locale: Locale) -> Iterator[tuple[Path, str]]:
    shapes: dict[str, type] = {
        MANIFEST: Manifest,
        "phrases/*.toml": PhraseFile,
        "sentences/*.toml": SentenceFile,
    }
    for pattern, shape in shapes.items():
        for path in sorted(locale.folder.glob(pattern)):
            yield from ((path, key) for key in unused_keys(path, shape))


def _doubtful_variables(locale: Locale, english: Locale) -> Iterator[tuple[Path, str]]:
    own, original = read_entries(locale.folder), read_entries(english.folder)
    for entry, variable, is_a_mistake in _variables_beyond_english(own, original):
        if not is_a_mistake:
            yield entry.path, f"{entry.name} (${variable})"


def _variables_beyond_english(own: Entries, english: Entries) -> Iterator[tuple[Entry, str, bool]]:
    """With each, whether it is a mistake: a name that English has nowhere, in place of its own."""
    known = {name for entry in english.messages.values() for name in entry.uses.variables}
    building_blocks = english.building_blocks() | own.building_blocks()  # given their user's
    for name, entry in own.messages.items():
        if name in english.messages and name not in building_blocks:
            used, given = own.variables(name), english.variables(name)
            also_given = ABOUT_A_PLAYER if given & ABOUT_A_PLAYER else set()
            for variable in sorted(used - given - also_given):
                yield entry, variable, variable not in known and bool(given - used - {"you"})


def _check_messages(locale: Locale, english: Locale) -> Iterator[Finding]:
    own, original = read_entries(locale.folder), read_entries(english.folder)

    def fault(entry: Entry, message_id: str, **args: Value) -> Finding:
        return Finding(entry.path, entry.line, msg(message_id, id=entry.name, **args))

    for path, line, reason in own.broken:
        yield Finding(path, line, msg("check-broken-message", reason=reason))
    for entry in own.repeated:
        yield fault(entry, "check-twice")
    for entry in endless_messages(own, locale.messages):
        yield fault(entry, "check-endless-message", limit=REFERENCE_LIMIT)
    known = own.messages.keys() | original.messages.keys()
    for entry in own.messages.values():
        for reference in sorted((entry.uses.messages - known) | (entry.uses.functions - FUNCTIONS)):
            yield fault(entry, "check-unknown-reference", unknown=reference)
    for entry, variable, is_a_mistake in _variables_beyond_english(own, original):
        if is_a_mistake:
            yield fault(entry, "check-wrong-variable", variable=variable)


def _check_phrases(locale: Locale) -> Iterator[Finding]:
    templates = locale.phrases.templates
    yield from (located(problem, locale.folder) for problem in templates.parts.left_out)
    for topic, path in templates.paths.items():
        yield from (Finding(path, line_of(path, *at), m) for at, m in _check_topic(locale, topic))
    yield from (located(problem, locale.folder) for problem in locale.cues.parts.left_out)


def _check_topic(locale: Locale, topic: str) -> Iterator[tuple[tuple[str, ...], Msg]]:
    """Each fault, with the texts to look for to find its line."""
    phrases = locale.phrases
    scope = Scope(tuple(dict.fromkeys((topic, ALWAYS, RESCUE))))
    meanings: dict[str, str] = {}
    for name, sentences in phrases.own_sentences(scope).items():
        for sentence in sentences:
            if (other := meanings.setdefault(sentence, name)) == name:
                continue
            if other in phrases.templates.files[topic].commands:
                clash = msg("check-two-meanings", text=sentence, one=other, other=name)
                yield (f'"{sentence}"', f"commands.{other}]"), clash
    for _, name, command in phrases.templates.commands(topic):
        if (command.say or command.also) and not command.examples:
            yield (f"commands.{name}]",), msg("check-no-example", command=name)
        for example, arguments in command.examples.items():
            wanted, found = f"{name} {arguments}".strip(), phrases.own_meanings(example, scope)
            own = [str(meaning) for meaning in found if meaning.name == name]
            if own[:1] != [wanted]:
                got = " / ".join(map(str, found)) or "-"
                wrong = msg("check-wrong-example", text=example, wanted=wanted, got=got)
                yield (f'"{example}" =', example), wrong
