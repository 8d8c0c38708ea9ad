"""statistics.json, to which several running copies may add."""

from pathlib import Path
from typing import Any

import msgspec

from voicegame.profile.statistics import PlayerRecord, Statistics
from voicegame.storage.stored_file import StoredFile
from voicegame.words import Msg

STATISTICS_FORMAT = 2


def _from_format_1(content: dict[str, Any]) -> dict[str, Any]:
    """Format 1 had Bee Alert's two counts beside the others. Now each game has its tallies."""
    players = msgspec.convert(content.get("players", {}), dict[str, dict[str, Any]])
    for player in players.values():
        player["tallies"] = {key: player.pop(key, 0) for key in ("bees_found", "bees_sought")}
    return content | {"players": players}


class StatisticsFile:
    def __init__(self, path: Path, notices: list[Msg]) -> None:
        self._file = StoredFile(path, STATISTICS_FORMAT, notices, migrations={1: _from_format_1})
        self._unwritten: dict[str, list[PlayerRecord]] = {}  # by game

    def read(self) -> Statistics:
        """What is on disk now, with the games that have not reached it yet."""
        stored = self._file.read(lambda found: msgspec.convert(found, Statistics, strict=False))
        statistics = stored or Statistics()
        for game_id, results in self._unwritten.items():
            statistics = statistics.including(game_id, results)
        return statistics

    def add(self, game_id: str, results: list[PlayerRecord]) -> None:
        self._unwritten[game_id] = results

    def flush(self) -> None:
        """Raises OSError."""
        if not self._unwritten:
            return
        with self._file.lock():
            self._file.write(msgspec.to_builtins(self.read()))
        self._unwritten.clear()
