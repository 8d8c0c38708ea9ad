"""One probability for each candidate, and what the cost of a mistake makes of the best.

The candidates compete with each other and with "none of these", whose score is nought.
`benchmarks.listening.fit` fits the weights, for Vosk, for Whisper and for both. A player's
examples add one term to any of them.
"""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from importlib import resources
from math import exp

import msgspec

from voicegame.audio.listen.decide.candidates import SENTENCE_FROM, Evidence
from voicegame.audio.listen.decide.phrases import WAKE, Phrase
from voicegame.audio.listen.recognise.opinion import EXAMPLES
from voicegame.core.commands import Command, Cost
from voicegame.core.meaning import Meaning

# The least probability at which to act.
ACT_FROM = {Cost.NOTHING: 0.65, Cost.A_MOMENT: 0.65, Cost.A_MOVE: 0.75}
ACT_IF_DEARER = 0.9
ACT_IF_WARY = 0.95  # over the game's own voice, or for a player who was lately misheard
ASK_FROM = 0.2
MISSED_FROM = 0.03  # for all answers together
RIVAL_FROM = 0.03
NEAR_FROM = 9  # decibels above the room; only a near voice is told that it was missed


class Ruling(Enum):
    ACT = auto()
    ASK = auto()
    MISSED = auto()  # probably an answer, but nobody knows which
    IGNORE = auto()


@dataclass(frozen=True)
class Verdict:
    ruling: Ruling
    phrase: Phrase
    probability: float = 0.0
    rivals: tuple[Command, ...] = ()  # other readings, when they are the only doubt

    def __str__(self) -> str:
        phrase = self.phrase
        meant = f"{phrase.meaning} ({phrase.meaning.why})" if phrase.sense else "nothing"
        return f"{self.ruling.name} at {self.probability:.2f}: {phrase.text!r} means {meant}"

    @property
    def meaning(self) -> Meaning | None:
        return self.phrase.meaning if self.ruling in (Ruling.ACT, Ruling.ASK) else None


@cache
def weights() -> dict[str, dict[str, float]]:
    data = resources.files(__package__).joinpath("weights.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, dict[str, float]])


def probabilities(evidence: Evidence) -> list[tuple[float, Phrase]]:
    """The likeliest first."""
    weight, candidates = weights()[evidence.sources] | weights()[EXAMPLES], evidence.candidates()
    odds = [exp(sum(weight.get(k, 0) * v for k, v in c.features.items())) for c in candidates]
    shares = [(each / (1 + sum(odds)), c.phrase) for each, c in zip(odds, candidates, strict=True)]
    return sorted(shares, key=lambda pair: -pair[0])


def decide(evidence: Evidence, *, over_speech: bool) -> Verdict:
    ranked, written, question = probabilities(evidence), evidence.transcript, evidence.question
    (probability, best), *others = ranked or [(0.0, written)]
    is_a_sentence = written.word_count >= SENTENCE_FROM
    if probability >= ASK_FROM and not best.reading.is_talk:
        act_from = _act_from(best.meaning, evidence, over_speech=over_speech)
        if probability >= act_from and best.reading.is_firm:
            return Verdict(Ruling.ACT, best, probability)
        close = {other.meaning.first: share for share, other in others if share > RIVAL_FROM}
        are_the_doubt = best.reading.is_firm and probability + sum(close.values()) >= act_from
        return Verdict(Ruling.ASK, best, probability, tuple(close) if are_the_doubt else ())
    an_answer = sum(share for share, p in ranked if p.meaning.first.verb in question.expects)
    is_other_talk = written.reading.talk_words or (is_a_sentence and written.reading.strange_words)
    is_near = evidence.sound.prominence >= NEAR_FROM and bool(written.text)
    is_missed = an_answer >= MISSED_FROM and is_near and not is_other_talk
    return Verdict(Ruling.MISSED if is_missed else Ruling.IGNORE, written, probability)


def _act_from(meaning: Meaning, evidence: Evidence, *, over_speech: bool) -> float:
    if meaning == WAKE:
        return ASK_FROM
    cost = evidence.question.cost_of(meaning.first.verb, over_speech=over_speech)
    could_be_an_echo = over_speech and not meaning.is_a_correction  # the game makes none
    is_wary = could_be_an_echo or (evidence.question.was_misheard and cost is Cost.A_MOVE)
    return ACT_IF_WARY if is_wary and cost > Cost.NOTHING else ACT_FROM.get(cost, ACT_IF_DEARER)
