"""Asking each person's name."""

from msgspec.structs import replace

from voicegame.dialogue.context import Context
from voicegame.dialogue.stage import Plan, Question
from voicegame.dialogue.stages.steps import Return, Step
from voicegame.games.talk import Refusal
from voicegame.table.seats import Setup, check_names, clean_name, with_seat
from voicegame.words import Command, msg


class AskName(Step):
    """Any name can be typed. By voice, the locale's list of first names is known."""

    def __init__(
        self, context: Context, draft: Setup, previous: Step, done: Return, seat: int
    ) -> None:
        super().__init__(context, draft, previous)
        self._done = done
        self._seat = seat

    def topics(self) -> tuple[str, ...]:
        return ("names",)

    def question(self) -> Question:
        message = msg("ask-name", number=self._seat + 1)
        return Question(message, ("first-name", "skip"), lambda: [self.answer(Command("skip"))])

    def answer(self, command: Command) -> Plan:
        if command.name in ("skip", "no"):
            return Plan(lambda: self._next(self.draft), msg("check-skip-name"), "skip")
        if command.name == "first-name":
            return self._naming(command.args[0])
        raise Refusal

    def plan_for_text(self, text: str) -> Plan:
        return self._naming(clean_name(text))

    def _naming(self, name: str) -> Plan:
        draft = with_seat(self.draft, self._seat, replace(self.draft.seats[self._seat], name=name))
        check_names(draft.seats)

        def greet() -> Step:
            self.context.tell(msg("hello-name", name=name))
            return self._next(draft)

        return Plan(greet, msg("check-name", name=name), name)

    def _next(self, draft: Setup) -> Step:
        for seat in range(self._seat + 1, len(draft.seats)):
            if not draft.seats[seat].bot:
                return AskName(self.context, draft, self, self._done, seat)
        return self._done(self.context, draft, self)
