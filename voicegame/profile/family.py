"""The people whom the game knows, and the table at which they last sat."""

from collections import Counter
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from voicegame.commands import LEVELS
from voicegame.profile.ladder import rungs_proved_by
from voicegame.profile.settings import MOST_PATIENCE
from voicegame.table.seats import Seat, Setup
from voicegame.table.table import Table

GAME_IDS_KEPT = 50
IN_COMPANY = "people"  # stands for a bot's level where several people played


class Result(Struct, frozen=True):
    """One person's part in one finished game."""

    name: str
    number: int  # as in a Profile
    game: str
    won: bool
    bots: tuple[str, ...] = ()  # their levels, if this was the only person
    tallies: dict[str, int] = {}

    @property
    def key(self) -> str:
        return key_of(self.name, self.number)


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
    tallies: dict[str, int] = {}  # what the games count, each under keys of its own

    def after(self, result: Result) -> "Profile":
        game, level = result.game, max(result.bots, key=LEVELS.index, default=IN_COMPANY)
        by_level = self.records.get(game, {})
        record = by_level.get(level, Record()).after(won=result.won)
        proved = rungs_proved_by(result.bots) if result.won else 0
        tallies = Counter(self.tallies)
        tallies.update(result.tallies)
        return replace(
            self,
            total=self.total.after(won=result.won),
            records=self.records | {game: by_level | {level: record}},
            rungs=self.rungs | {game: max(self.rungs.get(game, 0), proved)},
            tallies=dict(tallies),
        )


class Family(Struct, frozen=True):
    """Each change gives a new one, so that it can be made again on what another copy has stored."""

    players: dict[str, Profile] = {}
    counted: tuple[str, ...] = ()  # the latest games, so that a crash cannot count one twice
    last_table: Setup | None = None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(profile.name for profile in self.players.values() if profile.name)

    def profile(self, name: str, number: int = 0) -> Profile:
        """A blank one for a stranger."""
        return self.players.get(key_of(name, number)) or Profile(name, 0 if name else number)

    def as_known(self, seat: Seat) -> Seat:
        """With the language and help that this person had before, unless the seat has its own."""
        if seat.bot or not seat.name:
            return seat
        known = self.profile(seat.name)
        return replace(
            seat, language=seat.language or known.language, little=seat.little or known.little
        )

    def including(self, game_id: str, results: list[Result]) -> "Family":
        if game_id in self.counted:
            return self
        played = {r.key: self.profile(r.name, r.number).after(r) for r in results}
        counted = (*self.counted, game_id)[-GAME_IDS_KEPT:]
        return replace(self, players=self.players | played, counted=counted)

    def changed(self, name: str, /, **changes: Any) -> "Family":
        profile = replace(self.profile(name), **changes)
        return replace(self, players=self.players | {key_of(name): profile})

    def seated_at(self, setup: Setup) -> "Family":
        """Whoever has stepped out still belongs to the table."""
        seats = tuple(seat.kept_for or seat for seat in setup.seats)
        people = [seat for seat in seats if not seat.bot]
        family = replace(self, last_table=replace(setup, seats=seats)) if people else self
        for seat in (seat for seat in people if seat.name):
            family = family.changed(seat.name, language=seat.language, little=seat.little)
        return family

    def renamed(self, old: str, new: str) -> "Family":
        players = self.without(old).players | {key_of(new): replace(self.profile(old), name=new)}
        table = self.last_table and with_renamed(self.last_table, old, new)
        return replace(self, players=players, last_table=table)

    def without(self, name: str) -> "Family":
        players = {key: known for key, known in self.players.items() if key != key_of(name)}
        table = self.last_table
        if table and any(is_called(seat, name) for seat in table.seats):
            others = tuple(seat for seat in table.seats if not is_called(seat, name))
            has_people = any(not seat.bot for seat in others)
            table = replace(table, seats=others, first=0) if has_people else None
        return replace(self, players=players, last_table=table)


def key_of(name: str, number: int = 0) -> str:
    return f"name:{name.lower()}" if name else f"seat:{number}"


def is_called(seat: Seat | None, name: str) -> bool:
    return seat is not None and not seat.bot and seat.name.lower() == name.lower()


def with_renamed(setup: Setup, old: str, new: str) -> Setup:
    def renamed(seat: Seat) -> Seat:
        if seat.kept_for:
            return replace(seat, kept_for=renamed(seat.kept_for))
        return replace(seat, name=new) if is_called(seat, old) else seat

    return replace(setup, seats=tuple(map(renamed, setup.seats)))


def results_of(table: Table) -> dict[int, Result]:
    """By seat, for each person who is there at the end. A draw is no win."""
    seats = table.setup.seats
    alone = sum(not seat.bot or seat.kept_for is not None for seat in seats) == 1
    bots = tuple(seat.bot for seat in seats if seat.bot) if alone else ()
    return {
        index: Result(
            seat.name,
            0 if alone else index + 1,
            table.setup.game,
            table.winners == (index,),
            bots,
            table.game.talk.tally(table.log, index),
        )
        for index, seat in enumerate(seats)
        if not seat.bot
    }
