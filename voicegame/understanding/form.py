"""Whether a sentence that holds a choice has the form of an answer.

Each clause with a choice must be made of nothing else but words that the locale lists as hedges,
or as standing before or after a choice. So a sentence that nobody foresaw is never played.
"""

from collections.abc import Sequence
from enum import Enum
from itertools import groupby

from voicegame.core.commands import Common, Cost, ListCommand, Naming
from voicegame.language.files import WordKind
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.pieces import Piece, verb_of
from voicegame.understanding.words import Word

Clause = Sequence[Piece]
JOINTS = frozenset(
    {WordKind.AND, WordKind.EITHER, WordKind.THEREFORE}
    | {WordKind.CORRECTION, WordKind.REGRET, WordKind.PROTEST, WordKind.WITHDRAWAL}
)
MISGIVINGS = (WordKind.NEGATION, WordKind.REGRET)
SET_UP_TOPICS = frozenset({"setup", "names"})
SIGNS_OF_TALK = 3  # in one clause. An unknown word is one sign, and a word of talk is two.


class Form(Enum):
    """The value is the certainty that the sentence is meant for the game."""

    ANSWER = 0.97
    UNFORESEEN = 0.4  # it is asked about
    TALK = 0.05


def form_of(chosen: Piece, pieces: Sequence[Piece], question: OpenQuestion) -> Form:
    assert chosen.command
    verb, clauses = chosen.command.verb, _clauses(pieces, question)
    own = next(c for c in clauses if any(_is_the_same(piece, chosen) for piece in c))
    cost = question.cost_of(verb)
    is_read_back = isinstance(chosen.command, Naming) and cost >= Cost.LASTING
    is_a_request = cost < Cost.A_MOVE or is_read_back
    sets_the_table = not SET_UP_TOPICS.isdisjoint(question.scope.topics)
    if is_a_request or (sets_the_table and verb is not Common.PLAYER):  # names come up in any talk
        return _form_of_a_request(chosen, own)
    with_a_choice = [c for c in clauses if c is own or _holds_a_choice(c, question)]
    remarks = [clause for clause in clauses if clause not in with_a_choice]
    if any(_is_an_address(remark, question) for remark in remarks):
        return Form.TALK
    if verb is Common.NO and verb in question.expects and verb_of(pieces[0]) is verb:
        return Form.ANSWER  # whatever follows, as in "no, it's bedtime"
    if _is_denied(own):  # "not Oma" is an answer, but "I can't pick Oma" is none
        return Form.ANSWER if len(_less_hedges(pieces)) == 2 else Form.UNFORESEEN
    fits = not any(_misfits(clause, question, chosen) for clause in with_a_choice)
    if not fits:
        is_a_stray_word = chosen.matched == 1 and verb not in question.expects
        signs = sum(piece.is_unknown + 2 * _has_talk([piece]) for piece in own)
        return Form.TALK if is_a_stray_word or signs >= SIGNS_OF_TALK else Form.UNFORESEEN
    # "Three?" is a guess, but "roll again?" may ask whether one can.
    is_a_question = own[-1].words[-1].ends_a_question and chosen.command.number is None
    is_a_groan = chosen.is_weak and verb not in question.expects  # "oh, wrong hive"
    is_spoilt = any(_spoils(remark, own, chosen, question) for remark in remarks)
    return Form.UNFORESEEN if is_a_question or is_a_groan or is_spoilt else Form.ANSWER


def without_mentions(pieces: Sequence[Piece], question: OpenQuestion) -> list[Piece]:
    """A choice that is only talked about gives way to a later answer, or to a question about it."""
    if SET_UP_TOPICS.intersection(question.scope.topics):
        return list(pieces)
    kept: list[Piece] = []
    is_overruled = False
    for clause in reversed(_clauses(pieces, question)):
        holds_a_choice = _holds_a_choice(clause, question)
        is_a_mention = holds_a_choice and bool(_misfits(clause, question))
        asks = any(p.is_cue and not p.is_weak and not _is_a_choice(p, question) for p in clause)
        names_dice = any(
            isinstance(p.command, ListCommand) and p.command.arguments() for p in clause
        )
        if is_a_mention and (asks or (is_overruled and not names_dice)):
            kept[:0] = (p.as_neutral() if _is_a_choice(p, question) else p for p in clause)
        else:
            kept[:0] = clause
        is_overruled |= holds_a_choice and not is_a_mention
    return kept


def _form_of_a_request(chosen: Piece, clause: Clause) -> Form:
    """A question or a setting costs little, and the set-up is read back before it counts."""
    strange = sum(piece.is_unknown or piece.is_only(WordKind.TALK) for piece in clause)
    if strange < chosen.matched:
        return Form.ANSWER
    return Form.UNFORESEEN if strange == chosen.matched and not chosen.is_weak else Form.TALK


def _misfits(clause: Clause, question: OpenQuestion, chosen: Piece | None = None) -> list[Word]:
    """The words of a clause that are neither a choice nor a part of a form."""
    cores = [
        place
        for place, piece in enumerate(clause)
        if _is_a_choice(piece, question) or (chosen and _is_the_same(piece, chosen))
    ]
    misfits: list[Word] = []
    for place, piece in enumerate(clause):
        fitting = {WordKind.HEDGE}
        fitting |= {WordKind.BEFORE} if place <= max(cores, default=-1) else set()
        fitting |= {WordKind.AFTER} if place >= min(cores, default=len(clause)) else set()
        words = piece.skipped if place in cores else () if piece.kinds & JOINTS else piece.words
        misfits += (w for w in words if _has_talk([piece]) or fitting.isdisjoint(w.forms))
    return misfits


def _spoils(remark: Clause, own: Clause, chosen: Piece, question: OpenQuestion) -> bool:
    """Whether a clause with no choice in it casts doubt on the one that has."""
    unknown = [piece.words[0].text for piece in remark if piece.is_unknown]
    is_conditional = any(piece.is_only(WordKind.RESERVATION) for piece in remark)
    if is_conditional or question.foreign_denials.intersection(unknown):
        return True
    if len(remark) == len(unknown) == 1:
        return True  # it may be somebody's name
    if _is_bare(chosen, own) and (unknown or _has_talk(remark)):
        return True  # then it may be the answer to anything
    takes_it_back = any(not p.kinds.isdisjoint(MISGIVINGS) for p in remark)
    names_another = any(_is_a_choice(piece, question) for piece in remark)
    is_afterwards = remark[0].clause > chosen.clause
    return is_afterwards and (_has_talk(remark) or (takes_it_back and not names_another))


def _is_bare(chosen: Piece, clause: Clause) -> bool:
    """As "hive three" and "the bees" are, with no word of wishing, ordering or guessing."""
    assert chosen.command
    has_a_verb = chosen.matched > 1 and not chosen.is_weak and chosen.command.number is None
    others = _less_hedges([piece for piece in clause if not _is_the_same(piece, chosen)])
    is_led_up_to = any(WordKind.BEFORE in piece.words[0].forms for piece in others)
    return not (has_a_verb or is_led_up_to or chosen.matched > 2)


def _is_an_address(remark: Clause, question: OpenQuestion) -> bool:
    said = [word.text for piece in remark for word in piece.words if not word.forms]
    is_a_name = " ".join(said) in (name.lower() for name in question.scope.names if name)
    return is_a_name or (len(remark) == 1 and _has_talk(remark))


def _holds_a_choice(clause: Clause, question: OpenQuestion) -> bool:
    return not _is_denied(clause) and any(_is_a_choice(piece, question) for piece in clause)


def _is_denied(clause: Clause) -> bool:
    return any(piece.is_only(WordKind.NEGATION) for piece in clause)


def _is_the_same(piece: Piece, chosen: Piece) -> bool:
    """Its command may since have been joined with another."""
    return piece.words is chosen.words


def _less_hedges(pieces: Sequence[Piece]) -> list[Piece]:
    return [p for p in pieces if not all(WordKind.HEDGE in word.forms for word in p.words)]


def _is_a_choice(piece: Piece, question: OpenQuestion) -> bool:
    """Beside a fuller one, a weak cue such as "okay" has to be a hedge; dice never are."""
    command = piece.command
    is_firm = not piece.is_weak or isinstance(command, ListCommand)
    return command is not None and command.verb in question.expects and is_firm


def _has_talk(pieces: Sequence[Piece]) -> bool:
    return any(p.is_only(WordKind.TALK) or p.is_only(WordKind.RESERVATION) for p in pieces)


def _clauses(pieces: Sequence[Piece], question: OpenQuestion) -> list[list[Piece]]:
    """A negation between two choices parts them too, as in "two rather than three"."""
    clauses: list[list[Piece]] = []
    for _, group in groupby(pieces, key=lambda piece: piece.clause):
        clause = list(group)
        choices = [n for n, piece in enumerate(clause) if _is_a_choice(piece, question)] or [0]
        between = (n for n in range(choices[0], choices[-1]) if _is_denied([clause[n]]))
        parting = next(between, 0)
        clauses += filter(None, (clause[:parting], clause[parting:]))
    return clauses
