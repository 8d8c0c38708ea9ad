"""What a save file holds, and the checksum that guards it."""

from hashlib import sha256
from typing import Any

import msgspec

from voicegame.profile.saved_game import SavedGame
from voicegame.storage.record_file import RecordMark
from voicegame.table.table import Table

SAVE_FORMAT = 1


class Save(msgspec.Struct, frozen=True):
    # Microseconds since 1970, raised where needed to come after every other save.
    saved_at: int
    game: SavedGame
    record: RecordMark | None


def encode_save(save: Save) -> dict[str, Any]:
    content = msgspec.to_builtins(save, str_keys=True)
    return {"checksum": _checksum(content), "save": content}


def decode_save(found: dict[str, Any]) -> Save:
    """Raises one of `stored_file.DAMAGE` unless the game can be played on."""
    if found["checksum"] != _checksum(found["save"]):
        raise ValueError("checksum")
    save = msgspec.convert(found["save"], Save, str_keys=True)
    Table.restore(save.game.table)
    return save


def _checksum(content: object) -> str:
    return sha256(msgspec.json.encode(content, order="sorted")).hexdigest()
