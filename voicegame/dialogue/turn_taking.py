"""Keeps one person's afterthought from being played as the next answer."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto

from voicegame.core.commands import Common
from voicegame.core.inputs import Input, Spoken
from voicegame.core.meaning import Meaning, Mood
from voicegame.dialogue.stage import Question
from voicegame.understanding.afterthought import follows_in_a_breath, seconds_between, takes_back

NEXT_PLAYER_NEEDS = 2.0  # seconds, to take in a move and answer their own question
CUT_OFFS_BEFORE_AN_OFFER = 2


class Timing(Enum):
    IN_TURN = auto()
    SAID_TWICE = auto()  # the move that was just made
    TOO_LATE = auto()  # it would change the move that was just made
    WHOSE = auto()  # it may be either player's, so it is asked about


@dataclass(frozen=True)
class LastAnswer:
    question: Question
    given: Input
    meaning: Meaning


class TurnTaking:
    def __init__(self) -> None:
        self.last: LastAnswer | None = None
        self._cut_offs = Counter[int | None]()

    def timing(
        self, given: Input, meaning: Meaning, question: Question | None, *, patience: int
    ) -> Timing:
        last = self.last
        if last is None or given.sender != last.given.sender:
            return Timing.IN_TURN
        answers = (
            Common.NEVER_MIND,
            *last.question.expects,
            *(question.expects if question else ()),
        )
        if meaning.first.verb not in answers:
            return Timing.IN_TURN
        same_seat = question is not None and question.seat == last.question.seat
        same_kind = question is not None and question.kind == last.question.kind
        if isinstance(given, Spoken) and isinstance(last.given, Spoken):
            if takes_back(last.given, given):
                return Timing.TOO_LATE
            if follows_in_a_breath(last.given, given, patience):
                if _say_the_same(meaning, last.meaning):
                    return Timing.SAID_TWICE
                if question and same_seat and same_kind and question.takes_several:
                    return Timing.IN_TURN if question.kind else Timing.WHOSE
                return Timing.WHOSE if same_seat and not same_kind else Timing.TOO_LATE
            if not same_seat and seconds_between(last.given, given) < NEXT_PLAYER_NEEDS:
                return Timing.WHOSE if question else Timing.TOO_LATE
        if same_seat or question is None:
            return Timing.IN_TURN
        if isinstance(given, Spoken) and given.before_the_question:
            return Timing.WHOSE
        is_a_correction = meaning.mood is Mood.SECOND_THOUGHT and (same_kind or not _typed(given))
        return Timing.WHOSE if is_a_correction else Timing.IN_TURN

    def was_cut_off(self, seat: int | None) -> bool:
        """Count it, and say whether it is time to offer this player more patience."""
        self._cut_offs[seat] += 1
        return self._cut_offs[seat] == CUT_OFFS_BEFORE_AN_OFFER


def _typed(given: Input) -> bool:
    return not isinstance(given, Spoken)


def _say_the_same(one: Meaning, other: Meaning) -> bool:
    first, second = one.first, other.first
    return first == second or (first.number is not None and first.arguments() == second.arguments())
