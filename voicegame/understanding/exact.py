"""Words that are exactly one of a locale's phrases."""

from contextlib import suppress
from dataclasses import replace
from functools import cache

from voicegame.core.commands import Command, Common, Naming, Verb
from voicegame.games.catalogue import GAMES
from voicegame.language.expectation import ALWAYS, Scope
from voicegame.language.locales import Locale
from voicegame.language.spelling import bare, plain_words
from voicegame.understanding.open_question import OpenQuestion

NEED_NO_SEAT = (Common.FORGET, Common.FORGET_VOICE, Common.LEARN_VOICE)


def exact_meanings(text: str, locale: Locale, question: OpenQuestion) -> list[Command]:
    """Those that answer the question come first: a player may be called Help."""

    def is_a_no(command: Command) -> bool:
        return command.verb is Common.NO and Common.NO in question.expects

    verbs, commands = verbs_by_name(question.game), []
    for match in locale.phrases.parse(text, question.scope):
        with suppress(KeyError, ValueError):  # a locale's mistake, which `locales check` reports
            commands.append(verbs[match.name].read(match.values))
    # Where a no is expected, "no" is that and not a count of bots.
    return sorted(commands, key=lambda c: (c.verb not in question.expects, not is_a_no(c)))


def about_somebody_unseated(text: str, locale: Locale, question: OpenQuestion) -> list[Command]:
    """A phrase names a player by their seat, so each known person is tried in a further one."""
    scope, found = question.scope, list[Command]()
    for name in (n for n in scope.known if n not in scope.names and n.lower() in text.lower()):
        seated = replace(question, scope=Scope(scope.topics, (*scope.names, name), scope.known))
        found += (
            Naming(command.verb, name=name)
            for command in exact_meanings(text, locale, seated)
            if command.verb in NEED_NO_SEAT and command.number == len(scope.names) + 1
        )
    return found


def is_a_plain_yes(text: str, locale: Locale) -> bool:
    """The yes that the game teaches, or its key. "Okay" may be said to anything."""
    phrases, scope = locale.phrases, Scope((ALWAYS,))
    words = " ".join(word for word in plain_words(text) if word not in phrases.polite)
    is_taught = bare(words) in map(bare, phrases.sentences(scope).get(Common.YES.value, ()))
    is_its_key = locale.keys(scope).get(text.lower()) == Common.YES.value
    return "?" not in text and (is_taught or is_its_key)


@cache
def verbs_by_name(game: str) -> dict[str, Verb]:
    own = GAMES[game].verbs if game else ()
    return {verb.value: verb for verb in (*Common, *own)}
