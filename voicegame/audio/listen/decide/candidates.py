"""Everything that an utterance may have meant, each with the numbers that speak for it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import inf, log

from voicegame.audio.listen.decide.phrases import Phrase, phrase_of
from voicegame.audio.listen.recognise.opinion import EXAMPLES, Opinion
from voicegame.audio.listen.segment.utterance import Qualities
from voicegame.language.locales import Locale
from voicegame.understanding.open_question import OpenQuestion

WIDEST_LEAD = 6.0  # beyond these, a difference of scores says no more
WIDEST_FIT = 8.0
CHANCE_LEAD = 1.0  # that some example has over the others for any sound
LEAST_CHANCE = 0.001
SENTENCE_FROM = 3  # words
Features = dict[str, float]


@dataclass(frozen=True)
class Candidate:
    phrase: Phrase
    features: Features


class Account:
    """One opinion, with its words understood."""

    def __init__(self, opinion: Opinion, locale: Locale, question: OpenQuestion) -> None:
        self.opinion = opinion
        self.transcript = phrase_of(opinion.transcript, locale, question)
        self.scored = [(phrase_of(t, locale, question), s) for t, s in opinion.scores.items()]

    def features(self, phrase: Phrase, *, is_short: bool) -> Features:
        """They mean the same for every recogniser, and in every language."""
        written, baseline = self.transcript, self.opinion.baseline
        agrees = written.sense == phrase.sense
        own = [score for other, score in self.scored if other.sense == phrase.sense]
        rival = max((s for other, s in self.scored if other.sense != phrase.sense), default=-inf)
        if own:
            lead = min(max(own) - rival, WIDEST_LEAD)
        else:  # such as a name, which no list of answers holds
            lead = min(baseline - rival, 0) if agrees else -inf
        if self.opinion.source == EXAMPLES:  # which have nothing to say against an untaught word
            return {"lead": max(lead - CHANCE_LEAD, 0)}
        as_written = [baseline] * agrees
        fit = self._fit([*own, *as_written])
        if phrase.word_count == 1:
            # Among words that all fit badly, being the best says little: "four" for "forward".
            lead = min(lead, max(WIDEST_LEAD + 2 * fit, 0))
        foreign_words = written.reading.strange_words + 2 * written.reading.talk_words
        more_words = written.word_count - phrase.word_count
        return {
            "lead": max(lead, -WIDEST_LEAD),
            "lead of one word": max(lead, 0) * (phrase.word_count == 1),
            "fit": fit,
            # A word or two in an unusual wording are more often some other word.
            "fit of a short answer": self._fit(own or as_written) * is_short,
            "other words": min(max(more_words, foreign_words * (not agrees)), 4),
        }

    def _fit(self, scores: list[float]) -> float:
        fit = max(scores, default=-inf) - self.opinion.baseline
        return max(-WIDEST_FIT, min(fit, WIDEST_FIT))


class Evidence:
    """All that is known of one utterance."""

    def __init__(
        self, opinions: Sequence[Opinion], sound: Qualities, locale: Locale, question: OpenQuestion
    ) -> None:
        self.sound, self.locale, self.question = sound, locale, question
        self.accounts = [Account(opinion, locale, question) for opinion in opinions]
        self.sources = "+".join(o.source for o in opinions if o.source != EXAMPLES)
        # Whisper's if there is one, since it comes after Vosk's and is the better.
        written = [a.transcript for a in self.accounts if a.opinion.source != EXAMPLES]
        self.transcript = written[-1]

    def __str__(self) -> str:
        return "; ".join(
            f"{o.source} {o.transcript!r}"
            + "".join(f", {t!r} {s - o.baseline:+.1f}" for t, s in list(o.scores.items())[:3])
            for o in (account.opinion for account in self.accounts)
        )

    def candidates(self) -> list[Candidate]:
        phrases = [account.transcript for account in reversed(self.accounts)]
        phrases += (phrase for account in self.accounts for phrase, _ in account.scored)
        senses = dict.fromkeys(phrase.sense for phrase in phrases if phrase.sense)
        return [self._candidate([p for p in phrases if p.sense == sense]) for sense in senses]

    def _standing_for(self, same: list[Phrase]) -> Phrase:
        """Of the phrases that mean the same, the one whose words and form count.

        A bare answer must not stand in for the sentence that it was picked out of. Only another
        recogniser's best account of about as many words may mend that sentence.
        """
        written = self.transcript
        if written in same and written.word_count >= SENTENCE_FROM:
            best = [p for a in self.accounts for p in (a.transcript, *[s[0] for s in a.scored[:1]])]
            fewest = written.word_count - 1
            others = [p for p in same if p in best and p.word_count >= fewest]
            same = [written, *(() if written.reading.talk_words else others)]
        return max(same, key=lambda phrase: phrase.reading.is_firm)

    def _candidate(self, same: list[Phrase]) -> Candidate:
        phrase = replace(self._standing_for(same), is_woken=any(other.is_woken for other in same))
        meaning, letters = phrase.meaning, len(phrase.text.encode())
        no_speech = max(account.opinion.no_speech for account in self.accounts)
        features = {
            "always": 1.0,
            "answers the question": float(meaning.first.verb in self.question.expects),
            "several": float(len(meaning.commands) > 1),
            "form": log(meaning.certainty),
            "exact": phrase.reading.is_firm and any(other.meaning.is_exact for other in same),
            "letters": log(max(letters, 2) / 4),
            "voiced": self.sound.voicedness,
            # A bark can pass for a word, but hardly for a sentence.
            "no speech": log(1 + no_speech / LEAST_CHANCE) / max(phrase.word_count, 1),
        }
        for account in self.accounts:
            own = account.features(phrase, is_short=self.transcript.word_count < SENTENCE_FROM)
            features |= {f"{account.opinion.source}: {name}": value for name, value in own.items()}
        return Candidate(phrase, features)
