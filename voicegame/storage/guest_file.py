"""guests.json: who had which seat in the latest shared games. Losing it costs only the code."""

import logging
from pathlib import Path

import msgspec

from voicegame.profile.guests import StoredGuest
from voicegame.storage.stored_file import StoredFile

GUESTS_FORMAT = 1
GAMES_KEPT = 20
Games = dict[str, list[StoredGuest]]  # by the id of the save, the latest last
log = logging.getLogger(__name__)


class GuestFile:
    def __init__(self, path: Path) -> None:
        self._file = StoredFile(path, GUESTS_FORMAT, notices=[])

    def guests_of(self, save_id: str) -> list[StoredGuest]:
        return self._read().get(save_id, [])

    def keep(self, save_id: str, guests: list[StoredGuest]) -> None:
        try:
            with self._file.lock():
                others = [game for game in self._read().items() if game[0] != save_id]
                games = dict([*others, (save_id, guests)][-GAMES_KEPT:])
                self._file.write({"games": msgspec.to_builtins(games)})
        except OSError:  # the player has been told of the disk by the save itself
            log.exception("The guests cannot be stored")

    def _read(self) -> Games:
        return self._file.read(lambda found: msgspec.convert(found["games"], Games)) or {}
