"""What a save file holds, and the checksum that guards it."""

from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from voicegame.core.messages import Msg
from voicegame.profile.saved_game import SavedGame
from voicegame.storage.migrations import save_1_to_2
from voicegame.storage.record_file import RecordMark
from voicegame.storage.stored_file import StoredFile
from voicegame.table.table import Table

SAVE_FORMAT = 2


class Save(msgspec.Struct, frozen=True):
    # Microseconds since 1970, raised where needed to come after every other save.
    saved_at: int
    game: SavedGame
    record: RecordMark | None


def save_file(path: Path, notices: list[Msg]) -> StoredFile:
    migrations = {1: lambda found: _with_checksum(save_1_to_2(_checked(found)))}
    return StoredFile(path, SAVE_FORMAT, notices, migrations=migrations)


def encode_save(save: Save) -> dict[str, Any]:
    return _with_checksum(msgspec.to_builtins(save, str_keys=True))


def decode_save(found: dict[str, Any]) -> Save:
    """Raises one of `stored_file.DAMAGE` unless the game can be played on."""
    save = msgspec.convert(_checked(found), Save, str_keys=True)
    Table.restore(save.game.table)
    return save


def _with_checksum(content: dict[str, Any]) -> dict[str, Any]:
    return {"checksum": _checksum(content), "save": content}


def _checked(found: dict[str, Any]) -> dict[str, Any]:
    content: dict[str, Any] = found["save"]
    if found["checksum"] != _checksum(content):
        raise ValueError("checksum")
    return content


def _checksum(content: object) -> str:
    return sha256(msgspec.json.encode(content, order="sorted")).hexdigest()
