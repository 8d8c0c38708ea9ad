"""Words that are exactly one of a locale's phrases."""

from contextlib import suppress
from functools import cache

from voicegame.commands import Command, Common, Verb
from voicegame.games.catalogue import GAMES
from voicegame.language.locales import Locale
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


@cache
def verbs_by_name(game: str) -> dict[str, Verb]:
    own = GAMES[game].verbs if game else ()
    return {verb.value: verb for verb in (*Common, *own)}
