"""Checks that a locale's phrases give usable values, and runs its example sentences."""

from collections.abc import Iterator
from pathlib import Path

from voicegame.core.commands import Command, Common
from voicegame.core.messages import Problem, msg
from voicegame.games.catalogue import GAMES
from voicegame.language.checker import Finding, check_locale, located
from voicegame.language.expectation import ALWAYS, RESCUE, Scope
from voicegame.language.files import FORM_KINDS, line_of
from voicegame.language.locales import Locale
from voicegame.language.phrases import Match, in_game_order
from voicegame.language.sampling import Sampler, Wanted
from voicegame.understanding.exact import verbs_by_name
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.understand import CLEAR_FROM, understand


def faults_in(locale: Locale, english: Locale) -> list[Finding]:
    """All of a locale's faults that can be found without its speech model."""
    faults = check_locale(locale, english)
    try:
        faults += _unusable_values(locale)
        faults += _wrong_examples(locale)
    except Problem as problem:
        if (unreadable := located(problem, locale.folder)) not in faults:
            faults.append(unreadable)
    return faults


def _wrong_examples(locale: Locale) -> Iterator[Finding]:
    """Each is typed in its file's topic, to a question that expects the commands of its heading."""
    files = locale.cues.own_files
    if not any(kind in file.words_by_kind() for file in files.values() for kind in FORM_KINDS):
        return  # then every sentence is asked about, and no example can be played
    for topic, file in files.items():
        game = next((game for game in GAMES if topic.startswith(game)), "")
        verbs, path = verbs_by_name(game), locale.cues.paths[topic]
        scope = Scope(tuple(dict.fromkeys((topic, ALWAYS, RESCUE))))
        for heading, examples in file.examples.items():
            expects = tuple(verbs[name] for name in heading.split() if name in verbs)
            several = Common.BOTS in expects
            question = OpenQuestion(locale.tag, scope, expects, game, takes_several=several)
            for sentence, wanted in examples.items():
                if wanted and wanted.partition(" ")[0] not in verbs:
                    continue  # a command that the game no longer has
                meaning = understand(sentence, locale, question, spoken=False).meaning
                is_clear = meaning and meaning.certainty >= CLEAR_FROM
                if (got := str(meaning) if is_clear else "") != wanted:
                    fault = msg(
                        "check-wrong-example", text=sentence, wanted=wanted or "-", got=got or "-"
                    )
                    yield Finding(path, line_of(path, f'"{sentence}"'), fault)


def _unusable_values(locale: Locale) -> Iterator[Finding]:
    """One finding for each line at fault, however many commands use its list."""
    templates = locale.phrases.templates
    sampler = Sampler(templates.rules, templates.lists, Wanted.VALUES)
    found: dict[tuple[Path, int], Finding] = {}
    for topic, name, phrases in templates.commands():
        game = next((game for game in GAMES if topic.startswith(game)), "")
        for template in (*phrases.say, *phrases.also):
            for values in sampler.samples(template):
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
