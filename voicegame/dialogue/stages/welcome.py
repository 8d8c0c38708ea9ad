"""The greeting, and the offer to go on with an unfinished game."""

from voicegame.dialogue.context import Context
from voicegame.dialogue.stage import Plan, Question, Stage
from voicegame.dialogue.stages.first_run import first_questions
from voicegame.dialogue.stages.play import ResumedGame
from voicegame.dialogue.stages.setup import first_step
from voicegame.dialogue.table_words import table_summary
from voicegame.games.talk import Refusal
from voicegame.profile.saved_game import SavedGame
from voicegame.table.seats import Setup
from voicegame.words import Command, msg


def welcome(context: Context, draft: Setup) -> Stage:
    context.tell(msg("welcome"))
    return first_questions(context, lambda: _resume_or_set_up(context, draft))


def _resume_or_set_up(context: Context, draft: Setup) -> Stage:
    if not draft.game and (saves := context.shelf.games()):
        return OfferResume(context, draft, saves[0])
    return first_step(context, draft)


class OfferResume(Stage):
    def __init__(self, context: Context, draft: Setup, latest: SavedGame) -> None:
        super().__init__(context)
        self._draft = draft
        self._latest = latest

    def enter(self) -> None:
        self.context.tell(table_summary("unfinished-game", self._latest.table.setup))

    def question(self) -> Question:
        return Question(msg("ask-resume"), ("yes", "no", "continue"))

    def plan(self, command: Command) -> Plan:
        if command.name in ("yes", "continue"):
            return Plan(lambda: ResumedGame(self.context, self._latest.id))
        if command.name == "no":
            return Plan(lambda: first_step(self.context, self._draft))
        if command.name == "game":
            return first_step(self.context, self._draft).plan(command)
        raise Refusal
