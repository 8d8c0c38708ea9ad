"""What the steps of the set-up have in common."""

from collections.abc import Sequence

from voicegame.core.commands import Command, Common, Verb
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.action import Action, leading_to
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.stack import GoTo
from voicegame.dialogue.stage import Question, Stage
from voicegame.games.talk import Refusal
from voicegame.table.seats import Setup


class Step(Stage):
    """Holds the table as set so far, and the step before it, which "undo" returns to."""

    def __init__(self, context: Context, draft: Setup, previous: "Step | None" = None) -> None:
        super().__init__(context)
        self.draft = draft
        self.previous = previous

    def plan(self, command: Command) -> Action:
        if command.verb is not Common.UNDO:
            return self.answer(command)
        if self.previous is None:
            raise Refusal(msg("nothing-to-undo"))
        return leading_to(GoTo(self.previous))

    def answer(self, command: Command) -> Action:
        raise NotImplementedError

    def can_undo(self) -> bool:
        return self.previous is not None

    def setup(self) -> Setup:
        return self.draft

    def reseat(self, exchange: Exchange, setup: Setup) -> None:
        self.draft = setup

    def last_look(self, draft: Setup) -> "Step":
        """The step that sums the table up, to which names and house rules lead back."""
        from voicegame.dialogue.stages.last_look import LastLook  # which leads to those steps

        return LastLook(self.context, draft, self)

    def number_question(self, message: Msg, allowed: Sequence[int], *others: Verb) -> Question:
        def choices() -> list[Action]:
            return [self.answer(Command(Common.NUMBER, number)) for number in allowed]

        return Question(
            message,
            (Common.NUMBER, *others),
            choices,
            numbers=tuple(allowed),
            takes_several=Common.BOTS in others,
        )
