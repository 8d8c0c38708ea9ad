"""Asking each person's name."""

from msgspec.structs import replace

from voicegame.commands import Command, Common
from voicegame.dialogue.action import Action, leading_to
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.stack import GoTo
from voicegame.dialogue.stage import Question
from voicegame.dialogue.stages.steps import Step
from voicegame.games.talk import Refusal
from voicegame.table.seats import Setup, check_names, clean_name, with_seat
from voicegame.words import msg


class AskName(Step):
    """Any name can be typed. By voice, the locale's list of first names is known."""

    def __init__(self, context: Context, draft: Setup, previous: Step, *, seat: int) -> None:
        super().__init__(context, draft, previous)
        self._seat = seat

    def topics(self) -> tuple[str, ...]:
        return ("names",)

    def question(self) -> Question:
        message = msg("ask-name", number=self._seat + 1)
        expects = (Common.FIRST_NAME, Common.SKIP)
        return Question(message, expects, lambda: [self.answer(Command(Common.SKIP))])

    def answer(self, command: Command) -> Action:
        if command.verb in (Common.SKIP, Common.NO):
            return leading_to(self._next(self.draft), msg("check-skip-name"), Common.SKIP)
        if command.verb is Common.FIRST_NAME:
            return self._naming(command.option)
        raise Refusal

    def plan_for_text(self, text: str) -> Action:
        return self._naming(clean_name(text))

    def _naming(self, name: str) -> Action:
        draft = with_seat(self.draft, self._seat, replace(self.draft.seats[self._seat], name=name))
        check_names(draft.seats)

        def greet(exchange: Exchange) -> GoTo:
            exchange.tell(msg("hello-name", name=name))
            return self._next(draft)

        return Action(greet, msg("check-name", name=name), name)

    def _next(self, draft: Setup) -> GoTo:
        for seat in range(self._seat + 1, len(draft.seats)):
            if not draft.seats[seat].bot:
                return GoTo(AskName(self.context, draft, self, seat=seat))
        return GoTo(self.last_look(draft))
