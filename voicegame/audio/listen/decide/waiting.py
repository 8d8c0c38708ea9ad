"""How long a silence must last before the speaker is taken to have finished."""

from voicegame.audio.listen.decide.candidates import Evidence
from voicegame.audio.listen.decide.phrases import WAKE
from voicegame.audio.listen.decide.verdict import Ruling, Verdict
from voicegame.audio.listen.recognise.answers import answers_for
from voicegame.core.commands import Common, ListCommand
from voicegame.core.meaning import Mood

# Seconds.
AFTER_A_WHOLE_PHRASE = 0.25
WHEN_MORE_MAY_FOLLOW = 0.5  # a sentence, talk, or "roll" … "the drops"
WHEN_UNFINISHED = 1.4  # "lift hive" …, or "keep the bees" … "and the drops"
LONGER_IN_NOISE = 1.6  # times, for the short waits: noise hides soft consonants
FOR_EACH_PATIENCE = 0.9
LONGEST_LEAD_IN = 5  # words
FITS_FROM = -6  # the score of a recogniser's best guess, against its baseline


def wait_after(evidence: Evidence, verdict: Verdict, *, over_speech: bool, is_noisy: bool) -> float:
    question, meaning = evidence.question, verdict.meaning
    extra, stretch = FOR_EACH_PATIENCE * question.patience, LONGER_IN_NOISE if is_noisy else 1
    if meaning and over_speech and meaning.first.verb in (Common.STOP, Common.QUIET):
        return AFTER_A_WHOLE_PHRASE
    if not question.is_a_lesson and _is_unfinished(evidence, verdict):
        return extra + WHEN_UNFINISHED
    may_go_on = verdict.phrase.text in answers_for(evidence.locale, question.scope).beginnings
    is_an_aside = meaning and meaning.first.verb in (Common.YES, Common.NO, Common.WAIT)
    is_whole = verdict.ruling is Ruling.ACT and verdict.phrase.meaning.is_exact
    is_whole = is_whole and not (may_go_on or is_an_aside)
    return extra + stretch * (AFTER_A_WHOLE_PHRASE if is_whole else WHEN_MORE_MAY_FOLLOW)


def beginning_in(evidence: Evidence) -> str:
    """The words, if a recogniser's best account is only the start of an answer: "lift hive"."""
    beginnings = answers_for(evidence.locale, evidence.question.scope).beginnings
    for account in evidence.accounts:
        fitting = [p for p, s in account.scored[:1] if s - account.opinion.baseline > FITS_FROM]
        if account.transcript is evidence.transcript:
            fitting.append(account.transcript)
        for phrase in fitting:
            leads_on = phrase.reading.leads_on and phrase.word_count <= LONGEST_LEAD_IN
            if not phrase.sense and (leads_on or phrase.text in beginnings):
                return phrase.text
    return ""


def _is_unfinished(evidence: Evidence, verdict: Verdict) -> bool:
    if verdict.ruling is not Ruling.ACT and beginning_in(evidence):
        return True
    meaning = verdict.meaning
    if meaning is None:
        return False
    first = meaning.first
    lists_people = (
        first.verb in (Common.FIRST_NAME, Common.PARTY) and evidence.question.takes_several
    )
    lists_things = isinstance(first, ListCommand) and bool(first.arguments())
    is_open = meaning.mood in (Mood.UNDECIDED, Mood.RULED_OUT) or verdict.phrase.reading.leads_on
    return meaning != WAKE and (is_open or lists_people or lists_things)
