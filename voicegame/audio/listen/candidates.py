"""Everything that the speech may have meant, each with the numbers that speak for or against it."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from math import log

from voicegame.audio.listen.evidence import Evidence, Transcript
from voicegame.commands import Command, Verb
from voicegame.language.locales import Locale
from voicegame.language.spelling import plain_words
from voicegame.meaning import Meaning, Mood
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.understand import Reading, understand

FAINTEST_MEANING = 0.1
WIDEST_LEAD = 4.0  # Vosk keeps no guess that is much further behind than this
Features = dict[str, float]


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
        return self.reading.meanings[0]

    @property
    def word_count(self) -> int:
        return len(self.text.split())


@dataclass(frozen=True)
class Candidate:
    wording: Wording
    features: Features


def wording_of(text: str, locale: Locale, question: OpenQuestion) -> Wording:
    plain, is_woken = " ".join(plain_words(text.replace("[unk]", "unk"))), False
    if question.wake_word and (after := _after_wake_word(plain, locale)) is not None:
        text, plain, is_woken = after, after, True
    if is_woken and not plain:
        return Wording("", Reading((WAKE,), leads_on=True), is_woken, "wake")
    reading = understand(text if "[" not in text else plain, locale, question, spoken=True)
    is_meant = reading.meanings and reading.meanings[0].certainty >= FAINTEST_MEANING
    return Wording(
        plain, reading, is_woken, gist_of(reading.meanings[0], question) if is_meant else ""
    )


def gist_of(meaning: Meaning, question: OpenQuestion) -> str:
    mood = "" if meaning.mood is Mood.SECOND_THOUGHT else meaning.mood.value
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

    def candidates(self) -> list[Candidate]:
        by_gist: dict[str, Wording] = {}
        for wording in (*self.guesses, self.second, self.dictated):
            if wording and wording.gist:
                by_gist.setdefault(wording.gist, wording)
        return [Candidate(wording, self._features(wording)) for wording in by_gist.values()]

    def shortfall(self, score: float) -> float:
        """How much better dictation explains the sound. A grammar makes a command of anything."""
        return _within(self.evidence.dictated.score - score, -10, 14)

    def _features(self, wording: Wording) -> Features:
        evidence, meaning = self.evidence, wording.meaning
        scored = [(w.gist, g.score) for w, g in zip(self.guesses, evidence.guesses, strict=True)]
        own = [score for gist, score in scored if gist == wording.gist]
        score = max(own, default=scored[0][1] - WIDEST_LEAD)
        rival = max((s for gist, s in scored if gist != wording.gist), default=score - WIDEST_LEAD)
        shortfall = self.shortfall(score) / 4 if own else 0
        is_one_word = float(wording.word_count == 1)
        usual_seconds = 0.2 + 0.06 * len(wording.text)
        features = {
            "always": 1.0,
            "answers the question": float(meaning.first.verb in self.question.expects),
            "one word": is_one_word,
            "words": log(max(wording.word_count, 1)),
            "exact phrase": float(meaning.certainty == 1),
            "certainty of the sentence": log(meaning.certainty),
            "in the grammar": float(bool(own)),
            "lead in the grammar": _within(score - rival, -WIDEST_LEAD, WIDEST_LEAD),
            "shortfall": shortfall,
            "another guess fits well": 0
            if score == scored[0][1]
            else max(0, -self.shortfall(scored[0][1])) / 4,
            "shortfall of one word": is_one_word * shortfall,
            "too long for its words": max(0, log(max(evidence.seconds, 0.1) / usual_seconds)),
            "hardly above the room": _within((14 - evidence.prominence) / 10, 0, 1.5),
            "noisy": float(evidence.is_noisy),
            "narrow band": float(evidence.is_narrow_band),
            "clipped": float(evidence.is_clipped),
        }
        features |= _compared(wording, self.dictated, "dictation")
        if self.second and evidence.second:
            features |= _compared(wording, self.second, "second")
            doubt = _within(evidence.second.confidence, -3, 0)
            agrees = self.second.gist == wording.gist
            features["second is unsure, for it"] = doubt if agrees else 0
            features["second is unsure, against it"] = 0 if agrees else doubt
            features["second begins alike"] = _chance_of_beginning(wording, evidence.second)
        return features


def _compared(wording: Wording, other: Wording, name: str) -> Features:
    agrees = other.gist == wording.gist
    return {
        f"{name} agrees": other.meaning.certainty if agrees else 0,
        f"{name} means something else": other.meaning.certainty if other.gist and not agrees else 0,
        f"{name} is spelt alike": SequenceMatcher(None, wording.text, other.text).ratio(),
        f"{name} has strange words": min(other.reading.strange_words, 4) / 2,
        f"{name} has more words": _within(other.word_count - wording.word_count, 0, 4) / 2,
    }


def _chance_of_beginning(wording: Wording, second: Transcript) -> float:
    """A word that the second model nearly chose is good evidence too. From -2 to 0."""
    word = wording.text.partition(" ")[0]
    forms = (word, str(wording.meaning.first.number) if wording.word_count == 1 else word)
    chance = sum(
        probability
        for token, probability in second.beginnings.items()
        if (start := token.strip().lower()) in forms or (len(start) > 2 and word.startswith(start))
    )
    return max(log(chance + 1e-9), -8) / 4


def _after_wake_word(text: str, locale: Locale) -> str | None:
    """Whatever came before it is dropped. A recogniser may write it as two words."""
    words, wanted = text.split(), locale.phrases.wake_word.replace(" ", "")
    for end in range(len(words), 0, -1):
        if wanted in (words[end - 1], "".join(words[max(end - 2, 0) : end])):
            return " ".join(words[end:])
    return None


def _within(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))
