"""What the steps of the set-up have in common."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from voicegame.dialogue.context import Context
from voicegame.dialogue.stage import Plan, Question, Stage
from voicegame.dialogue.table_words import rules_of
from voicegame.games.talk import Refusal
from voicegame.table.seats import Setup
from voicegame.words import Command, Msg, msg

# Where a side trip, such as the house rules, leads back to.
Return: TypeAlias = "Callable[[Context, Setup, Step], Step]"


class Step(Stage):
    """Holds the table as set so far, and the step before it, which "undo" returns to."""

    def __init__(self, context: Context, draft: Setup, previous: "Step | None" = None) -> None:
        super().__init__(context)
        self.draft = draft
        self.previous = previous

    def plan(self, command: Command) -> Plan:
        if command.name == "undo":
            if self.previous is None:
                raise Refusal(msg("nothing-to-undo"))
            return Plan(lambda: self.previous)
        return self.answer(command)

    def answer(self, command: Command) -> Plan:
        raise NotImplementedError

    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.draft.seats)

    def game(self) -> str:
        return self.draft.game

    def rules(self) -> list[Msg]:
        return rules_of(self.draft) if self.draft.game else super().rules()

    def number_question(self, message: Msg, allowed: Sequence[int], *others: str) -> Question:
        def choices() -> list[Plan]:
            return [self.answer(Command("number", (str(number),))) for number in allowed]

        return Question(message, ("number", *others), choices)
