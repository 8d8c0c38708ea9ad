"""What each recogniser heard in one stretch of speech, understood as a typed line would be."""

from dataclasses import dataclass

from voicegame.audio.listen.evidence import Evidence
from voicegame.audio.listen.recognise.whisper.prompt import with_numbers_spelt
from voicegame.audio.listen.respelling import respelt
from voicegame.core.commands import Command, Verb
from voicegame.core.meaning import Meaning
from voicegame.language.locales import Locale
from voicegame.language.spelling import plain_words
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.understand import Reading, understand

FAINTEST_MEANING = 0.1
SENTENCE_FROM = 3  # words
DOUBTFUL_SENTENCE_BELOW = 0.7  # its certainty
LONGEST_WORD_SECONDS = 1.0
NEARLY_WRITTEN_FROM = 0.01  # the second model's probability for a first word


class _ListenerVerb(Verb):
    WAKE = "wake"


WAKE = Meaning((Command(_ListenerVerb.WAKE),))


@dataclass(frozen=True)
class Wording:
    """One recogniser's words, understood."""

    text: str  # less the wake word, in plain lower case
    reading: Reading
    is_woken: bool
    gist: str  # the same for all wordings that mean the same; empty for no meaning

    @property
    def meaning(self) -> Meaning:
        assert self.reading.meaning
        return self.reading.meaning

    @property
    def word_count(self) -> int:
        return len(self.text.split())

    def certainty_of(self, gist: str) -> float:
        return self.meaning.certainty if self.gist == gist else 0


def wording_of(text: str, locale: Locale, question: OpenQuestion) -> Wording:
    plain, is_woken = " ".join(plain_words(text.replace("[unk]", "unk"))), False
    if question.wake_word and (after := _after_wake_word(plain, locale)) is not None:
        text, plain, is_woken = after, after, True
    if is_woken and not plain:
        return Wording("", Reading(WAKE, leads_on=True), is_woken, "wake")
    reading = understand(text if "[" not in text else plain, locale, question, spoken=True)
    meaning = reading.meaning
    gist = gist_of(meaning, question) if meaning and meaning.certainty >= FAINTEST_MEANING else ""
    return Wording(plain, reading, is_woken, gist)


def gist_of(meaning: Meaning, question: OpenQuestion) -> str:
    mood = "" if meaning.is_a_correction else meaning.mood.value
    return f"{mood} {'; '.join(map(question.plain, meaning.commands))}".strip()


class Hearing:
    """The recognisers' words for one stretch of speech, side by side."""

    def __init__(self, evidence: Evidence, locale: Locale, question: OpenQuestion) -> None:
        self.evidence, self.question = evidence, question
        self.guesses = [wording_of(guess.text, locale, question) for guess in evidence.guesses]
        self.dictated = wording_of(evidence.dictated.text, locale, question)
        self.second = (
            wording_of(evidence.second.text, locale, question) if evidence.second else None
        )
        self.dictated_respelt = self._respelt(evidence.dictated.text, locale)
        self.open_respelt = (
            self._respelt(evidence.second.text, locale)
            if evidence.second
            else self.dictated_respelt
        )
        self._polite = locale.phrases.polite
        self._spoken_phrases = locale.phrases.spoken_sentences(question.scope)
        self.nearly_written: list[Wording] = []
        if evidence.second and evidence.seconds < LONGEST_WORD_SECONDS:
            words = (w for w, p in evidence.second.beginnings.items() if p > NEARLY_WRITTEN_FROM)
            spelt = dict.fromkeys(with_numbers_spelt(w.strip().lower(), locale) for w in words)
            self.nearly_written = [wording_of(word, locale, question) for word in spelt if word]

    def __str__(self) -> str:
        evidence = self.evidence
        guesses = ", ".join(
            f"{g.text!r} {-self.shortfall(g.score):+.1f}" for g in evidence.guesses[:3]
        )
        second = repr(evidence.second.text) if evidence.second else "not asked"
        return f"grammar {guesses}; dictation {evidence.dictated.text!r}; second {second}"

    @property
    def open_wording(self) -> Wording:
        """The best account of the words that no grammar has bent."""
        return self.second or self.dictated

    @property
    def open_wordings(self) -> list[Wording]:
        """Every account that no grammar has bent, or only its spelling; the best first."""
        return [self.open_wording, self.dictated, self.open_respelt, self.dictated_respelt]

    def is_taught(self, wording: Wording) -> bool:
        """Whether it is one of the phrases made for speech, but for an "um" or a "please"."""
        plain = " ".join(word for word in wording.text.split() if word not in self._polite)
        return wording.text in self._spoken_phrases or plain in self._spoken_phrases

    def is_unanimous(self, wording: Wording) -> bool:
        """Whether every recogniser heard this, and the two of Vosk word for word."""
        by_vosk = self.guesses[0].text == self.dictated.text == wording.text
        return by_vosk and self.open_wording.gist == wording.gist

    def may_be_talk(self, wording: Wording) -> bool:
        """Whether the sentence that holds this meaning seems to be about something else too."""
        unbent = (self.open_wording, self.dictated)
        return self.open_wording.word_count > SENTENCE_FROM and (
            self.open_wording.reading.talk_words > 0
            or all(other.reading.strange_words for other in self.open_wordings)
            or any(0 < o.certainty_of(wording.gist) < DOUBTFUL_SENTENCE_BELOW for o in unbent)
        )

    def shortfall(self, score: float) -> float:
        """How much better dictation explains the sound. A grammar makes a command of anything."""
        return max(-10, min(14, self.evidence.dictated.score - score))

    def _respelt(self, transcript: str, locale: Locale) -> Wording:
        return wording_of(respelt(transcript, self.evidence.guesses[0].text), locale, self.question)


def _after_wake_word(text: str, locale: Locale) -> str | None:
    """Whatever came before it is dropped. A recogniser may write it as two words."""
    words, wanted = text.split(), locale.phrases.wake_word.replace(" ", "")
    for end in range(len(words), 0, -1):
        if wanted in (words[end - 1], "".join(words[max(end - 2, 0) : end])):
            return " ".join(words[end:])
    return None
