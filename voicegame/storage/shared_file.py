"""A stored file that several running copies may change."""

from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from filelock import FileLock

from voicegame.storage.stored_file import StoredFile
from voicegame.words import Msg

T = TypeVar("T", bound=msgspec.Struct)
LOCK_SECONDS = 2


class SharedFile(Generic[T]):
    def __init__(self, path: Path, shape: type[T], file_format: int, notices: list[Msg]) -> None:
        self._file = StoredFile(path, file_format, notices)
        self._shape = shape

    def read(self) -> T:
        # People edit these files, and "200" or 200.0 can only mean 200.
        stored = self._file.read(lambda found: msgspec.convert(found, self._shape, strict=False))
        return stored or self._shape()

    def update(self, change: Callable[[T], T]) -> None:
        """Change what is on disk now, so that another copy's changes stay. Raises OSError."""
        self._file.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self._file.path.with_suffix(".lock"), timeout=LOCK_SECONDS):
            self._file.write(msgspec.to_builtins(change(self.read())))
