"""Help in finding the words at the keyboard: completion, and mending a slip of the fingers."""

from collections.abc import Iterator

from voicegame.language.locales import Locale
from voicegame.language.spelling import plain_words
from voicegame.understanding.open_question import OpenQuestion

SHORTEST_TO_MEND = 4  # letters


def mended(text: str, locale: Locale, question: OpenQuestion) -> str | None:
    """The text with its slips mended, if it has any.

    A slip is two letters swapped, or one doubled or left out. A word that the locale knows is
    never taken for another, and neither is one that merely looks like a command.
    """
    known, words = locale.cues.vocabulary, plain_words(text)
    doubtful = {w for w in words if len(w) >= SHORTEST_TO_MEND and w not in known}
    commands = dict.fromkeys(" ".join(_sentences(locale, question)).split()) if doubtful else {}
    doubtful -= commands.keys()
    meant = {slip: word for word in reversed(commands) for slip in _slips(word) & doubtful}
    return " ".join(meant.get(word, word) for word in words) if meant else None


def completions(typed: str, locale: Locale, question: OpenQuestion) -> list[str]:
    """Words that can come next, or finish the last one; those that answer the question first."""
    *before, last = typed.lower().lstrip().split(" ")
    start = " ".join([*filter(None, before), last])
    position = start.count(" ")
    fitting = (sentence for sentence in _sentences(locale, question) if sentence.startswith(start))
    return list(dict.fromkeys(sentence.split(" ")[position] for sentence in fitting))


def _slips(word: str) -> set[str]:
    if len(word) < SHORTEST_TO_MEND:
        return set()
    places = range(1, len(word))
    swapped = {word[: n - 1] + word[n] + word[n - 1] + word[n + 1 :] for n in places}
    doubled = {word[:n] + word[n - 1 :] for n in (*places, len(word))}
    left_out = {word[:n] + word[n + 1 :] for n in places if len(word) > SHORTEST_TO_MEND}
    return swapped | doubled | left_out


def _sentences(locale: Locale, question: OpenQuestion) -> Iterator[str]:
    by_command = locale.phrases.sentences(question.scope)
    for name in dict.fromkeys([*(verb.value for verb in question.expects), *by_command]):
        yield from by_command.get(name, ())
