"""From a player's words to a command, and help in finding the words."""

from collections.abc import Iterator, Sequence
from difflib import get_close_matches

from voicegame.dialogue.anytime import scope_of
from voicegame.dialogue.stage import Stage
from voicegame.language.expectation import RESCUE, Scope
from voicegame.language.locales import FALLBACK
from voicegame.language.spelling import plain_words
from voicegame.words import Command

CLOSE_ENOUGH = 0.8
CLOSE_ENOUGH_FOR_A_WORD = 0.75  # two of four letters swapped


def understand(
    stage: Stage, text: str, languages: Sequence[str], expected: Sequence[str]
) -> tuple[Command, str] | None:
    """Of several meanings, the one that answers the question: a player may be called Help."""
    for language in languages:
        if meanings := stage.context.locales[language].phrases.parse(text, scope_of(stage)):
            return next((c for c in meanings if c.name in expected), meanings[0]), language
    return None


def rescue(stage: Stage, text: str) -> tuple[Command, str] | None:
    """The ways back from a wrong language work in that of the launch, and in English."""
    for language in dict.fromkeys((stage.context.launch_language, FALLBACK)):
        if meanings := stage.context.locales[language].phrases.parse(text, Scope((RESCUE,))):
            return meanings[0], language
    return None


def nearest_phrase(stage: Stage, text: str) -> str | None:
    """Each word mended by itself, which keeps digits and rare forms; else the closest sentence."""
    words, sentences = plain_words(text), list(_sentences(stage, ()))
    known = set(" ".join(sentences).split())
    mended = " ".join(_nearest_word(word, known) for word in words)
    if understand(stage, mended, [stage.context.addressed], ()):
        return mended
    typed = " ".join(words)
    similar_length = [s for s in sentences if abs(len(s) - len(typed)) <= 3]
    return next(iter(get_close_matches(typed, similar_length, 1, CLOSE_ENOUGH)), None)


def completions(stage: Stage, typed: str, expected: Sequence[str]) -> list[str]:
    """Words that can come next, or finish the last one; those that answer the question first."""
    *before, last = typed.lower().lstrip().split(" ")
    start = " ".join([*filter(None, before), last])
    position = start.count(" ")
    fitting = (sentence for sentence in _sentences(stage, expected) if sentence.startswith(start))
    return list(dict.fromkeys(sentence.split(" ")[position] for sentence in fitting))


def _nearest_word(word: str, known: set[str]) -> str:
    """Swapped letters are the likeliest slip: "lfit" is "lift" rather than "list"."""
    close = get_close_matches(word, known, len(known) or 1, CLOSE_ENOUGH_FOR_A_WORD)
    return min(close, key=lambda other: sorted(other) != sorted(word), default=word)


def _sentences(stage: Stage, first: Sequence[str]) -> Iterator[str]:
    context = stage.context
    by_command = context.locales[context.addressed].phrases.sentences(scope_of(stage))
    for name in dict.fromkeys([*first, *by_command]):
        yield from by_command.get(name, ())
