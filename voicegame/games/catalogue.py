"""All the games: each folder here whose `game.py` has a `GAME`."""

import pkgutil
from importlib import import_module

from voicegame import games
from voicegame.core.messages import Listing, UsageProblem
from voicegame.games.game import AnyGame


def _find_games() -> dict[str, AnyGame]:
    folders = (module.name for module in pkgutil.iter_modules(games.__path__) if module.ispkg)
    found = [import_module(f"{games.__name__}.{name}.game").GAME for name in folders]
    return {game.id: game for game in sorted(found, key=lambda game: game.menu_position)}


GAMES = _find_games()
SEATS_IN_ANY_GAME = range(
    min(game.seats[0] for game in GAMES.values()), max(game.seats.stop for game in GAMES.values())
)


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise UsageProblem("usage-unknown-game", given=name, choices=Listing(list(GAMES), "or"))
    return GAMES[name]
