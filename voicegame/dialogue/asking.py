"""How the question of the moment is put: shorter after success, fuller after failure."""

from collections import Counter

from voicegame.core.messages import msg
from voicegame.core.sounds import YOUR_TURN, Cue
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.pending import Choices, Pending
from voicegame.dialogue.prompts import put_question
from voicegame.dialogue.stage import Question
from voicegame.table.record import ask_entry

FORM_AFTER_FAILURES = {1: "again", 2: "example"}


class Asker:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._successes = Counter[tuple[int | None, str]]()
        self._failures = 0
        self._asked_seat: int | None = None
        self._recorded: tuple[int, str] | None = None
        self.pending: Pending | None = None
        self.question_number = 0

    def ask(self, exchange: Exchange, question: Question | None, form: str = "") -> None:
        """Put the pending question if there is one, or else the stage's own."""
        if self.pending:
            self.pending.put(exchange)
            if question and self.pending.recorded:
                self._record(exchange, question, "confirm")
            return
        if question is None:
            self._asked_seat = None
            return
        form = form or self._usual_form(question)
        message = question.message
        if question.seat is not None and self._turn_is_new(question.seat) and not message.cues:
            message = message.with_cues(Cue(YOUR_TURN))
        put_question(exchange, question, message.as_form(form))
        self._record(exchange, question, question.kind)

    def set_pending(self, pending: Pending | None) -> None:
        if pending or self.pending:
            self.question_number += 1
        self.pending = pending
        if pending and pending.recorded:
            self._recorded = None

    def failed(self, exchange: Exchange, question: Question) -> str:
        """Count a failed attempt, and give the form to ask in next; or begin the walk."""
        self._successes[question.seat, question.message.id] = -1
        self._failures += 1
        if self._failures in FORM_AFTER_FAILURES:
            return FORM_AFTER_FAILURES[self._failures]
        self._failures = 0
        if choices := question.choices():
            self.set_pending(Choices(choices))
        if len(choices) > 1:
            exchange.tell(msg("walk-through"))
        return "full"

    def moved_on(self, answered: Question | None) -> None:
        if answered:
            self._successes[answered.seat, answered.message.id] += 1
        self._failures, self._recorded, self.pending = 0, None, None
        self.question_number += 1

    def _usual_form(self, question: Question) -> str:
        if question.usual_form:
            return question.usual_form
        detail = self._context.settings.detail
        practised = self._successes[question.seat, question.message.id] > 0
        return "full" if detail == "full" or (detail == "normal" and not practised) else ""

    def _turn_is_new(self, seat: int) -> bool:
        is_new, self._asked_seat = seat != self._asked_seat, seat
        return is_new

    def _record(self, exchange: Exchange, question: Question, kind: str) -> None:
        if question.seat is not None and self._recorded != (question.seat, kind):
            self._recorded = (question.seat, kind)
            exchange.reply.record.append(ask_entry(question.seat, kind))
