"""Unfinished games: one file each, locked by the copy that plays it."""

import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout
from msgspec.structs import replace

from voicegame.core.messages import Msg, Problem
from voicegame.profile.saved_game import SavedGame
from voicegame.storage.record_file import RecordMark
from voicegame.storage.save_format import Save, decode_save, encode_save, save_file
from voicegame.storage.save_order import SaveOrder
from voicegame.storage.stored_file import StoredFile
from voicegame.table.seats import Setup
from voicegame.table.table import Table


class OpenElsewhere(Exception):
    """Another running copy holds the game's lock."""


class Saves:
    def __init__(self, folder: Path, notices: list[Msg]) -> None:
        self.folder = folder
        self._notices = notices
        self._order = SaveOrder(folder)
        self._lock: BaseFileLock | None = None
        self._open_id = ""
        # The latest save of each game that the disk has refused.
        self.unwritten: dict[str, Save] = {}

    def new_id(self) -> str:
        return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(3)}"

    def games(self) -> list[SavedGame]:
        """The game played last comes first. Those open in another copy are left out."""
        found = []
        for save_id in sorted(self._ids_on_disk() | self.unwritten.keys()):
            with suppress(OpenElsewhere), self._locked(save_id):
                if save := self._read(save_id):
                    found.append(save)
        return [save.game for save in sorted(found, key=lambda save: -save.saved_at)]

    def take(self, save_id: str) -> Save:
        with suppress(OpenElsewhere):
            self._open(save_id)
            if save := self._read(save_id):
                return save
        raise Problem("save-unavailable")

    def is_unfinished(self, save_id: str) -> bool:
        save = self.unwritten.get(save_id) or self._file(save_id).peek(decode_save)
        return save is not None and Table.restore(save.game.table).decision is not None

    def write(self, game: SavedGame, record: RecordMark | None) -> None:
        """Raises OSError, and keeps what was refused in `unwritten`."""
        save = self.unwritten[game.id] = Save(self._order.next_stamp(), game, record)
        with suppress(OpenElsewhere):
            self._open(game.id)
            self._file(game.id).write(encode_save(save))
            del self.unwritten[game.id]

    def retry(self, save_id: str) -> None:
        """Write a refused save, unless another copy has played the game since. Raises OSError."""
        with suppress(OpenElsewhere), self._locked(save_id):
            file, save = self._file(save_id), self.unwritten[save_id]
            on_disk = file.peek(decode_save)
            if on_disk is None or on_disk.saved_at < save.saved_at:
                file.write(encode_save(save))
            del self.unwritten[save_id]

    def erase_names(self, up_to_date: Callable[[Setup], Setup]) -> None:
        """Rewrite each save that names somebody who has been forgotten. Raises OSError."""
        for save_id in self._ids_on_disk():
            with suppress(OpenElsewhere), self._locked(save_id):
                file = self._file(save_id)
                if (save := file.peek(decode_save)) is None:
                    continue
                table = save.game.table
                if (setup := up_to_date(table.setup)) != table.setup:
                    game = replace(save.game, table=replace(table, setup=setup))
                    file.write(encode_save(replace(save, game=game)), keep_previous=False)

    def delete(self, save_id: str) -> None:
        """Raises OSError or OpenElsewhere, and the game is then as it was."""
        with self._locked(save_id):
            self._file(save_id).delete()
        self.unwritten.pop(save_id, None)
        if save_id == self._open_id:
            self.close()
        with suppress(OSError):
            (self.folder / f"{save_id}.lock").unlink()

    def close(self) -> None:
        if self._lock:
            self._lock.release()
        self._lock, self._open_id = None, ""

    def _ids_on_disk(self) -> set[str]:
        paths = (path for kind in ("json", "previous") for path in self.folder.glob(f"*.{kind}"))
        return {path.stem for path in paths}

    def _file(self, save_id: str) -> StoredFile:
        return save_file(self.folder / f"{save_id}.json", self._notices)

    def _open(self, save_id: str) -> None:
        """Hold this game's lock in place of the last game's."""
        if save_id != self._open_id or not (self._lock and self._lock.is_locked):
            lock = self._acquire(save_id)
            self.close()
            self._lock, self._open_id = lock, save_id

    @contextmanager
    def _locked(self, save_id: str) -> Iterator[None]:
        if save_id == self._open_id:
            yield
            return
        lock = self._acquire(save_id)
        try:
            yield
        finally:
            lock.release()

    def _acquire(self, save_id: str) -> BaseFileLock:
        lock = FileLock(self.folder / f"{save_id}.lock", timeout=0)
        try:
            lock.acquire()
        except Timeout as error:
            raise OpenElsewhere from error
        except OSError:
            pass  # a disk that takes no lock file takes no save either, so play on without one
        return lock

    def _read(self, save_id: str) -> Save | None:
        save = self.unwritten.get(save_id) or self._file(save_id).read(decode_save)
        if save is None:
            return None
        # The file's name is the id, so that a copied save is a game of its own.
        return replace(save, game=replace(save.game, id=save_id, saved_at=save.saved_at / 1e6))
