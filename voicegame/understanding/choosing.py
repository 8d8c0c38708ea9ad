"""Which of the commands in a sentence stand, after its negations and corrections."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from voicegame.core.commands import Command, Common, ListCommand, WhyNot
from voicegame.core.meaning import Mood
from voicegame.language.files import WordKind
from voicegame.understanding.listing import gathered, leaves_things_out
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.pieces import Piece


@dataclass
class Choice:
    pieces: list[Piece] = field(default_factory=list)  # each with a command
    mood: Mood = Mood.PLAIN
    is_partial: bool = False  # the sentence names more than this accounts for


def choose(pieces: Sequence[Piece], question: OpenQuestion) -> Choice:
    if why := _why_not(pieces):
        return Choice([why])
    denied = _denied(pieces)
    standing: list[Piece] = []
    mood, correction = Mood.PLAIN, None
    for piece in pieces:
        if WordKind.WITHDRAWAL in piece.kinds:
            mood = Mood.PLAIN if _strong(standing) else Mood.SECOND_THOUGHT
            standing = [replace(piece, command=Command(Common.NEVER_MIND), is_weak=True)]
        elif not piece.kinds.isdisjoint((WordKind.REGRET, WordKind.CORRECTION, WordKind.PROTEST)):
            # Korean and German say it after the choice; "four, I said five" corrects itself.
            is_last = not any(later.command for later in pieces[pieces.index(piece) + 1 :])
            if WordKind.PROTEST in piece.kinds and (is_last or not _strong(standing)):
                mood = Mood.PROTEST
            elif WordKind.REGRET in piece.kinds and not _strong(standing) and mood is Mood.PLAIN:
                mood = Mood.SECOND_THOUGHT
            elif mood is Mood.PROTEST and _strong(standing):
                mood = Mood.SECOND_THOUGHT  # "I said three, but make it five"
            correction = piece
            standing += [piece] if piece.command else []
        elif piece.command and all(piece.command != other.command for other in denied):
            if correction and (not piece.is_weak or _names_something(piece)):
                piece, standing = _replacing(piece, standing, question)
                correction = None
            standing.append(piece)
    if _ends_in_regret(pieces, standing):
        return Choice([replace(pieces[-1], command=Command(Common.NEVER_MIND))])
    is_an_interjection = standing and standing[0].command == Command(Common.WAIT)
    if denied and mood is Mood.PROTEST and not _strong(standing):  # "I didn't say three"
        return Choice([replace(denied[0], command=Command(Common.UNDO))], Mood.RULED_OUT)
    if denied and not (_strong(standing) or _answers(standing, question) or is_an_interjection):
        return Choice(denied, Mood.RULED_OUT)
    standing = gathered(_without_wishes(standing, question), pieces)
    choice = _settle(standing, pieces, question, mood=mood)
    unused = [piece for piece in standing if piece not in choice.pieces]
    is_partial = any(leaves_things_out(piece, unused, denied, pieces) for piece in choice.pieces)
    # "Any but three" and "yes, but not ZomBee" might well lead to just that.
    rules_out_a_choice = any(p.command and (p.command.number or p.command.option) for p in denied)
    is_partial |= rules_out_a_choice and not any(map(_names_something, choice.pieces))
    return replace(choice, is_partial=is_partial)


def without_reasons(pieces: Sequence[Piece], question: OpenQuestion) -> Sequence[Piece]:
    """Only the two counts in "two, because I'm six", and in "five was blue, so two"."""
    for index, piece in enumerate(pieces):
        before, after = pieces[:index], pieces[index + 1 :]
        if piece.is_only(WordKind.BECAUSE) and any(p.command for p in before):
            return before
        if not (before and piece.is_only(WordKind.THEREFORE)):
            continue
        # In "du hast also drei", the number has neither a clause nor a verb of its own.
        is_a_mere_hedge = WordKind.HEDGE in piece.words[0].forms and not (
            piece.words[0].after_a_break
            or any(word.forms == {WordKind.BEFORE} for later in after for word in later.words)
        )
        concludes = any(map(_names_something, _answers(after, question)))
        if concludes and not is_a_mere_hedge:
            return without_reasons(after, question)
    return pieces


def _why_not(pieces: Sequence[Piece]) -> Piece | None:
    for index, piece in enumerate(pieces):
        if piece.is_only(WordKind.WHY):
            return replace(piece, command=Command(Common.WHY))
        if WordKind.WHY_NOT in piece.kinds and not piece.command:
            around = (*pieces[index + 1 :], *reversed(pieces[:index]))  # Korean asks at the end
            about = next((other.command for other in around if other.command), None)
            return replace(piece, command=WhyNot(Common.WHY_NOT, about=about))
    return None


def _denied(pieces: Sequence[Piece]) -> list[Piece]:
    """A negation takes the next command in its clause; at the clause's end, the one before."""
    denied = []
    for index, piece in enumerate(pieces):
        if piece.is_only(WordKind.NEGATION):
            after, before = (
                [other for other in side if other.command and other.clause == piece.clause]
                for side in (pieces[index + 1 :], pieces[:index][::-1])
            )
            ends_clause = all(other.clause != piece.clause for other in pieces[index + 1 :])
            denied += after[:1] or (before[:1] if ends_clause else [])
        elif index > 1 and pieces[index - 1].is_only(WordKind.EITHER) and piece.command:
            denied += [piece] if pieces[index - 2] in denied else []  # "not two or three"
    return denied


def _replacing(
    piece: Piece, standing: list[Piece], question: OpenQuestion
) -> tuple[Piece, list[Piece]]:
    """A correction, and what is left of the commands before it."""
    assert piece.command
    earlier = [old for old in standing if not old.is_weak or _names_something(old)]
    if not earlier:
        return piece, standing
    last = earlier[-1].command
    assert last
    # "Roll the drop, no, the bee" still rolls, and "two bots, no, three" still counts bots.
    lacks_a_verb = piece.is_weak and _names_something(piece)
    same_shape = lacks_a_verb and type(last) is type(piece.command)
    a_new_count = piece.command.verb is Common.NUMBER and last.verb not in question.expects
    if same_shape or (a_new_count and type(last) is Command and last.number is not None):
        piece = replace(piece, command=replace(piece.command, verb=last.verb))
    if question.takes_several or last.verb not in question.expects:
        return replace(piece, is_weak=False), earlier[:-1]
    return replace(piece, is_weak=False), [p for p in earlier if not _answers([p], question)]


def _ends_in_regret(pieces: Sequence[Piece], standing: list[Piece]) -> bool:
    """As "three, no" does. "Three, no?" only asks for agreement."""
    if not pieces or pieces[-1].words[-1].ends_a_question:
        return False
    return WordKind.REGRET in pieces[-1].kinds and bool(_strong(standing[:1]))


def _settle(
    standing: list[Piece], pieces: Sequence[Piece], question: OpenQuestion, *, mood: Mood
) -> Choice:
    if not (strong := _strong(standing)):
        # "Okay", "no" and their like count only now: the last that fits the question.
        named = [piece for piece in standing if _names_something(piece)]
        fitting = named or _answers(standing, question) or standing
        if standing and _holds_back(standing[-1]):  # "okay, no", "yes, yes, one moment"
            fitting = standing
        withdrawn = fitting and fitting[-1].command == Command(Common.NEVER_MIND)
        return Choice(fitting[-1:], mood if withdrawn else Mood.PLAIN)
    answers = _answers(strong, question)
    if not answers and (weak := _answers(standing, question)) and strong[0].matched == 1:
        return Choice(weak[-1:])
    if not answers:
        mood = Mood.PLAIN
    different = _different(answers, question)
    rest = [piece for piece in strong if piece not in answers]
    main = answers or [max(rest, key=lambda piece: piece.matched + piece.is_cue / 2)]
    others = [p for p in rest if p in main or _stands_apart(p, main, question)]
    if len(different) < 2 or _are_all_meant(different, pieces, question):
        kept = different + list({piece.command: piece for piece in others}.values())
        return Choice(list({p.command: p for p in strong if p in kept}.values()), mood)
    *earlier, latest = (question.plain(piece.command) for piece in answers if piece.command)
    if latest in earlier:
        return Choice(answers[-1:], mood)  # "three or five, five"
    named = [piece for piece in different if _names_something(piece)]
    verbs = {piece.command.verb for piece in named if piece.command}
    are_numbers = all(piece.command and piece.command.number is not None for piece in named)
    if _has(pieces, WordKind.EITHER) or (len(named) > 1 and (are_numbers or len(verbs) == 1)):
        # "That one, hive four": a number with its noun beats a bare one before it.
        fuller = [piece for piece in named if piece.matched > 1]
        if fuller and fuller == named[-1:] and not _has(pieces, WordKind.EITHER):
            return Choice(fuller, mood)
        return Choice(different, Mood.UNDECIDED)
    # "Roll again, and keep the bees": the part that names dice says it all.
    return Choice(named[:1] or different[-1:], mood)


def _holds_back(piece: Piece) -> bool:
    return WordKind.REGRET in piece.kinds or piece.command == Command(Common.WAIT)


def _without_wishes(standing: list[Piece], question: OpenQuestion) -> list[Piece]:
    """Before the first throw there is nothing to keep, so "roll, and come on, bees" is a roll."""
    if not (answers := _answers(standing, question)):
        return standing
    return [
        p
        for p in standing
        if p in answers or not (p.is_weak and isinstance(p.command, ListCommand))
    ]


def _different(answers: list[Piece], question: OpenQuestion) -> list[Piece]:
    """Each once. A bare number only repeats a command with that number: "two, two people"."""
    commands = {piece: piece.command for piece in answers if piece.command}
    named = {command.number for command in commands.values() if command.verb is not Common.NUMBER}
    by_gist = {
        question.plain(command): piece
        for piece, command in commands.items()
        if command.verb is not Common.NUMBER or command.number not in named
    }
    return list(by_gist.values())


def _are_all_meant(answers: list[Piece], pieces: Sequence[Piece], question: OpenQuestion) -> bool:
    """As "four and nine" are for flowers, and the parts of "ZomBee for two people"."""
    if not question.takes_several or _has(pieces, WordKind.EITHER):
        return False
    verbs = {piece.command.verb for piece in answers if piece.command}
    are_parts = len(verbs) == len(answers) and any(map(_names_something, answers))
    return are_parts or _has(pieces, WordKind.AND)


def _stands_apart(piece: Piece, main: list[Piece], question: OpenQuestion) -> bool:
    """Whether a command beside the main ones is meant too, as in "three, and what's the score"."""
    if _names_something(piece) and question.takes_several:
        return True
    return piece.matched > 1 and all(piece.clause != other.clause for other in main)


def _names_something(piece: Piece) -> bool:
    is_a_regret = WordKind.REGRET in piece.kinds  # though "no" can also be a count of bots
    return bool(piece.command and piece.command.arguments()) and not is_a_regret


def _strong(pieces: Sequence[Piece]) -> list[Piece]:
    return [piece for piece in pieces if not piece.is_weak]


def _answers(pieces: Sequence[Piece], question: OpenQuestion) -> list[Piece]:
    return [piece for piece in pieces if piece.command and piece.command.verb in question.expects]


def _has(pieces: Sequence[Piece], *kinds: WordKind) -> bool:
    return any(piece.is_only(kind) for piece in pieces for kind in kinds)
