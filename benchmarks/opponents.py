"""Each level of bot against each other, and how long the hard one thinks."""

import time
from itertools import permutations

from tests.support.chat import setup_of
from voicegame.core.commands import LEVELS
from voicegame.games.catalogue import GAMES
from voicegame.table.table import Table

GAMES_A_PAIRING = 4000


def play(game: str, levels: tuple[str, ...], games: int) -> tuple[float, float, float]:
    """Seat 0's share with the start going round, games a second, and the slowest bot's turn."""
    players = ",".join(f"bot:{level}" for level in levels)
    setups = [setup_of(game, players, first) for first in range(len(levels))]
    GAMES[game].prepare(Table(setups[0], "").view)
    wins, slowest, began = 0, 0.0, time.perf_counter()
    for number in range(games):
        table = Table(setups[number % len(levels)], f"benchmark {number}")
        while table.decision:
            before = time.perf_counter()
            table.play_bot()
            slowest = max(slowest, time.perf_counter() - before)
        wins += table.winners == (0,)
    return wins / games, games / (time.perf_counter() - began), slowest


if __name__ == "__main__":
    began = time.perf_counter()
    GAMES["zombee"].prepare(Table(setup_of("zombee", "bot,bot"), "").view)
    print(f"solving ZomBee: {time.perf_counter() - began:.2f} s")
    tables = [
        pair for pair in permutations(LEVELS, 2) if LEVELS.index(pair[0]) > LEVELS.index(pair[1])
    ]
    tables += [("hard", *["normal"] * others) for others in (2, 3, 4)] + [("easy", "easy")]
    for levels in tables:
        for game in GAMES:
            share, speed, slowest = play(game, levels, GAMES_A_PAIRING)
            figures = f"{share:.1%}, {speed:.0f} games a second, slowest turn {slowest:.3f} s"
            print(f"{game}, {' '.join(levels)}: {figures}", flush=True)
