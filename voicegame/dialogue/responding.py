"""Runs actions, and ends each reply with the question that is then open."""

from voicegame.core.commands import Common, Verb
from voicegame.core.inputs import Role, Sender
from voicegame.core.messages import Msg, msg
from voicegame.core.sounds import NOT_UNDERSTOOD, Cue
from voicegame.dialogue import permissions
from voicegame.dialogue.action import Action, Afterwards
from voicegame.dialogue.asking import Asker
from voicegame.dialogue.controls import Controls
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.history import History
from voicegame.dialogue.pending import Pending
from voicegame.dialogue.reply import Audience
from voicegame.dialogue.stack import Flow, Stack, Transition
from voicegame.dialogue.stage import Question
from voicegame.games.talk import Refusal
from voicegame.language.expectation import Scope
from voicegame.understanding.open_question import OpenQuestion


class Responder:
    def __init__(self, stack: Stack) -> None:
        self.stack = stack
        self.sender = Sender()  # whom it responds to
        self.controls = Controls(stack)
        self.asker = Asker(stack.context)
        self.last_reasons: tuple[Msg, ...] = ()  # for "why not?"

    def question(self) -> Question | None:
        """The stage's, if it is for the sender to answer."""
        is_barred = permissions.why_not_to_answer(self.stack, self.sender)
        return None if is_barred else self.stack.top.question()

    def expected(self) -> tuple[Verb, ...]:
        if self.controls.is_paused:
            return (Common.CONTINUE,)
        question = self.stack.top.question()
        own = question.expects if question else ()
        return self.asker.pending.expects(own) if self.asker.pending else own

    def open_question(self, language: str) -> OpenQuestion:
        question, pending, scope = self.stack.top.question(), self.asker.pending, self.stack.scope()
        numbers = question.numbers if question else ()
        return OpenQuestion(
            language,
            Scope((*pending.topics, *scope.topics), scope.names, scope.known) if pending else scope,
            self.expected(),
            game=self.stack.base.setup().game,
            numbers=pending.numbers(numbers) if pending else numbers,
            takes_several=bool(
                question and question.takes_several and not (pending and pending.topics)
            ),
            patience=self.stack.patience_of(self.stack.asked().seat),
            number=self.asker.question_number,
        )

    def run(self, exchange: Exchange, action: Action) -> None:
        permissions.check_action(action, exchange.given)
        stage = self.stack.top
        answered, position = stage.question(), stage.position()
        if action.reason:
            self.last_reasons = (action.reason,)
            exchange.tell(action.reason)
        outcome = action.run(exchange)
        if isinstance(outcome, Transition):
            self.stack.flow = Flow.RUNNING
            self.follow(exchange, outcome)
        if isinstance(outcome, Transition) or stage.position() != position:
            self.moved_on(answered)
        if isinstance(outcome, Pending):
            self._set_pending(outcome)
        if action.afterwards is Afterwards.GO_ON:
            self.controls.latest = list(exchange.reply.lines)
        if action.afterwards is not Afterwards.SAY_NO_MORE:
            self.ask(exchange)

    def moved_on(self, answered: Question | None) -> None:
        self.asker.moved_on(answered)
        self.controls.history = History()

    def follow(self, exchange: Exchange, transition: Transition | None) -> None:
        while transition:
            self.stack.follow(transition)
            transition = self.stack.top.enter(exchange.to(Audience(self.stack.languages()[0])))

    def ask_first(self, exchange: Exchange, pending: Pending) -> None:
        self._set_pending(pending)
        self.ask(exchange)

    def _set_pending(self, pending: Pending) -> None:
        if self.controls.is_paused and self.sender.role is not Role.HOST:
            raise Refusal(msg("still-paused"))
        self.stack.flow = Flow.RUNNING  # or it could not be answered
        self.asker.set_pending(pending)

    def refuse(self, exchange: Exchange, refusal: Refusal, *, is_attempt: bool = True) -> None:
        """A refused attempt at an answer has the question asked in a fuller way."""
        if exchange.was_spoken and not refusal.reasons:
            return  # it means nothing just now, so it was most likely table talk
        if exchange.was_spoken and exchange.is_doubtful:
            if is_attempt and not exchange.given.over_speech:
                self.not_understood(exchange, "not-heard")
            return
        self.asker.set_pending(None)
        self.last_reasons = refusal.reasons
        exchange.tell(*refusal.reasons or [msg("not-now")])
        exchange.sum_up(msg("gist-refused"))
        question = self.question()
        if question and not self.controls.is_paused:
            self.controls.latest = list(exchange.reply.lines)
            self.ask(exchange, self.asker.failed(exchange, question) if is_attempt else "")

    def not_understood(self, exchange: Exchange, message_id: str) -> None:
        exchange.sum_up(msg("gist-refused"))
        question = self.question()
        if self.controls.is_paused:
            exchange.tell(msg("still-paused"))
        elif self.asker.pending:
            exchange.tell(msg(self.asker.pending.when_misunderstood).with_cues(Cue(NOT_UNDERSTOOD)))
            self.ask(exchange)
        else:
            exchange.tell(msg(message_id).with_cues(Cue(NOT_UNDERSTOOD)))
            self.ask(exchange, self.asker.failed(exchange, question) if question else "")

    def ask(self, exchange: Exchange, form: str = "") -> None:
        if not (self.controls.is_paused or exchange.reply.leave):
            self.asker.ask(exchange.to(self.stack.asked()), self.question(), form)
