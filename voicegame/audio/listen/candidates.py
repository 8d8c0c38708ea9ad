"""Everything that the speech may have meant, each with the numbers that speak for or against it."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from math import log

from voicegame.audio.listen.evidence import Evidence, Transcript
from voicegame.audio.second.prompt import with_numbers_spelt
from voicegame.commands import Command, Common, Verb
from voicegame.language.locales import Locale
from voicegame.language.spelling import plain_words
from voicegame.meaning import Meaning, Mood
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.understand import Reading, understand

FAINTEST_MEANING = 0.1
WIDEST_LEAD = 4.0  # Vosk keeps no guess that is much further behind than this
BENT_FROM = 6.0  # the shortfall
LONGEST_WORD_SECONDS = 1.0
NEARLY_WRITTEN_FROM = 0.01  # the second model's probability for a first word
OFTEN_WANTED = (Common.STOP, Common.HELP, Common.REPEAT, Common.SCORE, Common.YES, Common.NO)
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
        self._spoken_phrases = locale.phrases.spoken_sentences(question.scope)
        self._nearly_written: list[Wording] = []
        if evidence.second and evidence.seconds < LONGEST_WORD_SECONDS:
            words = (w for w, p in evidence.second.beginnings.items() if p > NEARLY_WRITTEN_FROM)
            spelt = dict.fromkeys(with_numbers_spelt(w.strip().lower(), locale) for w in words)
            self._nearly_written = [wording_of(word, locale, question) for word in spelt if word]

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
        # Where the grammar fits badly, it has bent the words, even if it found their meaning.
        is_bent = self.shortfall(self.evidence.guesses[0].score) > BENT_FROM
        open_wordings = (self.second, self.dictated)
        for wording in (
            (*open_wordings, *self.guesses) if is_bent else (*self.guesses, *open_wordings)
        ):
            if wording and wording.gist:
                by_gist.setdefault(wording.gist, wording)
        for wording in self._nearly_written:
            if wording.gist and wording.meaning.certainty == 1:
                by_gist.setdefault(wording.gist, wording)
        wordings = list(by_gist.values())
        if self.open_wording.reading.talk_words and not self.open_wording.gist:
            # With its many small words, the grammar can bend "high five" into "can I five".
            wordings = [wording for wording in wordings if wording.meaning.certainty == 1]
        return [Candidate(wording, self._features(wording)) for wording in wordings]

    def is_unanimous(self, wording: Wording) -> bool:
        """Whether every recogniser heard this, and the two of Vosk word for word."""
        by_vosk = self.guesses[0].text == self.dictated.text == wording.text
        return by_vosk and self.open_wording.gist == wording.gist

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
        if self.dictated.gist == wording.gist:
            shortfall = min(shortfall, 0)
        top = self.guesses[0]
        is_one_word = float(wording.word_count == 1)
        usual_seconds = 0.2 + 0.06 * len(wording.text)
        features = {
            "always": 1.0,
            "answers the question": float(meaning.first.verb in self.question.expects),
            "often wanted": float(meaning.first.verb in OFTEN_WANTED),
            "several or undecided": float(len(meaning.commands) > 1),
            "one word": is_one_word,
            "one word that answers": is_one_word * (meaning.first.verb in self.question.expects),
            "words": log(max(wording.word_count, 1)),
            "letters": log(max(len(wording.text), 2) / 4),
            "phrase made for speech": float(wording.text in self._spoken_phrases),
            "exact phrase": float(meaning.certainty == 1),
            "certainty of the sentence": log(meaning.certainty),
            "in the grammar": float(bool(own)),
            "best guess is only a beginning": float(
                bool(top.text) and top.reading.leads_on and not top.gist
            ),
            "lead in the grammar": _within(score - rival, -WIDEST_LEAD, WIDEST_LEAD),
            "shortfall": shortfall,
            "another guess fits well": 0
            if score == scored[0][1]
            else max(0, -self.shortfall(scored[0][1])) / 4,
            "shortfall of one word": is_one_word * shortfall,
            "too long for its words": max(0, log(max(evidence.seconds, 0.1) / usual_seconds)),
            "hardly above the room": _within((14 - evidence.prominence) / 10, 0, 1.5),
            "noisy": float(evidence.is_noisy),
            "shortfall in noise": shortfall * evidence.is_noisy,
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
            beginning = _chance_of_beginning(wording, evidence.second)
            features["second begins alike"] = beginning * (1 - is_one_word)
            features["second nearly wrote the word"] = beginning * is_one_word
            features["second differs in noise"] = float(evidence.is_noisy and not agrees)
            features["second agrees, but not the grammar"] = float(agrees and not own)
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
