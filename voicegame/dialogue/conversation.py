"""Takes one input at a time and gives a Reply. It knows no device, and waits for nothing.

An input has a meaning, which `InTurn` may hold back and `Decider` turns into actions.
`Responder` runs them, and ends the reply with whatever question is then open.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from voicegame.core.commands import Command, Common
from voicegame.core.inputs import (
    LINE_LIMIT,
    Certainty,
    Input,
    Key,
    Missed,
    NamedKey,
    Pressed,
    Role,
    Spoken,
    Typed,
)
from voicegame.core.meaning import Meaning
from voicegame.core.messages import Msg, Problem, msg
from voicegame.dialogue import anytime, reader_tips
from voicegame.dialogue.action import Action
from voicegame.dialogue.context import Context, DeviceStatus
from voicegame.dialogue.controls import Microphone
from voicegame.dialogue.deciding import Decider
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.in_turn import InTurn
from voicegame.dialogue.menus.menu import Menu
from voicegame.dialogue.pending import Confirm
from voicegame.dialogue.reply import Audience, Line, Purpose, Reply
from voicegame.dialogue.responding import Responder
from voicegame.dialogue.single_keys import SingleKeys
from voicegame.dialogue.stack import Stack
from voicegame.dialogue.stage import Progress, Question, Stage
from voicegame.dialogue.typed_lines import TypedLines
from voicegame.dialogue.wording import Wording
from voicegame.games.talk import Refusal
from voicegame.language.expectation import RESCUE, Scope
from voicegame.understanding import typing_help
from voicegame.understanding.open_question import OpenQuestion

WAYS_BACK = (Common.START_LISTENING, Common.RESET_SETTINGS, Common.SPEAK, Common.LISTENING)


class Conversation:
    def __init__(self, context: Context, opening: Callable[[Context], Stage]) -> None:
        self._sit_at(Stack(opening(context)))

    def _sit_at(self, stack: Stack) -> None:
        self.stack, self.context = stack, stack.context
        self._responder = Responder(stack)
        self.controls, self._asker = self._responder.controls, self._responder.asker
        decider = Decider(self._responder, self._plan_own)
        self._typed_lines = TypedLines(self._responder, decider)
        self.keys = SingleKeys(self._responder)
        self._in_turn = InTurn(self._responder, decider, self.keys)
        self._wording = Wording(stack.context)

    def what_to_listen_for(self) -> OpenQuestion:
        question = self._responder.open_question(self.stack.languages()[0])
        if not (self.controls.hears_everything or self._awaits_a_way_back()):
            question = replace(question, scope=Scope((RESCUE,)))
        has_wake_word = bool(self.context.locales[question.language].manifest.wake_word)
        return replace(question, wake_word=has_wake_word and self.context.listening == "wake-word")

    def completions(self, typed: str) -> list[str]:
        question = self._responder.open_question(self.stack.languages()[0])
        return typing_help.completions(typed, self.context.locales[question.language], question)

    def devices_changed(self, status: DeviceStatus) -> None:
        self.context.devices = status

    def lines_for(self, messages: Sequence[Msg], languages: Sequence[str]) -> list[Line]:
        """News from outside the game, such as a device that has failed."""
        return [
            self._wording.line(message, Audience(tag))
            for message in messages
            for tag in ([message.language] if message.language in languages else languages)
        ]

    def start(self) -> Reply:
        exchange = self._exchange()
        self._responder.follow(exchange, self.stack.top.enter(exchange))
        self.controls.latest = list(exchange.reply.lines)
        if self.stack.base.progress() is not Progress.NOT_BEGUN and self.context.is_read_aloud:
            self._tell_tips_first(exchange)
        self._asker.set_pending(reader_tips.offer_for_a_reader(self.context))
        self._ask(exchange)
        return self._finish(exchange)

    def take(self, given: Input) -> Reply:
        exchange = self._exchange(given)
        self.controls.release()
        with self._refusals_told(exchange):
            match given:
                case Typed():
                    self._take_typed(exchange, given.text.strip())
                case Pressed():
                    self._take_pressed(exchange, given.key)
                case Key():
                    self._in_turn.obey(exchange, Meaning((given.command,)))
                case Spoken():
                    self._take_spoken(exchange, given)
                case Missed():
                    self._take_missed(exchange, given)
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

    def go_on_after(self, told: Reply, answered: Question | None, *, has_moved: bool) -> Reply:
        """The room's side of what a guest has done, which `told` has stored and narrated."""
        exchange, seated = self._exchange(), self.stack.languages()
        lines = [
            self._wording.line(line.message, exchange.audience)
            if line.message and line.language not in seated
            else line
            for line in told.lines
        ]
        # The room asks its own question, and records that.
        record = [entry for entry in told.record if entry["event"] != "ask"]
        reply = replace(told, lines=lines, record=record, question=[], lead="", prompt="")
        reply.purpose = Purpose.GOES_ON
        exchange = replace(exchange, reply=reply)
        if has_moved:
            self._responder.moved_on(answered)
        self.controls.latest = list(lines)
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

    def _tell_tips_first(self, exchange: Exchange) -> None:
        """Before the game's opening, so that its bees are the last thing read."""
        tips = self._exchange()
        if self.context.launch.on_terminal:
            reader_tips.tell_tips(self.context, tips)
        reader_tips.tell_of_shut_microphone(self.context, tips)
        exchange.reply.lines[:0] = tips.reply.lines

    def _take_pressed(self, exchange: Exchange, key: str | NamedKey) -> None:
        meant = self.keys.read(exchange, key)
        if isinstance(meant, str):
            self._take_typed(exchange, meant)
        elif meant:
            self._take_lone_key(exchange, Meaning((meant,)))

    def _take_lone_key(self, exchange: Exchange, meaning: Meaning) -> None:
        """A key that could be a die's letter is asked about. A script on a pipe means it."""
        question = self.stack.top.question()
        warnings = question.picking.warnings if question and question.picking else {}
        if self.context.launch.on_terminal and (warning := warnings.get(meaning.first.verb)):
            if not isinstance(self._asker.pending, Confirm):
                exchange.tell(warning)
            exchange = replace(
                exchange, given=replace(exchange.given, certainty=Certainty.DOUBTFUL)
            )
        self._in_turn.take(exchange, meaning)

    def _take_typed(self, exchange: Exchange, text: str) -> None:
        line_was_opened = self.keys.close_line()
        is_the_host = exchange.given.sender.role is Role.HOST
        if len(text) > LINE_LIMIT:
            raise Problem("line-too-long", limit=LINE_LIMIT)
        if not text and isinstance(self._asker.pending, Menu):
            self._in_turn.obey(exchange, Meaning((Command(Common.YES),)))
        elif not text and is_the_host and self.context.listening == "push-to-talk":
            self.controls.push()
            exchange.reply.hush = True
        elif not text:
            self._ask(exchange)
        elif found := self._typed_lines.read(exchange, text):
            take = self._take_lone_key if len(text) == 1 else self._in_turn.take
            take(*found)
        if line_was_opened and not (exchange.reply.question or exchange.reply.leave):
            self._ask(exchange)  # or the prompt would go on asking for words

    def _awaits_a_way_back(self) -> bool:
        """Whether a yes or no is wanted for something that was heard while not listening."""
        pending = self._asker.pending
        return isinstance(pending, Confirm) and pending.command.verb in WAYS_BACK

    def _take_spoken(self, exchange: Exchange, spoken: Spoken) -> None:
        is_off = self.controls.microphone is Microphone.OFF
        answers = (Common.YES, Common.NO) if self._awaits_a_way_back() else ()
        if is_off and any(c.verb not in (*WAYS_BACK, *answers) for c in spoken.meaning.commands):
            return
        if spoken.question_number != self._asker.question_number:
            if self._asker.pending and spoken.meaning.first.verb in self._responder.expected():
                return  # it cannot answer a question that had not been thought of
            spoken = replace(spoken, over_speech=True, before_the_question=True)
        exchange = replace(exchange, given=spoken)
        if spoken.language in self.stack.languages():
            exchange = exchange.in_language(spoken.language)
        self._in_turn.take(exchange, spoken.meaning)

    def _take_missed(self, exchange: Exchange, missed: Missed) -> None:
        is_for_this_question = missed.question_number == self._asker.question_number
        is_listening = self.controls.microphone is not Microphone.OFF
        if is_for_this_question and is_listening and not self.controls.is_paused:
            self._responder.not_understood(exchange, "not-heard")
            if missed.broke_off:
                self._in_turn.offer_patience(exchange, self.stack.asked().seat)

    def _ask(self, exchange: Exchange) -> None:
        self._responder.ask(exchange)

    @contextmanager
    def _refusals_told(self, exchange: Exchange) -> Iterator[None]:
        try:
            yield
        except Problem as problem:
            self._responder.refuse(exchange, Refusal(problem.message))
        except Refusal as refusal:
            self._responder.refuse(exchange, refusal)

    def _plan_own(self, command: Command) -> Action | None:
        return None

    def _language(self) -> str:
        return self.stack.languages()[0]

    def _exchange(self, given: Input | None = None) -> Exchange:
        given = given or Input()
        self._state_before = self.stack.state()
        return Exchange(self._wording, Audience(self._language(), given.sender.seat), given)

    def _finish(self, exchange: Exchange) -> Reply:
        reply, language = exchange.reply, self.stack.languages()[0]
        has_moved = reply.leave or self.stack.state() != self._state_before
        if has_moved and not self.stack.top.is_for_the_host:
            reply.script = [replace(telling, for_everyone=True) for telling in reply.script]
        waiting = self.controls.is_paused or reply.leave or self._asker.pending
        reply.bots_next = not waiting and self.stack.top.question() is None
        reply.picture = [self._wording.picture_row(r, language) for r in self.stack.top.picture()]
        if reply.question and self.context.settings.natural_voice and self.context.wanted.speech:
            reply.foreseen = [self._wording.ahead(m, language) for m in self.stack.top.foresee()]
        if self.controls.is_paused:
            reply.prompt = self._wording.text(msg("prompt-paused"), language)
            reply.short_prompts = ()
        if reply.lines or reply.question:
            self.controls.being_told = list(reply.lines)
        return reply
