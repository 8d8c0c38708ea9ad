"""Help in finding the words at the keyboard: completion, and mending a slip."""

from collections.abc import Iterator
from difflib import get_close_matches

from voicegame.language.locales import Locale
from voicegame.language.spelling import plain_words
from voicegame.understanding.exact import exact_meanings
from voicegame.understanding.open_question import OpenQuestion

CLOSE_ENOUGH = 0.8
CLOSE_ENOUGH_FOR_A_WORD = 0.75  # two of four letters swapped


def nearest_phrase(text: str, locale: Locale, question: OpenQuestion) -> str | None:
    """Each word mended by itself, which keeps digits and rare forms; else the closest sentence."""
    words, sentences = plain_words(text), list(_sentences(locale, question))
    known = set(" ".join(sentences).split())
    mended = " ".join(_nearest_word(word, known) for word in words)
    if exact_meanings(mended, locale, question):
        return mended
    typed = " ".join(words)
    similar_length = [s for s in sentences if abs(len(s) - len(typed)) <= 3]
    return next(iter(get_close_matches(typed, similar_length, 1, CLOSE_ENOUGH)), None)


def completions(typed: str, locale: Locale, question: OpenQuestion) -> list[str]:
    """Words that can come next, or finish the last one; those that answer the question first."""
    *before, last = typed.lower().lstrip().split(" ")
    start = " ".join([*filter(None, before), last])
    position = start.count(" ")
    fitting = (sentence for sentence in _sentences(locale, question) if sentence.startswith(start))
    return list(dict.fromkeys(sentence.split(" ")[position] for sentence in fitting))


def _nearest_word(word: str, known: set[str]) -> str:
    """Swapped letters are the likeliest slip: "lfit" is "lift" rather than "list"."""
    close = get_close_matches(word, known, len(known) or 1, CLOSE_ENOUGH_FOR_A_WORD)
    return min(close, key=lambda other: sorted(other) != sorted(word), default=word)


def _sentences(locale: Locale, question: OpenQuestion) -> Iterator[str]:
    by_command = locale.phrases.sentences(question.scope)
    for name in dict.fromkeys([*(verb.value for verb in question.expects), *by_command]):
        yield from by_command.get(name, ())
