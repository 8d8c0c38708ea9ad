"""What each player has achieved, over all their games."""

from msgspec import Struct

from voicegame.games.catalogue import GAMES
from voicegame.table.table import Table
from voicegame.words import Msg, msg

GAME_IDS_KEPT = 50


class PlayerRecord(Struct, frozen=True):
    name: str  # empty for a player who gave none
    number: int  # the seat of a nameless player, from 1; 0 for one who played alone
    games: int = 0
    wins: int = 0
    streak: int = 0
    best_streak: int = 0
    tallies: dict[str, int] = {}  # what the games count, each under keys of its own

    @property
    def key(self) -> str:
        return f"name:{self.name.lower()}" if self.name else f"seat:{self.number}"

    def after(self, game: "PlayerRecord") -> "PlayerRecord":
        streak = self.streak + 1 if game.wins else 0
        return PlayerRecord(
            game.name,
            game.number,
            self.games + 1,
            self.wins + game.wins,
            streak,
            max(self.best_streak, streak),
            {
                key: self.tallies.get(key, 0) + game.tallies.get(key, 0)
                for key in self.tallies | game.tallies
            },
        )


class Statistics(Struct, frozen=True):
    players: dict[str, PlayerRecord] = {}
    counted: tuple[str, ...] = ()  # the latest games, so that a crash cannot count one twice

    def including(self, game_id: str, results: list[PlayerRecord]) -> "Statistics":
        if game_id in self.counted:
            return self
        players = dict(self.players)
        for result in results:
            players[result.key] = players.get(result.key, PlayerRecord("", 0)).after(result)
        return Statistics(players, (*self.counted, game_id)[-GAME_IDS_KEPT:])


def results_of(table: Table) -> list[PlayerRecord]:
    """One for each person. A draw is no win."""
    people = {index: seat for index, seat in enumerate(table.setup.seats) if not seat.bot}
    results = []
    for index, seat in people.items():
        tallies = table.game.talk.tally(table.log, index)
        number, won = index + 1 if len(people) > 1 else 0, table.winners == (index,)
        results.append(PlayerRecord(seat.name, number, games=1, wins=int(won), tallies=tallies))
    return results


def tell_statistics(statistics: Statistics, names: tuple[str, ...]) -> list[Msg]:
    """Of those at the table who have any, or else of everyone."""
    everyone = sorted(statistics.players.values(), key=lambda player: -player.games)
    seated = {name.lower() for name in names}
    told = []
    for player in [p for p in everyone if p.name.lower() in seated] or everyone:
        name = player.name or msg("seat-unnamed", number=player.number)
        you = "no" if player.name or player.number else "yes"
        counts = {"games": player.games, "wins": player.wins, "streak": player.streak}
        told.append(msg("statistics", name=name, you=you, best=player.best_streak, **counts))
        for game in GAMES.values():
            told += game.talk.tell_tallies(player.tallies)
    return told or [msg("no-statistics")]
