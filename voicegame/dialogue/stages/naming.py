"""Asking for a name. Any can be typed, said or spelled, and one that was heard is checked."""

from collections.abc import Callable, Hashable
from dataclasses import replace as with_changes

from msgspec.structs import replace

from voicegame.core.commands import Command, Common
from voicegame.core.messages import Listing, Msg, msg
from voicegame.dialogue.action import Action, Caution, leading_to
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.stack import Close, GoTo, Open, Stack
from voicegame.dialogue.stage import Question, Stage
from voicegame.dialogue.stages.steps import Step
from voicegame.games.talk import Refusal
from voicegame.table.seats import Setup, check_names, clean_name, with_seat


class NameQuestion(Stage):
    def message(self) -> Msg:
        raise NotImplementedError

    def naming(self, name: str) -> Action:
        raise NotImplementedError

    def going_without(self) -> Action:
        raise NotImplementedError

    def topics(self) -> tuple[str, ...]:
        return ("names",)

    def question(self) -> Question:
        expects = (Common.FIRST_NAME, Common.SKIP, Common.SPELL)
        return Question(self.message(), expects, lambda: [self.going_without()], needs_words=True)

    def answer(self, command: Command) -> Action:
        if command.verb in (Common.SKIP, Common.NO):
            return self.going_without()
        if command.verb is Common.FIRST_NAME:
            return self.naming(clean_name(command.option))
        if command.verb is Common.SPELL:
            return leading_to(Open(AskSpelling(self)))
        raise Refusal

    def plan_for_text(self, text: str) -> Action:
        return self.naming(clean_name(text))


class AskName(NameQuestion, Step):
    """In the set-up, for each person in turn."""

    def __init__(self, context: Context, draft: Setup, previous: Step, *, seat: int) -> None:
        super().__init__(context, draft, previous)
        self._seat = seat

    def message(self) -> Msg:
        return msg("ask-name", number=self._seat + 1)

    def going_without(self) -> Action:
        return leading_to(self._next(self.draft), msg("check-skip-name"), Common.SKIP)

    def naming(self, name: str) -> Action:
        draft = with_seat(
            self.draft, self._seat, replace(self.draft.seats[self._seat], name=name, person="")
        )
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


class AskAName(NameQuestion):
    """A side trip, such as for a newcomer. `use` plans what is to be done with the name."""

    def __init__(self, stack: Stack, message: Msg, use: Callable[[str], Action]) -> None:
        super().__init__(stack.context)
        self._stack, self._message, self._use = stack, message, use

    def message(self) -> Msg:
        return self._message

    def plan(self, command: Command) -> Action:
        return self.going_without() if command.verb is Common.UNDO else self.answer(command)

    def going_without(self) -> Action:
        return leading_to(GoTo(self._stack.base), msg("check-give-up"), Common.SKIP)

    def naming(self, name: str) -> Action:
        action = self._use(name)

        def run(exchange: Exchange) -> GoTo:
            action.run(exchange)
            return GoTo(self._stack.base)

        return with_changes(action, run=run)


class AskSpelling(Stage):
    """Takes letters, a few at a time, and reads back all so far."""

    def __init__(self, asking: NameQuestion) -> None:
        super().__init__(asking.context)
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
        if command.verb is Common.UNDO:
            return leading_to(Close())
        if command.verb is Common.SKIP:
            return self._asking.going_without()
        raise Refusal

    def can_undo(self) -> bool:
        return True

    def _spelt(self, letters: str) -> Action:
        def keep(_: Exchange) -> None:
            self._letters = letters

        return Action(keep, caution=Caution.NEVER)  # reading them back is the check
