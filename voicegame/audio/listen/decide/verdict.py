"""One probability for each thing that the speech may have meant, and what to do about the best.

The weights are fitted by `benchmarks.listening.fit`, once for Vosk alone and once with the second
opinion. The candidates compete with each other and with "none of these", whose score is zero.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache
from importlib import resources
from math import exp

import msgspec

from voicegame.audio.listen.candidates import Candidate, candidates_in
from voicegame.audio.listen.hearing import WAKE, Hearing, Wording, gist_of
from voicegame.core.commands import Command, Common, Cost
from voicegame.core.meaning import Meaning


class Ruling(Enum):
    ACT = auto()
    ASK = auto()
    MISSED = auto()  # probably an answer, but nobody knows which
    IGNORE = auto()


@dataclass(frozen=True)
class Stakes:
    """The least probability at which to act, and to ask."""

    act: float
    ask: float


AN_ANSWER = Stakes(act=0.82, ask=0.2)
HARMLESS = Stakes(act=0.65, ask=0.25)  # a question, or "louder"
DISRUPTIVE = Stakes(act=0.9, ask=0.35)  # and rarely wanted
NAMES = (Common.FIRST_NAME, Common.PARTY)
ACT_OVER_SPEECH = 0.93  # what is left of the game's own voice may have made it
ACT_WHEN_IT_MAY_BE_TALK = 0.93  # the words can be heard well and yet not be meant for the game
ACT_WHEN_CLIPPED = 0.99  # the weights have seen too few clipped single words to be trusted there
ACT_WHEN_UNANIMOUS = 0.5
MISSED_FROM = 0.03
NEAR_FROM = 9  # decibels above the room; only a near voice is told that it was missed
MOST_WORDS_IN_A_MISS = 3
BEYOND_DOUBT = 0.96  # by Vosk alone; a second opinion would not change the ruling
LONGEST_FOR_A_SECOND_OPINION = 12  # words


@dataclass(frozen=True)
class Verdict:
    ruling: Ruling
    wording: Wording
    probability: float = 0.0
    rivals: tuple[Command, ...] = ()  # other readings, when they are the only doubt
    is_talk: bool = False

    def __str__(self) -> str:
        wording = self.wording
        meant = f"{wording.meaning} ({wording.meaning.why})" if wording.gist else "nothing"
        return f"{self.ruling.name} at {self.probability:.2f}: {wording.text!r} means {meant}"

    @property
    def meaning(self) -> Meaning | None:
        return self.wording.meaning if self.ruling in (Ruling.ACT, Ruling.ASK) else None


@cache
def weights() -> dict[str, dict[str, float]]:
    data = resources.files(__package__).joinpath("weights.json").read_bytes()
    return msgspec.json.decode(data, type=dict[str, dict[str, float]])


def probabilities(hearing: Hearing) -> list[tuple[float, Candidate]]:
    """The likeliest first."""
    weight = weights()["with second" if hearing.second else "alone"]
    candidates = candidates_in(hearing)
    odds = [exp(sum(weight.get(k, 0) * v for k, v in c.features.items())) for c in candidates]
    shares = [each / (1 + sum(odds)) for each in odds]
    return sorted(zip(shares, candidates, strict=True), key=lambda pair: -pair[0])


def judge(hearing: Hearing, *, over_speech: bool) -> Verdict:
    ranked = probabilities(hearing)
    verdict = _rule_on(hearing, ranked, over_speech=over_speech)
    # No grammar holds every name, and each is checked with the player before it is kept.
    spelt = hearing.open_wording
    if spelt.gist and spelt.meaning.first.verb in NAMES and spelt.gist != verdict.wording.gist:
        is_a_command = verdict.meaning and verdict.meaning.first.verb not in NAMES
        is_overruled = is_a_command or (verdict.ruling is Ruling.ACT and not hearing.second)
        if spelt.meaning.first.verb in hearing.question.expects[:3] and not is_overruled:
            return Verdict(Ruling.ASK, spelt)
    return verdict


def wants_second_opinion(hearing: Hearing, verdict: Verdict) -> bool:
    """Whether one could change the ruling."""
    meaning = verdict.meaning
    # Vosk can be sure of a sentence's meaning and yet have lost the word that changes it.
    is_exact = meaning is not None and meaning.certainty == 1 and meaning.first.verb not in NAMES
    dictated = (hearing.dictated.gist, hearing.dictated_respelt.gist)
    is_a_guess = verdict.wording.word_count == 1 and verdict.wording.gist not in dictated
    is_settled = (
        is_exact
        and verdict.probability >= BEYOND_DOUBT
        and not (is_a_guess or hearing.evidence.is_clipped)
    )
    is_mere_noise = not hearing.guesses[0].text and hearing.evidence.prominence < NEAR_FROM
    return (
        not (is_settled or is_mere_noise)
        and hearing.dictated.word_count <= LONGEST_FOR_A_SECOND_OPINION
    )


def _rule_on(
    hearing: Hearing, ranked: list[tuple[float, Candidate]], *, over_speech: bool
) -> Verdict:
    spoken = hearing.open_wording
    is_talk = spoken.word_count > MOST_WORDS_IN_A_MISS and spoken.reading.strange_words > 1
    if not ranked:
        return Verdict(Ruling.IGNORE, hearing.guesses[0], is_talk=is_talk)
    (probability, best), *others = ranked
    wording, stakes = _fullest(best.wording, hearing), _stakes(best.wording.meaning, hearing)
    only_silences = stakes is HARMLESS and wording.meaning.first.verb in (Common.STOP, Common.QUIET)
    act = max(stakes.act, ACT_OVER_SPEECH) if over_speech and not only_silences else stakes.act
    if stakes is AN_ANSWER and hearing.may_be_talk(wording):
        act = max(act, ACT_WHEN_IT_MAY_BE_TALK)
    if stakes is AN_ANSWER and hearing.question.was_misheard:
        act = max(act, BEYOND_DOUBT)
    if hearing.evidence.is_clipped and wording.word_count == 1:
        act = ACT_WHEN_CLIPPED
    # The weights favour the phrases that the game teaches, but "I'm done" is as good as typed.
    is_exact = wording.word_count > 1 and wording.meaning.certainty == 1
    is_plain = is_exact and act == AN_ANSWER.act and hearing.is_unanimous(wording)
    if _both_open_recognisers_object(hearing, wording):
        act = max(act, BEYOND_DOUBT)
    if wording.meaning == WAKE:
        act = stakes.ask
    holds_it = spoken.reading.meaning and gist_of(spoken.meaning, hearing.question) == wording.gist
    is_firm = wording.reading.is_firm and (spoken.reading.is_firm or not holds_it)
    if is_firm and probability >= (ACT_WHEN_UNANIMOUS if is_plain else act):
        return Verdict(Ruling.ACT, wording, probability)
    if probability >= stakes.ask:
        close = [(share, other.wording.meaning.first) for share, other in others if share > 0.03]
        explains_the_doubt = probability + sum(share for share, _ in close) >= act
        rivals = tuple(command for _, command in close) if explains_the_doubt else ()
        return Verdict(Ruling.ASK, wording, probability, rivals)
    expects = hearing.question.expects
    an_answer = sum(share for share, c in ranked if c.wording.meaning.first.verb in expects)
    is_short = spoken.word_count <= MOST_WORDS_IN_A_MISS or not spoken.reading.strange_words
    is_near = hearing.evidence.prominence >= NEAR_FROM and bool(hearing.dictated.text)
    if an_answer >= MISSED_FROM and is_short and is_near and not spoken.reading.talk_words:
        return Verdict(Ruling.MISSED, hearing.guesses[0], probability)
    return Verdict(Ruling.IGNORE, hearing.guesses[0], probability, is_talk=is_talk)


def _both_open_recognisers_object(hearing: Hearing, wording: Wording) -> bool:
    """They heard talk, such as "high five", or agree on another meaning."""
    second, dictated = hearing.second, hearing.dictated
    if second is None:
        return False
    agree_on_another = second.gist == dictated.gist and second.gist not in ("", wording.gist)
    return agree_on_another or bool(second.reading.talk_words and dictated.reading.talk_words)


def _fullest(wording: Wording, hearing: Hearing) -> Wording:
    """Of the wordings that mean this, one that heard a "no" before it, or the wake word."""
    same = [w for w in (hearing.second, hearing.dictated) if w and w.gist == wording.gist]
    # After a word that it could not make out, "no" may correct that word and not the last move.
    whole = (w for w in same if not w.reading.strange_words)
    regretful = (w for w in whole if w.meaning.is_a_correction)
    fullest = next(regretful, wording)
    return replace(fullest, is_woken=any(w.is_woken for w in (wording, *same)))


def _stakes(meaning: Meaning, hearing: Hearing) -> Stakes:
    cost = hearing.question.cost_of(meaning.first.verb)
    return AN_ANSWER if cost is Cost.A_MOVE else DISRUPTIVE if cost > Cost.A_MOVE else HARMLESS
