"""One guest's side of the conversation.

It has the room's stages, and so the same game, but its own menu, doubts, keys and history.
"""

from dataclasses import replace

from voicegame.core.commands import Command, Common
from voicegame.core.inputs import Input, Role, Sender
from voicegame.core.messages import msg
from voicegame.dialogue.action import Action, Afterwards, telling
from voicegame.dialogue.anytime import single_keys_help
from voicegame.dialogue.conversation import Conversation
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.pending import Pending
from voicegame.dialogue.reply import Reply
from voicegame.dialogue.script import Telling, Viewpoint
from voicegame.dialogue.stack import Stack
from voicegame.dialogue.stage import Question


class GuestConversation(Conversation):
    def __init__(self, stack: Stack, language: str, detail: str) -> None:
        self._sit_at(stack)
        self.language, self.detail = language, detail
        self.latest: list[Telling] = []  # what "repeat" repeats
        self._responder.sender = Sender(role=Role.PLAYER)

    @property
    def sender(self) -> Sender:
        return self._responder.sender

    @property
    def viewpoint(self) -> Viewpoint:
        """While a bot keeps the seat, its moves are not the guest's."""
        seat = self.sender.seat
        is_playing = seat is not None and not self.stack.base.setup().seats[seat].bot
        return Viewpoint(seat if is_playing else None, self.detail)

    @property
    def pending(self) -> Pending | None:
        return self._asker.pending

    @property
    def question_number(self) -> int:
        return self._asker.question_number

    def question(self) -> Question | None:
        return self._responder.question()

    def become(self, sender: Sender) -> None:
        if sender != self.sender:
            self._responder.sender = sender
            self.moved_on()

    def moved_on(self) -> None:
        self._responder.moved_on(None)

    def take(self, given: Input) -> Reply:
        if given.is_stale:
            self._asker.set_pending(None)
        return super().take(replace(given, sender=self.sender))

    def choose(self, action: Action) -> Reply:
        """One of the choices of a question that is this guest's to answer."""
        exchange = self._exchange(Input(sender=self.sender))
        with self._refusals_told(exchange):
            self._responder.run(exchange, action)
        return self._finish(exchange)

    def set_language(self, language: str) -> None:
        """Raises a Problem."""
        self.context.locales[language].load()
        self.language = self.context.locales[language].tag

    def _language(self) -> str:
        return self.language

    def _plan_own(self, command: Command) -> Action | None:
        """These change or tell only this page, where in the room they are the host's."""

        def change(exchange: Exchange) -> None:
            if command.verb is Common.DETAIL:
                self.detail = command.option
                exchange.tell(msg("detail-set", level=command.option))
            else:
                self.set_language(command.option)
                exchange.tell(msg("language-set"))

        def repeat(exchange: Exchange) -> None:
            exchange.reply.script += (replace(told, for_everyone=False) for told in self.latest)

        match command.verb:
            case Common.DETAIL | Common.SPEAK | Common.IN_LANGUAGE:
                return Action(change, afterwards=Afterwards.SAY_NO_MORE)
            case Common.REPEAT:
                return Action(repeat, afterwards=Afterwards.ASK_AGAIN)
            case Common.HELP:
                question = self.question()
                about_now = [question.message.as_form("help")] if question else []
                return telling(*about_now, msg("page-help"))
            case Common.KEYS:
                return telling(*single_keys_help(self.stack, self.language))
        return None
