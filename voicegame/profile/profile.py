"""One person's record and preferences, and what a finished game adds to them."""

from collections import Counter
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from voicegame.core.commands import LEVELS
from voicegame.profile.daily import Days
from voicegame.profile.ladder import climbed_after_a_win
from voicegame.profile.settings import MOST_PATIENCE
from voicegame.table.seats import Seat
from voicegame.table.table import Table

IN_COMPANY = "people"  # stands for a bot's level where several people played


class Result(Struct, frozen=True):
    """One person's part in one finished game."""

    seat: Seat
    number: int  # as in a Profile
    game: str
    tallies: dict[str, int]
    won: bool = False
    bots: tuple[str, ...] = ()  # their levels, if this was the only person
    rules: dict[str, str] = {}
    had_a_second_try: bool = False  # so that a win counts for neither the ladder nor the day
    day: str = ""  # if this was the counted try at that day's game
    daily_score: dict[str, int] = {}
    has_left: bool = False  # before the end, so that only the tallies count


class Record(Struct, frozen=True):
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0

    def after(self, *, won: bool) -> "Record":
        streak = self.streak + 1 if won else 0
        return Record(self.games + 1, self.wins + won, streak, max(self.best_streak, streak))


class Profile(Struct, frozen=True):
    name: str  # empty for a player who gave none
    number: int = 0  # the seat of a nameless player, from 1; 0 for one who played alone
    language: str | None = None  # otherwise the table's
    patience: Annotated[int, Meta(ge=0, le=MOST_PATIENCE)] | None = None  # otherwise everyone's
    little: bool = False
    total: Record = Record()
    records: dict[str, dict[str, Record]] = {}  # by game, then by the strongest bot's level
    rungs: dict[str, Annotated[int, Meta(ge=0)]] = {}  # of each game's ladder, climbed
    days: dict[str, Days] = {}  # by game
    tallies: dict[str, int] = {}  # what the games count, each under keys of its own

    def with_record_of(self, other: "Profile") -> "Profile":
        """All that games add up, and none of the name and preferences."""
        return replace(
            self,
            total=other.total,
            records=other.records,
            rungs=other.rungs,
            days=other.days,
            tallies=other.tallies,
        )

    def after(self, result: Result) -> "Profile":
        tallies = Counter(self.tallies)
        tallies.update(result.tallies)
        if result.has_left:
            return replace(self, tallies=dict(tallies))
        game, level = result.game, max(result.bots, key=LEVELS.index, default=IN_COMPANY)
        by_level = self.records.get(game, {})
        record = by_level.get(level, Record()).after(won=result.won)
        is_a_fair_win, climbed = result.won and not result.had_a_second_try, self.rungs.get(game, 0)
        if is_a_fair_win:
            climbed = climbed_after_a_win(game, climbed, result.bots, result.rules)
        days = dict(self.days)
        if result.day:
            before = days.get(game, Days())
            days[game] = before.after(result.day, won=is_a_fair_win, score=result.daily_score)
        return replace(
            self,
            total=self.total.after(won=result.won),
            records=self.records | {game: by_level | {level: record}},
            rungs=self.rungs | {game: climbed},
            days=days,
            tallies=dict(tallies),
        )


def results_of(table: Table) -> dict[int, Result]:
    """By seat, for each person who is there at the end. A draw is no win."""
    seats = table.setup.seats
    alone = sum(not seat.bot or seat.kept_for is not None for seat in seats) == 1
    bots = tuple(seat.bot for seat in seats if seat.bot) if alone else ()
    return {
        index: Result(
            seat,
            0 if alone else index + 1,
            table.setup.game,
            table.game.talk.tally(table.own_events(index), index),
            table.winners == (index,),
            bots,
            table.setup.rules,
            table.had_a_second_try,
            table.setup.day if table.setup.is_a_first_try else "",
            table.game.daily_score(table.log, index),
        )
        for index, seat in enumerate(seats)
        if not seat.bot
    }


def results_of_leavers(table: Table) -> list[Result]:
    """What people with a profile did in a seat that is no longer theirs."""
    tally, game = table.game.talk.tally, table.setup.game
    return [
        Result(Seat(person=person), 0, game, tally(events, index), has_left=True)
        for index, seat in enumerate(table.setup.seats)
        for person, events in table.events_by_holder(index).items()
        if person and person != seat.person
    ]
