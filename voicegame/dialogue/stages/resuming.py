"""The offer, at launch, to go on with an unfinished game."""

from voicegame.core.commands import Command, Common
from voicegame.core.messages import msg
from voicegame.dialogue.action import Action, leading_to
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.stack import GoTo
from voicegame.dialogue.stage import Question, Stage
from voicegame.dialogue.stages.beginning import ResumeGame
from voicegame.dialogue.stages.next_game import last_table
from voicegame.dialogue.stages.setup import OfferLastTable, first_step
from voicegame.dialogue.table_words import table_summary
from voicegame.games.talk import Refusal
from voicegame.profile.saved_game import SavedGame
from voicegame.table.seats import Setup


def resume_or_set_up(context: Context, draft: Setup) -> Stage:
    if not draft.game and (saves := context.store.games()):
        return OfferResume(context, draft, saves[0])
    return _set_up(context, draft)


def _set_up(context: Context, draft: Setup) -> Stage:
    if not (draft.game or draft.seats) and last_table(context):
        return OfferLastTable(context, draft)
    return first_step(context, draft)


class OfferResume(Stage):
    def __init__(self, context: Context, draft: Setup, latest: SavedGame) -> None:
        super().__init__(context)
        self._draft = draft
        self._latest = latest

    def enter(self, exchange: Exchange) -> None:
        exchange.tell(table_summary("unfinished-game", self._latest.table.setup))

    def save_id(self) -> str:
        return self._latest.id

    def question(self) -> Question:
        return Question(msg("ask-resume"), (Common.YES, Common.NO, Common.CONTINUE, Common.REMATCH))

    def plan(self, command: Command) -> Action:
        match command.verb:
            case Common.YES | Common.CONTINUE:
                return Action(lambda _: GoTo(ResumeGame(self.context, self._latest.id)))
            case Common.NO:
                return leading_to(GoTo(_set_up(self.context, self._draft)))
            case Common.GAME | Common.REMATCH:
                return first_step(self.context, self._draft).plan(command)
        raise Refusal
