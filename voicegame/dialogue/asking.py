"""How the question of the moment is put: shorter after success, fuller after failure."""

from collections import Counter
from collections.abc import Sequence

from voicegame.dialogue.context import Context
from voicegame.dialogue.stage import Plan, Question
from voicegame.table.record import ask_entry
from voicegame.words import Command, Cue, Msg, msg

FORM_AFTER_FAILURES = {1: "again", 2: "example"}


class Asker:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._successes = Counter[tuple[int | None, str]]()
        self._failures = 0
        self._asked_seat: int | None = None
        self._recorded: tuple[int, str] | None = None
        # Plans that await a yes; the first is the one being asked about.
        self.offers: list[Plan] = []
        self.offered_for: Command | None = None
        self.serial = 0

    def ask(self, question: Question | None, form: str = "") -> None:
        if self.offers:
            check = self.offers[0].check
            assert check is not None
            self._put(check, msg("prompt-yes-no"), says_it_all=False)
            if question and not self.offers[0].advice:
                self._record(question, "confirm")
            return
        if question is None:
            self._asked_seat = None
            return
        detail = self._context.settings.detail
        practised = self._successes[question.seat, question.message.id] > 0
        if not form and (detail == "full" or (detail == "normal" and not practised)):
            form = "full"
        message = question.message
        if question.seat is not None and self._turn_is_new(question.seat) and not message.cues:
            message = message.with_cues(Cue("your-turn"))
        self._put(message.as_form(form), message.as_form("prompt"), says_it_all=not form)
        self._record(question, question.kind)

    def offer(self, plans: Sequence[Plan], command: Command | None = None) -> None:
        self.offers, self.offered_for = list(plans), command
        self.serial += 1
        if plans and not plans[0].advice:
            self._recorded = None

    def drop_offers(self) -> None:
        if self.offers:
            self.offer(())

    def failed(self, question: Question) -> str:
        """Count a failed attempt, and give the form to ask in next; or begin the walk."""
        self._successes[question.seat, question.message.id] = -1
        self._failures += 1
        if self._failures in FORM_AFTER_FAILURES:
            return FORM_AFTER_FAILURES[self._failures]
        self._failures = 0
        self.offer(question.choices())
        if len(self.offers) > 1:
            self._context.tell(msg("walk-through"))
        return "full"

    def moved_on(self, answered: Question | None) -> None:
        if answered:
            self._successes[answered.seat, answered.message.id] += 1
        self._failures, self._recorded = 0, None
        self.offer(())

    def _turn_is_new(self, seat: int) -> bool:
        is_new, self._asked_seat = seat != self._asked_seat, seat
        return is_new

    def _put(self, message: Msg, prompt: Msg, *, says_it_all: bool) -> None:
        reply = self._context.reply
        reply.question = [self._context.line(message)]
        reply.prompt = self._context.text(prompt)
        reply.prompt_says_it_all = says_it_all

    def _record(self, question: Question, kind: str) -> None:
        if question.seat is not None and self._recorded != (question.seat, kind):
            self._recorded = (question.seat, kind)
            self._context.reply.record.append(ask_entry(question.seat, kind))
