"""Asking each person's name."""

from collections.abc import Hashable

from msgspec.structs import replace

from voicegame.commands import Command, Common
from voicegame.dialogue.action import Action, Caution, leading_to
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.stack import GoTo
from voicegame.dialogue.stage import Question
from voicegame.dialogue.stages.steps import Step
from voicegame.games.talk import Refusal
from voicegame.table.seats import Setup, check_names, clean_name, with_seat
from voicegame.words import Listing, msg


class AskName(Step):
    """Any name can be typed, said or spelled. One that was heard is checked before it is kept."""

    def __init__(self, context: Context, draft: Setup, previous: Step, *, seat: int) -> None:
        super().__init__(context, draft, previous)
        self._seat = seat

    def topics(self) -> tuple[str, ...]:
        return ("names",)

    def question(self) -> Question:
        message = msg("ask-name", number=self._seat + 1)
        expects = (Common.FIRST_NAME, Common.SKIP, Common.SPELL)
        skipping = Command(Common.SKIP)
        return Question(message, expects, lambda: [self.answer(skipping)], needs_words=True)

    def answer(self, command: Command) -> Action:
        if command.verb in (Common.SKIP, Common.NO):
            return leading_to(self._next(self.draft), msg("check-skip-name"), Common.SKIP)
        if command.verb is Common.FIRST_NAME:
            return self.naming(clean_name(command.option))
        if command.verb is Common.SPELL:
            return leading_to(GoTo(AskSpelling(self)))
        raise Refusal

    def plan_for_text(self, text: str) -> Action:
        return self.naming(clean_name(text))

    def naming(self, name: str) -> Action:
        draft = with_seat(self.draft, self._seat, replace(self.draft.seats[self._seat], name=name))
        check_names(draft.seats)

        def greet(exchange: Exchange) -> GoTo:
            exchange.tell(msg("hello-name", name=name))
            return self._next(draft)

        return Action(greet, msg("check-name", name=name), name, caution=Caution.IF_SPOKEN)

    def _next(self, draft: Setup) -> GoTo:
        for seat in range(self._seat + 1, len(draft.seats)):
            if not draft.seats[seat].bot:
                return GoTo(AskName(self.context, draft, self, seat=seat))
        return GoTo(self.last_look(draft))


class AskSpelling(Step):
    """Takes letters, a few at a time, and reads back all so far."""

    def __init__(self, asking: AskName) -> None:
        super().__init__(asking.context, asking.draft, asking)
        self._asking = asking
        self._letters = ""

    def topics(self) -> tuple[str, ...]:
        return ("spelling",)

    def position(self) -> Hashable:
        return None  # more letters are no afterthought, so the question counts as the same

    def question(self) -> Question:
        expects = (Common.LETTERS, Common.START, Common.UNDO, Common.NO)
        if not self._letters:
            return Question(msg("ask-spelling"), expects, needs_words=True)
        so_far = Listing(list(self._letters.upper()), "comma")
        return Question(msg("ask-more-letters", letters=so_far), expects, needs_words=True)

    def plan(self, command: Command) -> Action:
        if command.verb is Common.LETTERS:
            return self._spelt(clean_name(self._letters + command.option))
        if command.verb in (Common.UNDO, Common.NO) and self._letters:
            return self._spelt(self._letters[:-1])
        if command.verb in (Common.START, Common.YES) and self._letters:
            return self._asking.naming(self._letters.capitalize())
        return super().plan(command)

    def answer(self, command: Command) -> Action:
        if command.verb is not Common.SKIP:
            raise Refusal
        return self._asking.answer(command)

    def _spelt(self, letters: str) -> Action:
        def keep(_: Exchange) -> None:
            self._letters = letters

        return Action(keep, caution=Caution.NEVER)  # reading them back is the check
