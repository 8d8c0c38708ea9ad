"""A recogniser's words, understood as a typed line would be."""

from dataclasses import dataclass

from voicegame.core.commands import Command, Verb
from voicegame.core.meaning import Meaning
from voicegame.language.locales import Locale
from voicegame.language.spelling import plain_words
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.understand import Reading, understand


class _ListenerVerb(Verb):
    WAKE = "wake"


WAKE = Meaning((Command(_ListenerVerb.WAKE),))


@dataclass(frozen=True)
class Phrase:
    text: str  # less the wake word, in plain lower case
    reading: Reading
    is_woken: bool
    sense: str  # the same for all phrases that mean the same; empty for no meaning

    @property
    def meaning(self) -> Meaning:
        assert self.reading.meaning
        return self.reading.meaning

    @property
    def word_count(self) -> int:
        return len(self.text.split())


def phrase_of(text: str, locale: Locale, question: OpenQuestion) -> Phrase:
    plain, is_woken = " ".join(plain_words(text.replace("[unk]", "unk"))), False
    if question.wake_word and (after := _after_wake_word(plain, locale)) is not None:
        text, plain, is_woken = after, after, True
    if is_woken and not plain:
        return Phrase("", Reading(WAKE, leads_on=True), is_woken, "wake")
    reading = understand(text if "[" not in text else plain, locale, question, spoken=True)
    return Phrase(plain, reading, is_woken, _sense(reading.meaning, question))


def _sense(meaning: Meaning | None, question: OpenQuestion) -> str:
    if meaning is None:
        return ""
    mood = "" if meaning.is_a_correction else meaning.mood.value
    return f"{mood} {'; '.join(map(question.plain, meaning.commands))}".strip()


def _after_wake_word(text: str, locale: Locale) -> str | None:
    """Whatever came before it is dropped. A recogniser may write it as two words."""
    words, wanted = text.split(), locale.phrases.wake_word.replace(" ", "")
    for end in range(len(words), 0, -1):
        if wanted in (words[end - 1], "".join(words[max(end - 2, 0) : end])):
            return " ".join(words[end:])
    return None
