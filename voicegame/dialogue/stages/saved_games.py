"""Listing unfinished games, to go on with one or to delete it."""

from voicegame.dialogue.context import Context
from voicegame.dialogue.stage import Plan, Question, Stage
from voicegame.dialogue.stages.play import ResumedGame
from voicegame.dialogue.table_words import table_summary
from voicegame.games.talk import Refusal
from voicegame.profile.saved_game import SavedGame
from voicegame.words import Command, Msg, msg

MOST_LISTED = 9


class SavedGames(Stage):
    def __init__(
        self, context: Context, saves: list[SavedGame], back: Stage, otherwise: Stage
    ) -> None:
        """`otherwise` is where to go once the game that `back` plays has been deleted."""
        super().__init__(context)
        self._saves = saves
        self._back = back
        self._otherwise = otherwise

    def topics(self) -> tuple[str, ...]:
        return ("saves",)

    def enter(self) -> None:
        listed = self._saves[:MOST_LISTED]
        self.context.tell(msg("saves-heading", count=len(self._saves), listed=len(listed)))
        for number, saved in enumerate(listed, 1):
            self.context.tell(msg("saves-entry", number=number, table=_summary(saved)))

    def question(self) -> Question:
        def choices() -> list[Plan]:
            return [self._open(saved) for saved in self._saves[:MOST_LISTED]]

        return Question(msg("ask-save"), ("open-save", "delete-save", "undo"), choices)

    def plan(self, command: Command) -> Plan:
        if command.name in ("undo", "no", "skip"):
            return Plan(lambda: self._back)
        if command.name not in ("open-save", "delete-save"):
            raise Refusal
        if not 1 <= command.number <= len(self._saves):
            raise Refusal(msg("no-such-save", number=command.number))
        saved = self._saves[command.number - 1]
        if command.name == "open-save":
            return self._open(saved)
        check = msg("check-delete-save", table=_summary(saved))
        return Plan(lambda: self._delete(saved), check, ("delete", saved.id), ask_first=True)

    def _open(self, saved: SavedGame) -> Plan:
        check = msg("check-open-save", table=_summary(saved))
        return Plan(lambda: ResumedGame(self.context, saved.id), check, saved.id)

    def _delete(self, saved: SavedGame) -> Stage:
        self.context.reply.discard.append(saved.id)
        self.context.tell(msg("save-deleted"))
        back = self._otherwise if self._back.save_id == saved.id else self._back
        rest = [other for other in self._saves if other is not saved]
        return SavedGames(self.context, rest, back, self._otherwise) if rest else back


def _summary(saved: SavedGame) -> Msg:
    return table_summary("table-summary", saved.table.setup)
