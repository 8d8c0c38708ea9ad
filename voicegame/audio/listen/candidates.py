"""Everything that the speech may have meant, each with the numbers that speak for or against it."""

from dataclasses import dataclass
from difflib import SequenceMatcher
from math import log

from voicegame.audio.listen.hearing import SENTENCE_FROM, Hearing, Wording
from voicegame.audio.listen.recognise.whisper.transcript import Transcript
from voicegame.core.commands import Common

WIDEST_LEAD = 4.0  # Vosk keeps no guess that is much further behind than this
BENT_FROM = 6.0  # the shortfall
TAUGHT_PHRASE_GAINS = 1.0  # on the other guesses, in choosing the words for a meaning
NO_STRANGE_WORD_FROM = 0.9  # the certainty of a sentence
OFTEN_WANTED = (Common.STOP, Common.HELP, Common.REPEAT, Common.SCORE, Common.YES, Common.NO)
Features = dict[str, float]


@dataclass(frozen=True)
class Candidate:
    wording: Wording
    features: Features


def candidates_in(hearing: Hearing) -> list[Candidate]:
    by_gist: dict[str, Wording] = {}
    # Where the grammar fits badly, it has bent the words, even if it found their meaning.
    is_bent = hearing.shortfall(hearing.evidence.guesses[0].score) > BENT_FROM
    guesses, open_wordings = _taught_first(hearing), hearing.open_wordings
    for wording in open_wordings + guesses if is_bent else guesses + open_wordings:
        if wording.gist:
            by_gist.setdefault(wording.gist, wording)
    for wording in hearing.nearly_written:
        if wording.gist and wording.meaning.certainty == 1:
            by_gist.setdefault(wording.gist, wording)
    wordings = list(by_gist.values())
    if _is_talk(hearing):
        # With its many small words, the grammar can bend "high five" into "can I five".
        wordings = [wording for wording in wordings if wording.meaning.certainty == 1]
    return [Candidate(wording, _features(hearing, wording)) for wording in wordings]


def _is_talk(hearing: Hearing) -> bool:
    """Respelling can find the answer in a sentence, but would make a move of "me too"."""
    spoken = hearing.open_wording
    holds_an_answer = hearing.open_respelt.gist and spoken.word_count > SENTENCE_FROM
    return bool(spoken.reading.talk_words) and not (spoken.gist or holds_an_answer)


def _taught_first(hearing: Hearing) -> list[Wording]:
    """The grammar's guesses, with "lift hive three" ahead of a "last hive three" that just won."""
    scored = [
        (guess.score + TAUGHT_PHRASE_GAINS * hearing.is_taught(wording), wording)
        for wording, guess in zip(hearing.guesses, hearing.evidence.guesses, strict=True)
    ]
    return [wording for _, wording in sorted(scored, key=lambda pair: -pair[0])]


def _features(hearing: Hearing, wording: Wording) -> Features:
    evidence, meaning = hearing.evidence, wording.meaning
    scored = [(w.gist, g.score) for w, g in zip(hearing.guesses, evidence.guesses, strict=True)]
    own = [score for gist, score in scored if gist == wording.gist]
    score = max(own, default=scored[0][1] - WIDEST_LEAD)
    rival = max((s for gist, s in scored if gist != wording.gist), default=score - WIDEST_LEAD)
    shortfall = hearing.shortfall(score) / 4 if own else 0
    if hearing.dictated.gist == wording.gist:
        shortfall = min(shortfall, 0)
    top = hearing.guesses[0]
    is_one_word = float(wording.word_count == 1)
    is_taught = float(hearing.is_taught(wording))
    lead = _within(score - rival, -WIDEST_LEAD, WIDEST_LEAD)
    usual_seconds = 0.2 + 0.06 * len(wording.text)
    features = {
        "always": 1.0,
        "answers the question": float(meaning.first.verb in hearing.question.expects),
        "often wanted": float(meaning.first.verb in OFTEN_WANTED),
        "several or undecided": float(len(meaning.commands) > 1),
        "one word": is_one_word,
        "one word that answers": is_one_word * (meaning.first.verb in hearing.question.expects),
        "words": log(max(wording.word_count, 1)),
        "letters": log(max(len(wording.text), 2) / 4),
        "phrase made for speech": is_taught,
        "exact phrase": float(meaning.certainty == 1),
        "certainty of the sentence": log(meaning.certainty),
        "in the grammar": float(bool(own)),
        "best guess is only a beginning": float(
            bool(top.text) and top.reading.leads_on and not top.gist
        ),
        "lead in the grammar": lead,
        "lead of other wordings": lead * (1 - is_taught),
        "shortfall": shortfall,
        "another guess fits well": 0
        if score == scored[0][1]
        else max(0, -hearing.shortfall(scored[0][1])) / 4,
        "shortfall of one word": is_one_word * shortfall,
        "too long for its words": max(0, log(max(evidence.seconds, 0.1) / usual_seconds)),
        "hardly above the room": _within((14 - evidence.prominence) / 10, 0, 1.5),
        "noisy": float(evidence.is_noisy),
        "shortfall in noise": shortfall * evidence.is_noisy,
        "narrow band": float(evidence.is_narrow_band),
        "clipped": float(evidence.is_clipped),
    }
    features |= _of_a_sentence(hearing, wording)
    features |= _compared(wording, hearing.dictated, "dictation")
    if hearing.second and evidence.second:
        features |= _compared(wording, hearing.second, "second")
        doubt = _within(evidence.second.confidence, -3, 0)
        agrees = hearing.second.gist == wording.gist
        features["second is unsure, for it"] = doubt if agrees else 0
        features["second is unsure, against it"] = 0 if agrees else doubt
        beginning = _chance_of_beginning(wording, evidence.second)
        features["second begins alike"] = beginning * (1 - is_one_word)
        features["second nearly wrote the word"] = beginning * is_one_word
        features["second differs in noise"] = float(evidence.is_noisy and not agrees)
        features["second agrees, but not the grammar"] = float(agrees and not own)
    return features


def _of_a_sentence(hearing: Hearing, wording: Wording) -> Features:
    """The grammar makes an answer of any sentence, so the open transcripts must tell which is."""
    gist, top, spoken = wording.gist, hearing.guesses[0], hearing.open_wording
    is_natural = wording.word_count >= SENTENCE_FROM and not hearing.is_taught(wording)
    certainty = max(other.certainty_of(gist) for other in hearing.open_wordings)
    in_both = set(spoken.text.split()) & set(hearing.dictated.text.split())
    is_only_begun = bool(top.text) and top.reading.leads_on and not top.gist
    return {
        "a sentence with no strange word": float(is_natural and certainty > NO_STRANGE_WORD_FROM),
        "means something else once respelt": float(
            hearing.open_respelt.gist not in ("", gist) and spoken.gist != gist
        ),
        "words that the grammar missed": min(len(in_both - set(top.text.split())), 3) / 2,
        "ends what was only begun": float(is_only_begun and wording.text.startswith(top.text)),
    }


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


def _within(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))
