"""`voicegame simulate`: bots against bots, with no devices."""

import sys
import time
from collections import Counter
from itertools import islice
from math import sqrt
from pathlib import Path

from voicegame.cli.invocation import Invocation
from voicegame.cli.play import game_seeds
from voicegame.core.messages import UsageProblem, msg
from voicegame.games.catalogue import GAMES, game_named
from voicegame.storage.record_file import RecordFile
from voicegame.table.seats import Setup, name_bots
from voicegame.table.table import Table

DEFAULT_GAMES = 1000
PROGRESS_SECONDS = 5
Z_95 = 1.96


def run(call: Invocation) -> int:
    options = call.options
    options.allow("players", "games", "rule", "seed", "record", words=2)
    game = game_named(options.word(1, list(GAMES)))
    options.require("players")
    seats = options.seats(call.locales)
    game.check_seat_count(len(seats))
    if not all(seat.bot for seat in seats):
        raise UsageProblem("usage-bots-only")
    games = DEFAULT_GAMES if (given := options.number("games")) is None else given
    if not 0 < games <= sys.maxsize:
        raise UsageProblem("usage-games")
    setup = name_bots(
        Setup(game.id, seats, options.rules(game)), call.locales.english.manifest.bots
    )
    seeds = islice(game_seeds(options.number("seed")), games)
    if (path := options.get("record")) is not None:
        call.store.record = RecordFile(Path(path))

    results = Counter[int | None]()
    next_report = time.monotonic() + PROGRESS_SECONDS
    for played, seed in enumerate(seeds, 1):
        table = Table(setup, seed)
        while table.decision:
            table.play_bot()
        results[table.winners[0] if len(table.winners) == 1 else None] += 1
        if call.store.record:
            call.store.record.append(table.record())
        if time.monotonic() > next_report:
            next_report = time.monotonic() + PROGRESS_SECONDS
            call.complain(msg("simulate-progress", played=played, games=games))

    call.say(msg("simulate-heading", game=msg(f"{game.id}-name"), games=games))
    for index, seat in enumerate(setup.seats):
        share = _share(results[index], games)
        call.say(msg("simulate-seat", seat=index, level=str(seat.bot), **share))
    if results[None]:
        call.say(msg("simulate-draws", **_share(results[None], games)))
    return 0


def _share(wins: int, games: int) -> dict[str, str]:
    """In per cent, with Wilson's 95% interval, which stays sound near 0 and 100."""
    share, spread = wins / games, Z_95**2 / games
    centre = (share + spread / 2) / (1 + spread)
    half = sqrt(spread * share * (1 - share) + spread**2 / 4) / (1 + spread)
    figures = {"share": share, "low": max(0, centre - half), "high": centre + half}
    return {name: f"{100 * value:.1f}" for name, value in figures.items()}
