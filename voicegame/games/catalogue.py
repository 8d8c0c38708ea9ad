"""The one list of games."""

from voicegame.games.bee_alert.game import BEE_ALERT
from voicegame.games.game import AnyGame
from voicegame.games.zombee.game import ZOMBEE
from voicegame.words import Listing, UsageProblem

GAMES: dict[str, AnyGame] = {BEE_ALERT.id: BEE_ALERT, ZOMBEE.id: ZOMBEE}


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise UsageProblem("usage-unknown-game", given=name, choices=Listing(list(GAMES), "or"))
    return GAMES[name]
