"""An unfinished game, as it is stored."""

from msgspec import Struct

from voicegame.table.table import Snapshot


class SavedGame(Struct, frozen=True):
    id: str
    language: str
    table: Snapshot
