"""How long a silence must last before the speaker is taken to have finished."""

from voicegame.audio.listen.decide.verdict import BEYOND_DOUBT, Ruling, Verdict
from voicegame.audio.listen.hearing import WAKE, Hearing
from voicegame.audio.listen.segment.utterance import Attempt
from voicegame.core.commands import Common
from voicegame.core.meaning import Mood

# Seconds. The first leaves room for a correction that follows within 0.2 s.
AFTER_A_WHOLE_PHRASE = 0.25
AFTER_A_SENTENCE = 0.45  # whoever answers in sentences often has another
BEFORE_ASKING = 0.6  # the rest of the sentence may settle the doubt
WHEN_MORE_MAY_FOLLOW = 0.45  # "roll" … "the drops"
IN_A_LIST = 1.3  # "keep the bees" … "and the drops"
WHEN_UNFINISHED = 1.5  # "lift hive" …
AFTER_TALK = 0.5  # "Mum, look" … "number two"
LONGER_IN_NOISE = 1.6  # times, for the short waits: noise hides soft consonants
SLOW_SPEAKER_PAUSES = 0.4
FOR_EACH_PATIENCE = 0.9
FITS_THE_GRAMMAR_BELOW = 6  # the shortfall
LONGEST_LEAD_IN = 5  # words
# People say these while they think.
THINKING = (Common.WAIT, Common.FORGOT, Common.YES, Common.NO)


def wait_after(attempt: Attempt, hearing: Hearing, verdict: Verdict, *, is_noisy: bool) -> float:
    extra = FOR_EACH_PATIENCE * attempt.question.patience
    meaning, wording = verdict.meaning, verdict.wording
    if meaning is None:
        return extra + (WHEN_UNFINISHED if is_unfinished(attempt, hearing) else AFTER_TALK)
    is_begun = not hearing.guesses[0].gist and _grammar_hears_a_beginning(attempt, hearing)
    if is_begun and meaning != WAKE:
        return extra + WHEN_UNFINISHED  # "lift hive" is easily taken for "lift five"
    verb = meaning.first.verb
    if verb in (Common.STOP, Common.QUIET) and attempt.over_speech:
        return AFTER_A_WHOLE_PHRASE
    is_an_answer = verb in attempt.question.expects
    if wording.reading.leads_on and meaning != WAKE:
        return extra + IN_A_LIST
    if meaning.mood is not Mood.PLAIN and meaning.mood is not Mood.SECOND_THOUGHT:
        return extra + IN_A_LIST
    if verb in THINKING and not is_an_answer:
        return extra + 2 * WHEN_MORE_MAY_FOLLOW
    stretch = LONGER_IN_NOISE if is_noisy else 1
    lists_things = meaning.first.arguments() and verb.value in attempt.locale.phrases.may_pause
    if meaning == WAKE or wording.text in attempt.grammar.beginnings:
        if lists_things or attempt.longest_pause >= SLOW_SPEAKER_PAUSES:
            return extra + IN_A_LIST
        return extra + WHEN_MORE_MAY_FOLLOW * stretch
    if verb in (Common.FIRST_NAME, Common.PARTY) and attempt.question.takes_several:
        return extra + IN_A_LIST
    if verdict.ruling is Ruling.ASK:
        return extra + BEFORE_ASKING
    may_go_on = verb in THINKING or lists_things  # "no" … "let's play ZomBee"
    is_a_guess = wording.word_count > 1 and verdict.probability < BEYOND_DOUBT  # "hive, uh" …
    is_whole = meaning.certainty == 1 and not (may_go_on or is_a_guess)
    return extra + stretch * (AFTER_A_WHOLE_PHRASE if is_whole else AFTER_A_SENTENCE)


def is_unfinished(attempt: Attempt, hearing: Hearing) -> bool:
    """Whether it sounds like the start of an answer: "lift hive", "um", "I think it's"."""
    spoken = hearing.open_wording
    is_short_lead_in = spoken.reading.leads_on and spoken.word_count <= LONGEST_LEAD_IN
    return is_short_lead_in or _grammar_hears_a_beginning(attempt, hearing)


def _grammar_hears_a_beginning(attempt: Attempt, hearing: Hearing) -> bool:
    top = hearing.guesses[0]
    fits = hearing.shortfall(hearing.evidence.guesses[0].score) < FITS_THE_GRAMMAR_BELOW
    begins_one = top.text in attempt.grammar.beginnings or top.reading.leads_on
    return fits and begins_one


def broke_off(attempt: Attempt, hearing: Hearing) -> bool:
    """Whether an answer was surely begun, as with "lift hive", and not merely "um"."""
    words = hearing.guesses[0].text.split()
    fits = hearing.shortfall(hearing.evidence.guesses[0].score) < 0
    is_begun = " ".join(words) in attempt.grammar.beginnings and words[0] in attempt.grammar.openers
    return len(words) > 1 and is_begun and fits
