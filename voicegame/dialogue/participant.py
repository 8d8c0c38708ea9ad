"""The room, or one guest in a browser: who they are, and what is open with them alone."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import count

from voicegame.core.inputs import ROOM, Input
from voicegame.core.meaning import Meaning
from voicegame.dialogue.commands.table import verbs_for
from voicegame.dialogue.model.actions import Question, Situation, Style
from voicegame.dialogue.model.exchange import Personal, Role, Sender
from voicegame.dialogue.model.state import State
from voicegame.dialogue.model.world import World
from voicegame.dialogue.table_question import table_question


@dataclass
class Keys:
    """What single keys have begun under the present question."""

    digits: str = ""  # of a number that may go on
    picked: set[int] | None = None  # positions; none until a digit has been pressed
    line_is_open: bool = False


@dataclass(frozen=True)
class LastAnswer:
    given: Input
    meaning: Meaning
    seat: int | None  # whose move it was


@dataclass(eq=False)
class Participant:
    number: int
    sender: Sender = field(default_factory=Sender)
    own: Personal = field(default_factory=Personal)
    side_trip: Question | None = None
    pending: Question | None = None
    question_number: int = 0  # counts up, so that an answer to an earlier question is known
    keys: Keys = field(default_factory=Keys)
    last_answer: LastAnswer | None = None  # that moved the table on, unless another has since
    another_answered_last: bool = False
    has_tried: bool = False  # to answer the present question, and did not come through
    failures: int = 0  # in a row
    successes: Counter[tuple[int | None, str]] = field(default_factory=Counter)  # by seat, question
    asked_seat: int | None = None  # when the question was last put
    recorded_ask: object = None  # tells that question from the next
    cut_offs: Counter[int | None] = field(default_factory=Counter)  # by seat

    def put_before_the_question(self, question: Question | None) -> None:
        """None takes away whatever is pending."""
        if question and question.style is Style.FORMS:
            # More letters of a name answer the same question.
            is_new = not self.side_trip or self.side_trip.expects != question.expects
            self.side_trip = question
            if is_new or self.pending or question.teaching:
                self._new_question(None)
        elif question or self.pending:
            self._new_question(question)

    def end_side_trip(self) -> None:
        if self.side_trip:
            self.side_trip = self.recorded_ask = None
            self._new_question(self.pending)

    def table_moved_on(self) -> None:
        self._new_question(None)
        self.failures, self.has_tried = 0, False
        self.own.steps_back = 0

    def _new_question(self, pending: Question | None) -> None:
        self.pending, self.keys = pending, Keys(line_is_open=self.keys.line_is_open)
        self.question_number += 1


class Participants:
    """All of them, and the table as each finds it."""

    def __init__(self, world: World) -> None:
        self.world, self.room = world, Participant(ROOM)
        self.by_number, self._numbers = {ROOM: self.room}, count(ROOM + 1)
        self._asked_in: State | None = None
        self._question: Question | None = None
        self._for_guests: dict[int | None, Question | None] = {}  # by seat
        self.for_the_host: Question | None = None  # a guest's request, until it can be put

    def add_guest(self, language: str, detail: str) -> Participant:
        guest = Participant(
            next(self._numbers), Sender(role=Role.PLAYER), Personal(language, detail)
        )
        self.by_number[guest.number] = guest
        return guest

    def remove(self, guest: Participant) -> None:
        del self.by_number[guest.number]

    @property
    def table_question(self) -> Question | None:
        """Worked out once for each change of the state."""
        if self._asked_in is not (state := self.world.state):
            self._asked_in, self._question, self._for_guests = state, table_question(state), {}
        return self._question

    def _table_question_for(self, sender: Sender) -> Question | None:
        if (question := self.table_question) is None or sender.is_the_host:
            return question
        if sender.seat not in self._for_guests:
            self._for_guests[sender.seat] = question.for_a_guest(sender.seat)
        return self._for_guests[sender.seat] or question

    @property
    def bots_are_next(self) -> bool:
        is_held = self.world.state.is_paused or self.room.pending or self.room.side_trip
        return self.table_question is None and not is_held

    def put_a_guests_request(self) -> None:
        """Only while a person is asked, so that a host who is away cannot hold up the bots."""
        if self.for_the_host and self.table_question and not self.room.pending:
            self.room.put_before_the_question(self.for_the_host)
            self.for_the_host = None

    def situation(self, who: Participant | None = None) -> Situation:
        who, state = who or self.room, self.world.state
        teaching = who.side_trip.teaching if who.side_trip else None
        language = who.own.language or (who.pending and who.pending.language) or state.languages[0]
        return Situation(
            state=state,
            verbs=verbs_for(state.setup.game),
            sender=who.sender,
            language=teaching.language if teaching else language,
            table_question=self._table_question_for(who.sender),
            side_trip=who.side_trip,
            pending=who.pending,
        )
