"""statistics.json, which holds the profiles, and which several running copies may change."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import msgspec

from voicegame.profile.family import Family, Record
from voicegame.storage.stored_file import StoredFile
from voicegame.words import Msg

FAMILY_FORMAT = 2


def _from_format_1(content: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had only each player's counts, side by side."""
    players = msgspec.convert(content.get("players", {}), dict[str, dict[str, Any]])
    for player in players.values():
        player["total"] = {key: player.pop(key, 0) for key in Record.__struct_fields__}
        player["tallies"] = {key: player.pop(key, 0) for key in ("bees_found", "bees_sought")}
    return content | {"players": players}


class FamilyFile:
    def __init__(self, path: Path, notices: list[Msg]) -> None:
        self._file = StoredFile(path, FAMILY_FORMAT, notices, migrations={1: _from_format_1})
        self._unwritten: list[Callable[[Family], Family]] = []
        self._latest: Family | None = None

    def latest(self) -> Family:
        return self._latest or self.read()

    def read(self) -> Family:
        """What is on disk now, with the changes that have not reached it yet."""
        stored = self._file.read(lambda found: msgspec.convert(found, Family, strict=False))
        self._latest = stored or Family()
        for change in self._unwritten:
            self._latest = change(self._latest)
        return self._latest

    def change(self, change: Callable[[Family], Family]) -> None:
        before = self.latest()
        self._latest = change(before)
        if self._latest != before:
            self._unwritten.append(change)

    def flush(self) -> None:
        """Raises OSError."""
        if not self._unwritten:
            return
        with self._file.lock():
            self._file.write(msgspec.to_builtins(self.read()))
        self._unwritten.clear()
