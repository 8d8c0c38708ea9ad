"""An unfinished game, as it is stored."""

from msgspec import Struct

from voicegame.table.table import Snapshot


class SavedGame(Struct, frozen=True, omit_defaults=True):
    id: str
    language: str
    table: Snapshot
    saved_at: float = 0  # seconds since 1970; the store fills it in when it reads the game
