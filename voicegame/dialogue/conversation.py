"""Takes one input at a time and gives a Reply. It knows no device, and waits for nothing.

An input becomes a command, the command is planned as an action, and the action is run or first
asked about. Its outcome may change the stage, and the reply ends with whatever is then open.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from voicegame.commands import Command, Common, Verb
from voicegame.dialogue import anytime
from voicegame.dialogue.action import Action, Afterwards, Caution
from voicegame.dialogue.asking import Asker
from voicegame.dialogue.context import Context, DeviceStatus
from voicegame.dialogue.controls import Controls, Flow, Microphone
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.history import History
from voicegame.dialogue.pending import ANSWERS, Confirm, Pending
from voicegame.dialogue.reply import Audience, Line, Reply
from voicegame.dialogue.stack import Stack, Transition
from voicegame.dialogue.stage import Stage
from voicegame.dialogue.wording import Wording
from voicegame.games.talk import Refusal
from voicegame.inputs import LINE_LIMIT, Input, Key, Missed, Spoken, Typed
from voicegame.language.expectation import RESCUE, Scope
from voicegame.language.locales import FALLBACK
from voicegame.sounds import NOT_UNDERSTOOD, Cue
from voicegame.understanding import typing_help
from voicegame.understanding.exact import exact_meanings
from voicegame.understanding.open_question import OpenQuestion
from voicegame.words import Msg, Problem, msg

# These mean the same whichever question is open, so they count even when begun under another.
NEVER_STALE = (Common.STOP, Common.QUIET, Common.PAUSE, Common.QUIT, Common.STOP_LISTENING)
# Being refused one of these is no failure to answer the question.
NO_ATTEMPT = (Common.ADVICE, Common.ODDS, Common.DO_IT, Common.TUTORIAL, Common.SAVES)


class Conversation:
    def __init__(self, context: Context, opening: Callable[[Context], Stage]) -> None:
        self.context = context
        self.stack = Stack(opening(context))
        self.controls = Controls(self.stack)
        self._asker = Asker(context)
        self._wording = Wording(context)

    def what_to_listen_for(self) -> OpenQuestion:
        question = self._open_question(self.stack.languages()[0])
        if not self.controls.hears_everything:
            question = replace(question, scope=Scope((RESCUE,)))
        has_wake_word = bool(self.context.locales[question.language].manifest.wake_word)
        return replace(
            question, wake_word=has_wake_word and self.context.settings.listening == "wake-word"
        )

    def completions(self, typed: str) -> list[str]:
        question = self._open_question(self.stack.languages()[0])
        return typing_help.completions(typed, self.context.locales[question.language], question)

    def devices_changed(self, status: DeviceStatus) -> None:
        self.context.devices = status

    def lines_for(self, messages: Sequence[Msg], languages: Sequence[str]) -> list[Line]:
        """News from outside the game, such as a device that has failed."""
        return [self._wording.line(m, Audience(tag)) for m in messages for tag in languages]

    def start(self) -> Reply:
        exchange = self._exchange()
        self._follow(exchange, self.stack.top.enter(exchange))
        self.controls.latest = list(exchange.reply.lines)
        self._ask(exchange)
        return self._finish(exchange)

    def take(self, given: Input) -> Reply:
        exchange = self._exchange(given)
        self.controls.release()
        try:
            match given:
                case Typed():
                    self._take_typed(exchange, given.text.strip())
                case Key():
                    self._obey(exchange, given.command)
                case Spoken():
                    self._take_spoken(exchange, given)
                case Missed() if self.controls.microphone is not Microphone.OFF:
                    if not self.controls.is_paused:
                        self._not_understood(exchange, "not-heard")
        except Problem as problem:
            self._refuse(exchange, Refusal(problem.message))
        return self._finish(exchange)

    def proceed(self) -> Reply:
        """Let the next bot play."""
        exchange = self._exchange()
        if not self.controls.is_paused and self.stack.top.question() is None:
            self.stack.top.proceed(exchange)
            self.controls.latest += exchange.reply.lines
            self._asker.moved_on(None)
            self._ask(exchange)
        return self._finish(exchange)

    def remind(self) -> Reply:
        exchange = self._exchange()
        if not self.controls.is_paused and self.stack.top.question():
            exchange.tell(msg("reminder"))
            self._ask(exchange)
        return self._finish(exchange)

    def ask_again(self) -> Reply:
        exchange = self._exchange()
        self._ask(exchange)
        return self._finish(exchange)

    def say_nothing(self) -> Reply:
        return self._finish(self._exchange())

    def leave(self) -> Reply:
        exchange = self._exchange()
        anytime.leave(self.stack, exchange)
        return self._finish(exchange)

    # From an input to a command.

    def _take_typed(self, exchange: Exchange, text: str) -> None:
        if len(text) > LINE_LIMIT:
            raise Problem("line-too-long", limit=LINE_LIMIT)
        if not text and self.context.settings.listening == "push-to-talk":
            self.controls.push()
            exchange.reply.hush = True
        elif not text:
            self._ask(exchange)
        elif found := self._understand(text):
            command, language = found
            self._obey(self._answering_in(exchange, language), command)
        elif action := self.stack.top.plan_for_text(text):
            self._asker.set_pending(None)
            self._run(exchange, action)
        elif not self._suggest(exchange, text):
            self._not_understood(exchange, "not-understood")

    def _understand(self, text: str) -> tuple[Command, str] | None:
        """Typing works in every language at the table, and the ways back also in English."""
        context = self.context
        table_languages = dict.fromkeys([*self.stack.languages(), context.language])
        questions = [self._open_question(language) for language in table_languages]
        for language in (context.launch_language, FALLBACK):
            questions.append(OpenQuestion(language, Scope((RESCUE,))))
        for question in questions:
            if commands := exact_meanings(text, context.locales[question.language], question):
                return commands[0], question.language
        return None

    def _suggest(self, exchange: Exchange, text: str) -> bool:
        """Offer the phrase that a slip of the fingers may have been, if there is one."""
        locale, question = (
            self.context.locales[exchange.language],
            self._open_question(exchange.language),
        )
        meant = typing_help.nearest_phrase(text, locale, question)
        commands = exact_meanings(meant or "", locale, question)
        if self.controls.is_paused or not (meant and commands):
            return False
        command = commands[0]
        try:
            action = self._pending_answer(command) or self._plan(exchange, command)
        except Refusal:
            return False
        check = action.check if action.caution is Caution.ALWAYS else None
        self._confirm(exchange, Confirm(action, check or msg("check-meant", text=meant), command))
        return True

    def _take_spoken(self, exchange: Exchange, spoken: Spoken) -> None:
        if spoken.question_number != self._asker.question_number:
            if spoken.command.verb not in NEVER_STALE:
                return
            exchange = replace(exchange, given=replace(spoken, over_speech=True))
        self._obey(self._answering_in(exchange, spoken.language), spoken.command)

    def _answering_in(self, exchange: Exchange, language: str) -> Exchange:
        return exchange.in_language(language) if language in self.stack.languages() else exchange

    # From a command to an action.

    def _obey(self, exchange: Exchange, command: Command) -> None:
        if command.verb is Common.STOP and exchange.given.over_speech:
            command = Command(Common.QUIET)
        try:
            self._check_allowed(exchange, command)
            if answer := self._pending_answer(command):
                self._settle(exchange, answer)
            else:
                self._consider(exchange, command)
        except Refusal as refusal:
            self._refuse(exchange, refusal, is_attempt=command.verb not in NO_ATTEMPT)
        except Problem as problem:
            self._refuse(exchange, Refusal(problem.message))

    def _check_allowed(self, exchange: Exchange, command: Command) -> None:
        question, sender = self.stack.top.question(), exchange.given.sender
        moves = (Common.YES, Common.DO_IT, Common.UNDO, *(question.expects if question else ()))
        if command.verb not in moves or command.verb is Common.CONTINUE:
            return
        if self.controls.is_paused and command.verb is not Common.STOP:
            raise Refusal if exchange.was_spoken else Refusal(msg("still-paused"))
        if question and question.seat is not None and sender.seat not in (None, question.seat):
            raise Refusal(msg("not-your-turn"))

    def _pending_answer(self, command: Command) -> Action | None:
        pending = self._asker.pending
        return pending.answer(command) if pending and not self.controls.is_paused else None

    def _plan(self, exchange: Exchange, command: Command) -> Action:
        if command.verb is Common.RESET_SETTINGS:
            self.controls.microphone = Microphone.ON  # or the yes to a doubtful one goes unheard
        ends_the_rolling = command.verb is Common.STOP and command.verb in self._expected()
        control = None if ends_the_rolling else self.controls.plan(command)
        return control or anytime.plan(self.stack, command, exchange.language)

    def _consider(self, exchange: Exchange, command: Command) -> None:
        """Run the command, or ask about it first."""
        action, pending = self._plan(exchange, command), self._asker.pending
        if pending and pending.is_confirmed_by(command, action):
            self._settle(exchange, replace(action, reason=None))
        elif self._must_ask(exchange, action):
            if action.reason and action.caution is Caution.ALWAYS:
                exchange.tell(action.reason)
            words = exchange.given.text if isinstance(exchange.given, Spoken) else ""
            check = action.check or msg("check-heard", text=words)
            self._confirm(exchange, Confirm(action, check, command))
        else:
            if action.afterwards is Afterwards.GO_ON:
                self._asker.set_pending(None)
            self._run(exchange, action)

    def _must_ask(self, exchange: Exchange, action: Action) -> bool:
        match action.caution:
            case Caution.NEVER:
                return False
            case Caution.IF_DOUBTFUL:
                return exchange.is_doubtful and not self._rivals_agree(exchange, action)
            case Caution.IF_SPOKEN:
                return exchange.was_spoken
            case Caution.ALWAYS:
                return True

    def _rivals_agree(self, exchange: Exchange, action: Action) -> bool:
        """As "roll the dice" and "roll all the dice" do at the start of a turn."""
        rivals = exchange.given.rivals if isinstance(exchange.given, Spoken) else ()
        try:
            others = [anytime.plan(self.stack, rival, exchange.language) for rival in rivals]
        except (Refusal, Problem):
            return False
        return bool(others) and all(map(action.does_the_same_as, others))

    def _confirm(self, exchange: Exchange, confirm: Confirm) -> None:
        self.controls.flow = Flow.RUNNING
        self._asker.set_pending(confirm)
        self._ask(exchange)

    def _settle(self, exchange: Exchange, answer: Action) -> None:
        """A doubtful yes settles a doubt, but is not enough for what is always asked about."""
        if exchange.is_doubtful and answer.caution in (Caution.IF_SPOKEN, Caution.ALWAYS):
            self._not_understood(exchange, "not-heard")
            return
        self._asker.set_pending(None)
        self._run(exchange, answer)

    # From an action to the reply.

    def _run(self, exchange: Exchange, action: Action) -> None:
        stage = self.stack.top
        answered, position = stage.question(), stage.position()
        if action.reason:
            exchange.tell(action.reason)
        outcome = action.run(exchange)
        if isinstance(outcome, Transition):
            self.controls.flow = Flow.RUNNING
            self._follow(exchange, outcome)
        if isinstance(outcome, Transition) or stage.position() != position:
            self._asker.moved_on(answered)
            self.controls.history = History()
        if isinstance(outcome, Pending):
            self._asker.set_pending(outcome)
        if action.afterwards is Afterwards.GO_ON:
            self.controls.latest = list(exchange.reply.lines)
        if action.afterwards is not Afterwards.SAY_NO_MORE:
            self._ask(exchange)

    def _follow(self, exchange: Exchange, transition: Transition | None) -> None:
        while transition:
            self.stack.follow(transition)
            transition = self.stack.top.enter(exchange.to(Audience(self.stack.languages()[0])))

    def _refuse(self, exchange: Exchange, refusal: Refusal, *, is_attempt: bool = True) -> None:
        if exchange.was_spoken and (exchange.is_doubtful or not refusal.reasons):
            return  # most likely table talk
        self._asker.set_pending(None)
        exchange.tell(*refusal.reasons or [msg("not-now")])
        question = self.stack.top.question()
        if question and not self.controls.is_paused:
            self.controls.latest = list(exchange.reply.lines)
            self._ask(exchange, self._asker.failed(exchange, question) if is_attempt else "")

    def _not_understood(self, exchange: Exchange, message_id: str) -> None:
        question = self.stack.top.question()
        if self.controls.is_paused:
            exchange.tell(msg("still-paused"))
        elif self._asker.pending:
            exchange.tell(msg("yes-or-no").with_cues(Cue(NOT_UNDERSTOOD)))
            self._ask(exchange)
        else:
            exchange.tell(msg(message_id).with_cues(Cue(NOT_UNDERSTOOD)))
            self._ask(exchange, self._asker.failed(exchange, question) if question else "")

    def _ask(self, exchange: Exchange, form: str = "") -> None:
        if not (self.controls.is_paused or exchange.reply.leave):
            self._asker.ask(exchange.to(self.stack.asked()), self.stack.top.question(), form)

    def _exchange(self, given: Input | None = None) -> Exchange:
        given = given or Input()
        return Exchange(
            self._wording, Audience(self.stack.languages()[0], given.sender.seat), given
        )

    def _finish(self, exchange: Exchange) -> Reply:
        reply, language = exchange.reply, self.stack.languages()[0]
        waiting = self.controls.is_paused or reply.leave or self._asker.pending
        reply.bots_next = not waiting and self.stack.top.question() is None
        reply.picture = [self._wording.picture_row(r, language) for r in self.stack.top.picture()]
        if self.controls.is_paused:
            reply.prompt = self._wording.text(msg("prompt-paused"), language)
        if reply.lines or reply.question:
            self.controls.being_told = list(reply.lines)
        return reply

    def _expected(self) -> tuple[Verb, ...]:
        if self.controls.is_paused:
            return (Common.CONTINUE,)
        question = self.stack.top.question()
        own = question.expects if question else ()
        return (*ANSWERS, *own) if self._asker.pending else own

    def _open_question(self, language: str) -> OpenQuestion:
        return OpenQuestion(
            language,
            self.stack.scope(),
            self._expected(),
            game=self.stack.base.setup().game,
            number=self._asker.question_number,
        )
