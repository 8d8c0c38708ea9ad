"""A side trip: listing unfinished games, to go on with one or to delete it."""

import time
from datetime import date, datetime
from functools import partial

from voicegame.core.commands import Command, Common
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.action import Action, Caution, leading_to, telling
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.stack import Close, GoTo, Open, Transition
from voicegame.dialogue.stage import Question, Stage
from voicegame.dialogue.stages.beginning import ResumeGame
from voicegame.dialogue.stages.setup import first_step
from voicegame.dialogue.table_words import table_summary
from voicegame.games.talk import Refusal
from voicegame.profile.saved_game import SavedGame

GAMES_ON_A_PAGE = 5


def saved_games(context: Context) -> list[SavedGame]:
    if not (saves := context.store.games()):
        raise Refusal(msg("nothing-to-resume"))
    return saves


class SavedGames(Stage):
    is_for_the_host = True

    def __init__(
        self, context: Context, saves: list[SavedGame], open_id: str = "", first: int = 0
    ) -> None:
        """`open_id` is the save of the stage beneath, which cannot go on once that is deleted."""
        super().__init__(context)
        self._saves = saves
        self._open_id = open_id
        self._page = range(first, min(first + GAMES_ON_A_PAGE, len(saves)))

    def topics(self) -> tuple[str, ...]:
        return ("saves",)

    def enter(self, exchange: Exchange) -> None:
        if self._page.start == 0:
            exchange.tell(msg("saves-count", count=len(self._saves)))
        for index in self._page:
            saved = self._saves[index]
            entry = msg("saves-entry", number=index + 1, table=_summary(saved))
            exchange.tell(msg("saves-entry-when", entry=entry, when=_when(saved)))
        if rest := len(self._saves) - self._page.stop:
            exchange.tell(msg("saves-more", count=rest))

    def question(self) -> Question:
        def choices() -> list[Action]:
            return [self._open(self._saves[index]) for index in self._page]

        expects = (Common.OPEN_SAVE, Common.DELETE_SAVE, Common.UNDO, Common.SKIP)
        numbers = tuple(range(1, len(self._saves) + 1))
        return Question(msg("ask-save"), expects, choices, numbers=numbers)

    def plan(self, command: Command) -> Action:
        match command:
            case Command(Common.SKIP) if self._page.stop < len(self._saves):
                following = SavedGames(self.context, self._saves, self._open_id, self._page.stop)
                return leading_to(Open(following))
            case Command(Common.SKIP):
                return telling(msg("saves-end"))
            case Command(Common.UNDO | Common.NO):
                return leading_to(Close())
            case Command(Common.OPEN_SAVE, number=int(number)):
                return self._open(self._numbered(number))
            case Command(Common.DELETE_SAVE, number=int(number)):
                saved = self._numbered(number)
                return Action(
                    partial(self._delete, saved),
                    msg("check-delete-save", table=_summary(saved)),
                    (Common.DELETE_SAVE, saved.id),
                    caution=Caution.DELETES,
                )
        raise Refusal

    def _numbered(self, number: int) -> SavedGame:
        if not 1 <= number <= len(self._saves):
            raise Refusal(msg("no-such-save", number=number))
        return self._saves[number - 1]

    def _open(self, saved: SavedGame) -> Action:
        check = msg("check-open-save", table=_summary(saved))
        return Action(lambda _: GoTo(ResumeGame(self.context, saved.id)), check, saved.id)

    def _delete(self, saved: SavedGame, exchange: Exchange) -> Transition:
        self.context.store.delete(saved.id)
        exchange.tell(msg("save-deleted"))
        rest = [other for other in self._saves if other is not saved]
        shorter_list = SavedGames(self.context, rest, self._open_id) if rest else None
        if saved.id == self._open_id:
            return GoTo(first_step(self.context), after=shorter_list)
        return Open(shorter_list) if shorter_list else Close()


def _summary(saved: SavedGame) -> Msg:
    return table_summary("table-summary", saved.table.setup)


def _when(saved: SavedGame) -> Msg:
    then = datetime.fromtimestamp(min(saved.saved_at, time.time()))
    return msg(
        "saved-when",
        days_ago=(date.today() - then.date()).days,
        day=then.day,
        month=then.month,
        year=str(then.year),
        time=f"{then.hour}:{then.minute:02}",
    )
