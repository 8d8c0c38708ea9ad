"""The stages that lead into play. They ask nothing: entering one begins the game."""

from functools import partial

from msgspec.structs import replace

from voicegame.core.messages import Msg
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.host.narrator import tell_everyone
from voicegame.dialogue.reply import Audience
from voicegame.dialogue.stack import GoTo
from voicegame.dialogue.stage import Stage
from voicegame.dialogue.stages.play import Play
from voicegame.dialogue.table_words import changed_rules, table_summary, who_is_little
from voicegame.table import record
from voicegame.table.seats import Setup, name_bots, with_seat
from voicegame.table.table import Table


class Seated(Stage):
    """A table that is set but has not begun. From here on, each seat has its own language."""

    def __init__(self, context: Context, setup: Setup) -> None:
        super().__init__(context)
        self._setup = setup
        self._asked_for: list[str] = []  # a seated language that is to be spoken first

    def setup(self) -> Setup:
        return self._setup

    def languages(self) -> list[str]:
        own = (self._setup.seats[seat].language for seat in self._people())
        seated = [language or self.context.language for language in own] or super().languages()
        return [*self._asked_for, *seated]

    def switch_language(self, exchange: Exchange, language: str) -> bool:
        people = self._people()
        if len(people) > 1 and language in self.languages():
            self._asked_for = [language]
            return False
        alone = len(people) < 2
        for index in people[:1]:
            seat = replace(
                self._setup.seats[index],
                language=None if alone else language,
                language_is_a_guess=not alone,
            )
            self._setup = with_seat(self._setup, index, seat)
        return alone and super().switch_language(exchange, language)

    def reseat(self, exchange: Exchange, setup: Setup) -> None:
        self._setup = setup

    def _people(self) -> list[int]:
        return [index for index, seat in enumerate(self._setup.seats) if not seat.bot]


class StartGame(Seated):
    def enter(self, exchange: Exchange) -> GoTo:
        context = self.context
        seats = name_bots(
            context.as_known(self._setup).seats, context.locales.english.manifest.bots
        )
        table = Table(replace(self._setup, seats=seats), next(context.seeds))
        play = Play(context, table, context.store.new_id())
        context.evening.played.add(play.save_id())
        exchange = exchange.to(Audience(play.languages()[0]))
        _think_ahead(exchange, table)
        exchange.reply.record.append(record.start_entry(table.setup))
        context.remember(table.setup)
        tell_everyone(exchange, play.languages(), *self.introduction(table.setup))
        play.game.report(exchange, list(table.log))
        return GoTo(play)

    def introduction(self, setup: Setup) -> list[Msg]:
        """The set-up, or the game before, has said already who plays."""
        return []


class StartAtOnce(StartGame):
    """For a table that has had no last look."""

    def __init__(self, context: Context, setup: Setup) -> None:
        super().__init__(context, context.as_known(setup))

    def introduction(self, setup: Setup) -> list[Msg]:
        summary = table_summary("table-summary", setup)
        return [summary, *changed_rules(setup), *who_is_little(setup)]


class ResumeGame(Seated):
    def __init__(self, context: Context, save_id: str, language: str | None = None) -> None:
        """Opens the save, or raises a Problem. `language` replaces the one that it was left in."""
        self._saved = context.store.take(save_id)
        super().__init__(context, self._saved.table.setup)
        context.language = context.locales[language or self._saved.language].tag

    def enter(self, exchange: Exchange) -> GoTo:
        table = Table.restore(self._saved.table)
        play = Play(self.context, table, self._saved.id)
        if self._saved.id not in self.context.evening.played:  # or it was no real break
            play.game.allow_another_look()
        self.context.evening.played.add(self._saved.id)
        exchange = exchange.to(Audience(play.languages()[0]))
        _think_ahead(exchange, table)
        play.game.save(exchange)
        talk, scene = table.game.talk, play.game.scene()
        result = talk.narrate(scene, scene.log[-1:]) if table.winners else []
        summary = (table_summary("resumed", table.setup), *changed_rules(table.setup))
        tell_everyone(exchange, play.languages(), *summary, *(result or talk.catch_up(scene)))
        return GoTo(play)


def _think_ahead(exchange: Exchange, table: Table) -> None:
    if any(seat.bot == "hard" for seat in table.setup.seats):
        exchange.reply.think_ahead = partial(table.game.prepare, table.view)
