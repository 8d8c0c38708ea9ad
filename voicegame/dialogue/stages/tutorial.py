"""A minute's practice with a scripted table. The first answer doubles as a microphone check."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from voicegame.core.commands import Command, Common
from voicegame.core.messages import msg
from voicegame.core.sounds import FOUND, Cue
from voicegame.dialogue.action import Action, leading_to
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.stack import Close, GoTo
from voicegame.dialogue.stage import Question, Stage
from voicegame.dialogue.stages.beginning import Seated, StartGame
from voicegame.dialogue.table_words import game_name
from voicegame.games.catalogue import GAMES
from voicegame.games.game import AnyGame
from voicegame.games.talk import Lesson, Refusal, Shortcut


class OfferTutorial(Seated):
    def enter(self, exchange: Exchange) -> None:
        settings = self.context.settings
        offered = tuple(dict.fromkeys((*settings.tutorials_offered, self.setup().game)))
        self.context.settings = replace(settings, tutorials_offered=offered)

    def question(self) -> Question:
        message = msg("ask-tutorial", game=game_name(self.setup().game))
        return Question(message, (Common.YES, Common.NO, Common.SKIP, Common.TUTORIAL))

    def plan(self, command: Command) -> Action:
        start = StartGame(self.context, self.setup())
        if command.verb in (Common.YES, Common.TUTORIAL):
            return leading_to(GoTo(start, after=Tutorial(self.context, GAMES[self.setup().game])))
        if command.verb in (Common.NO, Common.SKIP, Common.START):
            return leading_to(GoTo(start))
        raise Refusal


class Tutorial(Stage):
    """A side trip. A lesson's message asks; its forms `intro`, `right` and `wrong` narrate."""

    def __init__(self, context: Context, game: AnyGame) -> None:
        if not game.tutorial:
            raise Refusal(msg("no-tutorial"))
        super().__init__(context)
        self._game = game
        self._index = 0

    @property
    def _lesson(self) -> Lesson:
        return self._game.tutorial[self._index]

    def topics(self) -> tuple[str, ...]:
        return (self._game.id,)

    def enter(self, exchange: Exchange) -> None:
        exchange.tell(msg(self._lesson.id).as_form("intro"))

    def position(self) -> Hashable:
        return self._index

    def question(self) -> Question:
        form = "keys" if self.context.keys_act_at_once else ""
        message = msg("ask-lesson", question=msg(self._lesson.id).as_form(form))
        expects = (*self._game.talk.expected(self._lesson.kind), Common.SKIP)
        return Question(
            message,
            expects,
            lambda: [self.plan(Command(Common.SKIP))],
            numbers=self._lesson.numbers,
            picking=self._lesson.picking,
            is_its_own_prompt=True,
        )

    def shortcuts(self) -> Sequence[Shortcut]:
        return self._lesson.shortcuts

    def plan(self, command: Command) -> Action:
        if command.verb is Common.SKIP:
            return leading_to(Close(), msg("check-skip-tutorial"), Common.SKIP)
        if command.verb not in self._game.talk.expected(self._lesson.kind):
            raise Refusal
        if not self._lesson.accepts(command):
            raise Refusal(msg(self._lesson.id).as_form("wrong"))
        return Action(self._go_on)

    def _go_on(self, exchange: Exchange) -> Close | None:
        if self._index == 0 and exchange.was_spoken:
            exchange.tell(msg("microphone-works"))
        exchange.tell(msg(self._lesson.id).as_form("right").with_cues(Cue(FOUND)))
        if self._index + 1 == len(self._game.tutorial):
            exchange.tell(msg("tutorial-done"))
            return Close()
        self._index += 1
        self.enter(exchange)
        return None
