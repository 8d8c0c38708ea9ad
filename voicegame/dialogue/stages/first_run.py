"""The first launch asks who should speak and, beside a screen reader, how to listen."""

from typing import ClassVar

from voicegame.core.commands import Command, Common, Verb
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.action import Action, leading_to
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.preferences import choose_output, way_to_listen
from voicegame.dialogue.reader_tips import tell_tips
from voicegame.dialogue.stack import GoTo
from voicegame.dialogue.stage import Question, Stage
from voicegame.dialogue.stages.resuming import resume_or_set_up
from voicegame.games.talk import Refusal
from voicegame.table.seats import Setup


class Welcome(Stage):
    """`draft` is as much of the table as the command line has set."""

    def __init__(self, context: Context, draft: Setup) -> None:
        super().__init__(context)
        self._draft = draft

    def enter(self, exchange: Exchange) -> GoTo:
        exchange.tell(msg("welcome"))
        return _next_question(self.context, exchange, self._draft)


def _next_question(context: Context, exchange: Exchange, draft: Setup) -> GoTo:
    if context.output is None:
        return GoTo(AskWhoSpeaks(context, draft))
    # A screen reader's speech cannot be cancelled from what the microphone hears.
    has_a_reader = context.output == "screen-reader" or context.launch.holds_microphone
    if has_a_reader and context.launch.may_listen and not context.settings.listening:
        return GoTo(AskHowToListen(context, draft))
    tell_tips(context, exchange)
    return GoTo(resume_or_set_up(context, draft))


class _FirstQuestion(Stage):
    """Takes an option by name or number. Naming a game, or "skip", leaves the question out."""

    is_for_the_host = True
    verb: ClassVar[Verb]
    options: ClassVar[tuple[str, ...]]

    def __init__(self, context: Context, draft: Setup) -> None:
        super().__init__(context)
        self.draft = draft

    def message(self) -> Msg:
        raise NotImplementedError

    def choose(self, option: str) -> Action:
        raise NotImplementedError

    def topics(self) -> tuple[str, ...]:
        return ("first-run", "setup")

    def question(self) -> Question:
        expects = (self.verb, Common.NUMBER)
        return Question(self.message(), expects, lambda: [self.choose(o) for o in self.options])

    def plan(self, command: Command) -> Action:
        match command:
            case Command(Common.GAME | Common.REMATCH):
                return resume_or_set_up(self.context, self.draft).plan(command)
            case Command(Common.SKIP):
                return leading_to(GoTo(resume_or_set_up(self.context, self.draft)))
            case Command(self.verb, option=option):
                return self.choose(option)
            case Command(Common.NUMBER, number=int(number)) if 1 <= number <= len(self.options):
                return self.choose(self.options[number - 1])
            case Command(Common.YES):
                return self.choose(self.options[0])
        raise Refusal


class AskWhoSpeaks(_FirstQuestion):
    verb = Common.OUTPUT
    options = ("speech", "screen-reader", "text")

    def message(self) -> Msg:
        return msg("ask-who-speaks")

    def choose(self, option: str) -> Action:
        def run(exchange: Exchange) -> GoTo:
            choose_output(self.context, exchange, option)
            return _next_question(self.context, exchange, self.draft)

        return Action(run, msg("check-output", output=option), option)


class AskHowToListen(_FirstQuestion):
    verb = Common.LISTENING
    options = ("wake-word", "push-to-talk", "always", "keyboard")

    def message(self) -> Msg:
        wake_word = self.context.locales[self.context.language].manifest.wake_word
        return msg("ask-how-to-listen", word=wake_word)

    def choose(self, option: str) -> Action:
        def run(exchange: Exchange) -> GoTo:
            way_to_listen(self.context, option, exchange.language).run(exchange)
            return _next_question(self.context, exchange, self.draft)

        return Action(run, msg("check-listening", way=option), option)
