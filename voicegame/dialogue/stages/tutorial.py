"""A minute's practice with a scripted table. The first answer doubles as a microphone check."""

from collections.abc import Callable

from msgspec.structs import replace

from voicegame.dialogue.context import Context
from voicegame.dialogue.stage import Plan, Question, Stage
from voicegame.dialogue.table_words import game_name
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Refusal
from voicegame.words import Command, Cue, msg


class OfferTutorial(Stage):
    def __init__(self, context: Context, game: str, then: Callable[[], Stage]) -> None:
        super().__init__(context)
        self._game = game
        self._then = then

    def enter(self) -> None:
        settings = self.context.settings
        offered = (*settings.tutorials_offered, self._game)
        self.context.settings = replace(settings, tutorials_offered=offered)

    def question(self) -> Question:
        return Question(msg("ask-tutorial", game=game_name(self._game)), ("yes", "no", "skip"))

    def plan(self, command: Command) -> Plan:
        if command.name in ("yes", "tutorial"):
            return Plan(lambda: Tutorial(self.context, self._game, self._then))
        if command.name in ("no", "skip", "start"):
            return Plan(self._then)
        raise Refusal


class Tutorial(Stage):
    """A lesson's message asks; its forms `intro`, `right` and `wrong` tell the story."""

    def __init__(
        self, context: Context, game: str, then: Callable[[], Stage], index: int = 0
    ) -> None:
        super().__init__(context)
        self._game = GAMES[game]
        self._then = then
        self._index = index
        self._lesson = self._game.tutorial[index]
        self._message = msg(self._lesson.id)

    def topics(self) -> tuple[str, ...]:
        return (self._game.id,)

    def enter(self) -> None:
        self.context.tell(self._message.as_form("intro"))

    def question(self) -> Question:
        message = msg("ask-lesson", question=self._message)
        expects = (*self._game.talk.expected(self._lesson.kind), "skip")
        return Question(message, expects, lambda: [self.plan(Command("skip"))])

    def plan(self, command: Command) -> Plan:
        if command.name == "skip":
            return Plan(self._then, msg("check-skip-tutorial"), "skip")
        if command.name not in self._game.talk.expected(self._lesson.kind):
            raise Refusal
        plain = str(self._game.talk.interpret_unseen(command)[0])
        any_target = self._lesson.answer == self._lesson.kind and self._lesson.kind != "ready"
        if not (any_target or plain.startswith(self._lesson.answer) or command.name == "all-ready"):
            raise Refusal(self._message.as_form("wrong"))
        return Plan(self._go_on)

    def _go_on(self) -> Stage:
        context = self.context
        if self._index == 0 and context.was_spoken:
            context.tell(msg("microphone-works"))
        context.tell(self._message.as_form("right").with_cues(Cue("found")))
        if self._index + 1 < len(self._game.tutorial):
            return Tutorial(context, self._game.id, self._then, self._index + 1)
        context.tell(msg("tutorial-done"))
        return self._then()
