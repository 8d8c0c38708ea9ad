"""Checks that a locale's phrases give values that their commands can take."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from voicegame.commands import Command, Common
from voicegame.games.catalogue import GAMES
from voicegame.language.checker import Finding, check_locale, line_of
from voicegame.language.locales import Locale
from voicegame.language.phrases import Match, in_game_order
from voicegame.language.template_values import sample_values
from voicegame.understanding.exact import verbs_by_name
from voicegame.words import Problem, msg


def faults_in(locale: Locale, english: Locale) -> list[Finding]:
    """All of a locale's faults that can be found without its speech model."""
    faults = check_locale(locale, english)
    with suppress(Problem):  # a file that cannot be read is among them already
        faults += _unusable_values(locale)
    return faults


def _unusable_values(locale: Locale) -> Iterator[Finding]:
    """One finding for each line at fault, however many commands use its list."""
    templates = locale.phrases.templates
    found: dict[tuple[Path, int], Finding] = {}
    for topic, name, phrases in templates.commands():
        game = next((game for game in GAMES if topic.startswith(game)), "")
        for template in (*phrases.say, *phrases.also):
            for values in sample_values(templates, template):
                match = Match(name, in_game_order(values))
                if not _is_usable(match, game):
                    finding = _finding(locale, topic, template=template, match=match)
                    found.setdefault((finding.path, finding.line), finding)
    yield from found.values()


def _is_usable(match: Match, game: str) -> bool:
    verb = verbs_by_name(game).get(match.name)
    try:
        return verb is None or _names_something(verb.read(match.values))
    except ValueError:
        return False


def _names_something(command: Command) -> bool:
    if command.verb is Common.GAME:
        return command.option in GAMES
    if command.verb is Common.RULE:
        rules = (rule for game in GAMES.values() for rule in game.house_rules)
        return any(command.option == f"{r.name}={value}" for r in rules for value in r.values)
    return True


def _finding(locale: Locale, topic: str, *, template: str, match: Match) -> Finding:
    """At the list entry that holds the value, which may be in any of the phrase files."""
    templates = locale.phrases.templates
    fault = msg("check-unusable-value", text=template, command=str(match))
    for value in sorted(match.values, key=lambda value: value.isdecimal() or value == "all"):
        for other, file in templates.files.items():
            if any(value in entries for entries in file.lists.values()):
                path = templates.paths[other]
                return Finding(path, line_of(path, f'{value} = "', f'{value}" = "', value), fault)
    path = templates.paths[topic]
    return Finding(path, line_of(path, f"commands.{match.name}]"), fault)
