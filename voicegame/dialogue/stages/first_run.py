"""The first launch asks who should speak and, beside a screen reader, how to listen."""

from collections.abc import Callable

from voicegame.dialogue.context import Context
from voicegame.dialogue.preferences import choose_output, plan_preference
from voicegame.dialogue.stage import Plan, Question, Stage
from voicegame.games.talk import Refusal
from voicegame.words import Command, msg

OUTPUTS = ("speech", "screen-reader", "text")
WAYS = ("wake-word", "push-to-talk", "always")


def first_questions(context: Context, then: Callable[[], Stage]) -> Stage:
    if context.output is None:
        return AskWhoSpeaks(context, then)
    # A screen reader's speech cannot be cancelled from what the microphone hears.
    if context.output == "screen-reader" and context.may_listen and not context.settings.listening:
        return AskHowToListen(context, then)
    return then()


class _FirstQuestion(Stage):
    def __init__(self, context: Context, then: Callable[[], Stage]) -> None:
        super().__init__(context)
        self._then = then

    def topics(self) -> tuple[str, ...]:
        return ("first-run", "setup")

    def _chosen(self, command: Command, name: str, values: tuple[str, ...]) -> str:
        if command.name == name:
            return command.args[0]
        if command.name == "number" and 1 <= command.number <= len(values):
            return values[command.number - 1]
        if command.name == "yes":
            return values[0]
        raise Refusal

    def _walk(self, name: str, values: tuple[str, ...]) -> list[Plan]:
        return [self.plan(Command(name, (value,))) for value in values]


class AskWhoSpeaks(_FirstQuestion):
    def question(self) -> Question:
        expects = ("output", "number")
        return Question(msg("ask-who-speaks"), expects, lambda: self._walk("output", OUTPUTS))

    def plan(self, command: Command) -> Plan:
        if command.name in ("game", "skip"):
            return self._then().plan(command) if command.args else Plan(self._then)
        output = self._chosen(command, "output", OUTPUTS)

        def choose() -> Stage:
            choose_output(self.context, output)
            return first_questions(self.context, self._then)

        return Plan(choose, msg("check-output", output=output), output)


class AskHowToListen(_FirstQuestion):
    def question(self) -> Question:
        word = self.context.locales[self.context.addressed].manifest.wake_word
        message = msg("ask-how-to-listen", word=word)
        return Question(message, ("listening", "number"), lambda: self._walk("listening", WAYS))

    def plan(self, command: Command) -> Plan:
        if command.name in ("game", "skip"):
            return self._then().plan(command) if command.args else Plan(self._then)
        way = self._chosen(command, "listening", WAYS)
        change = plan_preference(self, Command("listening", (way,)))
        assert change is not None

        def choose() -> Stage:
            change.run()
            return self._then()

        return Plan(choose, msg("check-listening", way=way), way)
