"""Unfinished games: one file each, locked by the copy that plays it."""

import secrets
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec
from filelock import BaseFileLock, FileLock, Timeout

from voicegame.profile.saved_game import SavedGame
from voicegame.storage.record_file import RecordMark
from voicegame.storage.stored_file import StoredFile
from voicegame.table.table import Table
from voicegame.words import Msg, Problem

SAVE_FORMAT = 1


class Save(msgspec.Struct, frozen=True):
    saved_at: int  # microseconds since 1970
    game: SavedGame
    record: RecordMark | None


class Saves:
    def __init__(self, folder: Path, notices: list[Msg]) -> None:
        self._folder = folder
        self._notices = notices
        self._lock: BaseFileLock | None = None
        self._open_id = ""
        # The latest save of each game that the disk would not take.
        self._unwritten: dict[str, Save] = {}

    def new_id(self) -> str:
        return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"

    def games(self) -> list[SavedGame]:
        ids = {
            path.stem for kind in ("json", "previous") for path in self._folder.glob(f"*.{kind}")
        }
        found = (self._peek(save_id) for save_id in ids | self._unwritten.keys())
        return [save.game for save in sorted(filter(None, found), key=lambda s: -s.saved_at)]

    def take(self, save_id: str) -> Save:
        save = self._read(save_id) if self._open(save_id) else None
        if save is None:
            raise Problem("save-unavailable")
        return save

    def write(self, game: SavedGame, record: RecordMark | None) -> None:
        """Raises OSError."""
        self._open(game.id)
        save = self._unwritten[game.id] = Save(time.time_ns() // 1000, game, record)
        content = msgspec.to_builtins(save, str_keys=True)
        self._file(game.id).write({"checksum": _checksum(content), "save": content})
        del self._unwritten[game.id]

    def delete(self, save_id: str) -> None:
        """Raises OSError."""
        self._unwritten.pop(save_id, None)
        lock = self._lock if save_id == self._open_id else self._try_lock(save_id)
        if lock is None:
            return
        self._file(save_id).delete()
        lock.release()
        with suppress(OSError):
            Path(lock.lock_file).unlink()
        if save_id == self._open_id:
            self._lock, self._open_id = None, ""

    def close(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock, self._open_id = None, ""

    def _file(self, save_id: str) -> StoredFile:
        return StoredFile(self._folder / f"{save_id}.json", SAVE_FORMAT, self._notices)

    def _open(self, save_id: str) -> bool:
        if save_id != self._open_id and (lock := self._try_lock(save_id)):
            self.close()
            self._lock, self._open_id = lock, save_id
        return save_id == self._open_id

    def _try_lock(self, save_id: str) -> BaseFileLock | None:
        lock = FileLock(self._folder / f"{save_id}.lock", timeout=0)
        try:
            lock.acquire()
        except Timeout:
            return None
        except OSError:
            pass  # nothing can be spoilt on a disk that takes no writes
        return lock

    def _peek(self, save_id: str) -> Save | None:
        if save_id == self._open_id:
            return self._read(save_id)
        if (lock := self._try_lock(save_id)) is None:
            return None
        try:
            return self._read(save_id)
        finally:
            lock.release()

    def _read(self, save_id: str) -> Save | None:
        save = self._unwritten.get(save_id) or self._file(save_id).read(_convert)
        # The file's name is the id, so that a copied save is a game of its own.
        return save and Save(
            save.saved_at, msgspec.structs.replace(save.game, id=save_id), save.record
        )


def _convert(found: dict[str, Any]) -> Save:
    if found["checksum"] != _checksum(found["save"]):
        raise ValueError("checksum")
    save = msgspec.convert(found["save"], Save, str_keys=True)
    Table.restore(save.game.table)
    return save


def _checksum(content: object) -> str:
    return sha256(msgspec.json.encode(content, order="sorted")).hexdigest()
