"""Words and the open question in, a meaning out: the one step for typing and hearing.

An exact phrase is certain. Any other sentence is cut into pieces, the commands that survive its
corrections are chosen, and the words round them tell how likely it is to be an answer at all.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from voicegame.core.commands import Command, Common
from voicegame.core.meaning import Meaning
from voicegame.language.files import WordKind
from voicegame.language.locales import Locale
from voicegame.understanding.choosing import choose, without_reasons
from voicegame.understanding.exact import exact_meanings
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.people import with_people
from voicegame.understanding.pieces import Piece, pieces_of
from voicegame.understanding.words import words_of

CLEAR_FROM = 0.45  # the certainty at which a typed sentence is acted on
LONGEST_SENTENCE = 30  # words; anything longer is talk
YES_OR_NO = (Common.YES, Common.NO)
LEAD_ON = (
    WordKind.NEGATION,
    WordKind.CORRECTION,
    WordKind.REGRET,
    WordKind.PROTEST,
    WordKind.EITHER,
    WordKind.AND,
    WordKind.INTRODUCTION,
)


@dataclass(frozen=True)
class Doubts:
    """What is left of the certainty after each word of these kinds."""

    unknown: float
    talk: float


# A command of one word, such as a bare number, turns up in talk far more often than a longer one.
BESIDE_ONE_WORD = Doubts(unknown=0.62, talk=0.15)
BESIDE_A_PHRASE = Doubts(unknown=0.85, talk=0.45)
IN_ANOTHER_CLAUSE_THAN_ONE_WORD = Doubts(unknown=0.88, talk=0.55)
IN_ANOTHER_CLAUSE_THAN_A_PHRASE = Doubts(unknown=0.97, talk=0.9)
COUNTING_SOMETHING_ELSE = 0.5  # "two biscuits"
PART_OF_ANOTHER_NAME = 0.7  # "season two", "toilet roll"
EACH_FURTHER_UNKNOWN_WORD = 0.85  # in its own clause: one is a slip, and several are a subject
SAID_TO_SOMEONE = 0.7  # "no, Ben, that's my drink"
EACH_WORD_BESIDE_A_WEAK_CUE = 0.86
EACH_WORD_BESIDE_ANOTHER_COMMAND = 0.78  # "save some for me"
REGRETTED = 0.45  # "four, sorry, I mean", and then nothing that could be made out
NOT_FIRM = 0.4  # "what if I stop", and "keep the honey, and a bee would be nice"
NOT_EXACT = 0.97


@dataclass(frozen=True)
class Reading:
    meaning: Meaning | None = None
    strange_words: int = 0  # those that are unknown, or belong to talk
    talk_words: int = 0
    leads_on: bool = False  # it stops where an answer would not, as "I think it's" does
    is_firm: bool = True  # or else it is asked about, however well it was heard


def understand(text: str, locale: Locale, question: OpenQuestion, *, spoken: bool) -> Reading:
    is_a_key = len(text) == 1 and text.isascii() and not text.isdecimal()
    exact = [] if spoken and is_a_key else exact_meanings(text, locale, question)
    if exact:
        return Reading(Meaning((exact[0],)))
    return _read_loosely(text, locale, question, spoken=spoken)


def _read_loosely(text: str, locale: Locale, question: OpenQuestion, *, spoken: bool) -> Reading:
    if not locale.cues.files or len(text.split()) > LONGEST_SENTENCE:
        return Reading(strange_words=len(text.split()))
    words = words_of(text, locale.cues, question)[:LONGEST_SENTENCE]
    pieces = pieces_of(words, locale.cues, question)
    if any(not piece.kinds.isdisjoint((WordKind.PROTEST, WordKind.REGRET)) for piece in pieces):
        question = replace(question, expects=(*question.expects, *question.expected_before))
        pieces = pieces_of(words, locale.cues, question)
    pieces = with_people(pieces, question, spoken=spoken)
    pieces = list(without_reasons(pieces, question))
    talk = sum(piece.is_only(WordKind.TALK) for piece in pieces)
    strange = talk + sum(piece.is_unknown for piece in pieces)
    choice = choose(pieces, question)
    leads_on = bool(text) and not strange and _leads_on(pieces, has_answer=bool(choice.pieces))
    if not choice.pieces:
        return Reading(None, strange, talk, leads_on)
    names = {word for name, _ in locale.cues.name_words(question.scope) for word in name}
    certainty = min(
        _certainty(piece, pieces, question)
        * _chance_that_it_is_for_the_game(piece, pieces, question, names)
        for piece in choice.pieces
    )
    reserved = {piece.clause for piece in pieces if piece.is_only(WordKind.RESERVATION)}
    is_firm = not choice.is_partial and all(p.clause not in reserved for p in choice.pieces)
    is_firm &= not any(p.is_weak and p.command == Command(Common.UNDO) for p in choice.pieces)
    commands = tuple(piece.command for piece in choice.pieces if piece.command)
    named = (int(p.values[0]) - 1 for p in pieces if WordKind.PROTEST in p.kinds and p.values)
    best = Meaning(
        commands,
        choice.mood,
        rejected=tuple(p.command for p in pieces if p.command and p.command not in commands),
        whose=next(named, None),
        certainty=certainty if is_firm else min(certainty, NOT_FIRM),
        why=", ".join(map(str, pieces)),
    )
    return Reading(best, strange, talk, leads_on, is_firm)


def _certainty(chosen: Piece, pieces: Sequence[Piece], question: OpenQuestion) -> float:
    assert chosen.command
    is_an_answer = chosen.command.verb in question.expects
    is_a_phrase = chosen.matched > 1 and (is_an_answer or chosen.matched > 2)
    # "No, it's bedtime" is a no, whatever follows.
    opens = (
        Common.NO in question.expects and chosen == pieces[0] and chosen.command.verb in YES_OR_NO
    )
    beside = 1.0
    if chosen.is_weak:
        beside = EACH_WORD_BESIDE_A_WEAK_CUE
    elif not (is_an_answer or is_a_phrase or chosen.is_cue):
        beside = EACH_WORD_BESIDE_ANOTHER_COMMAND
    certainty = NOT_EXACT * (REGRETTED if _is_regretted(chosen, pieces) else 1)
    for before, piece in zip([None, *pieces], pieces, strict=False):
        if piece.clause != chosen.clause or opens:
            far = is_a_phrase or opens
            doubts = IN_ANOTHER_CLAUSE_THAN_A_PHRASE if far else IN_ANOTHER_CLAUSE_THAN_ONE_WORD
        else:
            doubts = BESIDE_A_PHRASE if is_a_phrase else BESIDE_ONE_WORD
        if piece.is_unknown:
            certainty *= doubts.unknown
            follows_it = before and before.words == chosen.words and piece.clause == chosen.clause
            if follows_it and chosen.command.number is not None:
                certainty *= COUNTING_SOMETHING_ELSE
        elif piece.is_only(WordKind.TALK):
            certainty *= doubts.talk
        elif piece.clause == chosen.clause and piece.command != chosen.command and not opens:
            certainty *= beside
    return certainty


def _chance_that_it_is_for_the_game(
    chosen: Piece, pieces: Sequence[Piece], question: OpenQuestion, names: set[str]
) -> float:
    """By the shape of the sentence, rather than word by word."""
    own = [piece for piece in pieces if piece.clause == chosen.clause]
    unknown = sum(piece.is_unknown for piece in own)
    chance = EACH_FURTHER_UNKNOWN_WORD ** max(unknown - 1, 0)
    is_labelled = any(a.is_unknown and b.words == chosen.words for a, b in pairwise(own))
    if is_labelled and len(chosen.words) == 1:
        chance *= PART_OF_ANOTHER_NAME
    for _, clause in groupby(pieces, key=lambda piece: piece.clause):
        first, *rest = clause
        is_an_answer = first.command is not None and first.command.verb in question.expects
        is_a_name = first.words[0].text in names and not is_an_answer and first != chosen
        if not rest and len(first.words) == 1 and (is_a_name or first.is_only(WordKind.TALK)):
            return chance * SAID_TO_SOMEONE
    return chance


def _is_regretted(chosen: Piece, pieces: Sequence[Piece]) -> bool:
    """Whether a correction follows it, and nothing in that could be made out."""
    later = [piece for piece in pieces if piece.clause > chosen.clause]
    if any(piece.command for piece in later if WordKind.REGRET not in piece.kinds):
        return False
    # "Three, actually" only insists, but the last word of "three, actually, do" was misheard.
    has_one_word = len(later) > 1 and later[-2].is_only(WordKind.CORRECTION)
    was_misheard = has_one_word and WordKind.NEGATION not in later[-1].kinds
    return was_misheard or any(WordKind.REGRET in piece.kinds for piece in later)


def _leads_on(pieces: Sequence[Piece], *, has_answer: bool) -> bool:
    if not pieces or not has_answer:
        return True
    return any(pieces[-1].is_only(kind) for kind in LEAD_ON) or (
        len(pieces) > 1 and WordKind.REGRET in pieces[-1].kinds
    )
