"""Words that are exactly one of a locale's phrases."""

from contextlib import suppress
from functools import cache

from voicegame.core.commands import Command, Common, Verb
from voicegame.games.catalogue import GAMES
from voicegame.language.expectation import ALWAYS, Scope
from voicegame.language.locales import Locale
from voicegame.language.spelling import bare, plain_words
from voicegame.understanding.open_question import OpenQuestion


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
