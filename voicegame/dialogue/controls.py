"""The commands that steer the conversation itself: repeat, pause, and when to listen."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto

from voicegame.core.commands import Command, Common
from voicegame.core.inputs import Role
from voicegame.core.messages import msg
from voicegame.dialogue.action import Action, Afterwards, Caution
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.history import History
from voicegame.dialogue.host.narrator import answer
from voicegame.dialogue.preferences import reset_settings, way_to_listen
from voicegame.dialogue.reply import Line
from voicegame.dialogue.stack import Flow, Stack


class Microphone(Enum):
    ON = auto()
    PUSHED = auto()  # the push-to-talk key has opened it for one command
    OFF = auto()  # by "stop listening"; only the ways back are heard


class Controls:
    def __init__(self, stack: Stack) -> None:
        self._stack = stack
        self.microphone = Microphone.ON
        self.history = History()
        self.latest: list[Line] = []  # what "repeat" repeats
        self.being_told: list[Line] = []  # the very last lines, whatever they were
        self._cut_off: list[Line] = []  # by "pause", and so told again on "continue"

    @property
    def is_paused(self) -> bool:
        return self._stack.is_paused

    @property
    def hears_everything(self) -> bool:
        if self._stack.context.listening == "push-to-talk":
            return self.microphone is Microphone.PUSHED
        return self.microphone is not Microphone.OFF

    def push(self) -> None:
        if self.microphone is Microphone.ON:
            self.microphone = Microphone.PUSHED

    def release(self) -> None:
        if self.microphone is Microphone.PUSHED:
            self.microphone = Microphone.ON

    def plan(self, command: Command) -> Action | None:
        match command.verb:
            case Common.QUIET:
                return self._action(_hush, caution=Caution.NEVER)
            case Common.STOP:
                return self._action(_stop, caution=Caution.NEVER)
            case Common.EARLIER:
                return self._action(lambda e: self._step(e, -1), caution=Caution.NEVER)
            case Common.LATER:
                return self._action(lambda e: self._step(e, +1), caution=Caution.NEVER)
            case Common.REPEAT:
                return self._action(self._repeat, afterwards=Afterwards.ASK_AGAIN)
            case Common.NEVER_MIND:
                return self._action(
                    _never_mind, caution=Caution.NEVER, afterwards=Afterwards.ASK_AGAIN
                )
            case Common.WAIT if self._stack.top.question():
                return self._action(_wait, caution=Caution.NEVER)
            case Common.PAUSE | Common.WAIT:
                return self._action(self._pause)
            case Common.CONTINUE if self.is_paused:
                return self._action(self._continue, afterwards=Afterwards.ASK_AGAIN)
            case Common.START_LISTENING if self._stack.context.listening == "keyboard":
                return self._action(self._open_microphone)
            case Common.RESET_SETTINGS if self.microphone is Microphone.OFF:
                return Action(self._reset_and_listen)
            case Common.START_LISTENING:
                return self._action(lambda e: self._listen(e, Microphone.ON, "start-listening"))
            case Common.STOP_LISTENING:
                return self._action(lambda e: self._listen(e, Microphone.OFF, "stop-listening"))
        return None

    def _action(
        self,
        run: Callable[[Exchange], None],
        *,
        caution: Caution = Caution.IF_DOUBTFUL,
        afterwards: Afterwards = Afterwards.SAY_NO_MORE,
    ) -> Action:
        # Nothing is asked during a pause, so the doubt could not be settled.
        return Action(
            run, caution=Caution.NEVER if self.is_paused else caution, afterwards=afterwards
        )

    def _step(self, exchange: Exchange, direction: int) -> None:
        exchange.tell(self.history.step(self._stack.base.past(), direction))

    def _repeat(self, exchange: Exchange) -> None:
        exchange.reply.lines += self.latest

    def _pause(self, exchange: Exchange) -> None:
        if not self.is_paused:
            self._cut_off = self.being_told if exchange.given.over_speech else []
        self._stack.flow = Flow.PAUSED
        _hush(exchange)
        # Nobody in the room has heard a guest ask for it.
        is_a_guest = exchange.given.sender.role is not Role.HOST
        answer(exchange, self._stack.languages(), [replace(msg("paused"), for_everyone=is_a_guest)])

    def _continue(self, exchange: Exchange) -> None:
        self._stack.flow = Flow.RUNNING
        _hush(exchange)
        exchange.reply.lines += self._cut_off

    def _open_microphone(self, exchange: Exchange) -> None:
        self.microphone = Microphone.ON
        way_to_listen(self._stack.context, "always", exchange.language).run(exchange)

    def _reset_and_listen(self, exchange: Exchange) -> None:
        reset_settings(self._stack, exchange)
        self._listen(exchange, Microphone.ON, "start-listening")

    def _listen(self, exchange: Exchange, state: Microphone, told: str) -> None:
        self.microphone = state
        exchange.tell(msg(told if self._stack.context.devices.can_listen else "cannot-listen"))


def _hush(exchange: Exchange) -> None:
    exchange.reply.hush = True


def _never_mind(exchange: Exchange) -> None:
    exchange.tell(msg("all-right"))


def _wait(exchange: Exchange) -> None:
    _hush(exchange)
    exchange.tell(msg("reminder"))


def _stop(exchange: Exchange) -> None:
    _hush(exchange)
    if not exchange.was_spoken:
        exchange.tell(msg("nothing-to-stop"))
