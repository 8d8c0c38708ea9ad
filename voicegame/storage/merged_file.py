"""A file that several running copies may change. Each change is made anew on what is there."""

from collections.abc import Callable
from typing import Generic, TypeVar

import msgspec

from voicegame.core.messages import Msg, Problem
from voicegame.storage.stored_file import StoredFile

T = TypeVar("T", bound=msgspec.Struct)


class MergedFile(Generic[T]):
    def __init__(self, file: StoredFile, kind: type[T], notices: list[Msg]) -> None:
        self.file, self._kind, self._notices = file, kind, notices
        self._pending: list[Callable[[T], T]] = []
        self._must_erase = False
        self._latest: T | None = None

    @property
    def has_pending_changes(self) -> bool:
        return bool(self._pending)

    def latest(self) -> T:
        return self._latest or self.read()

    def read(self) -> T:
        """What is on disk now, with the changes that have not reached it yet."""
        stored = self.file.read(lambda found: msgspec.convert(found, self._kind, strict=False))
        content = stored or self._kind()
        for change in list(self._pending):
            try:
                content = change(content)
            except Problem as problem:  # another copy has made it impossible meanwhile
                self._pending.remove(change)
                self._notices.append(problem.message)
        self._latest = content
        return content

    def change(self, change: Callable[[T], T], *, erases: bool = False) -> None:
        """It stays pending until `flush`. What it `erases` leaves the previous version too."""
        before = self.read()
        self._latest = change(before)
        # With the file out of reach, there is no telling whether the change changes it.
        if self._latest != before or self.file.left_alone_because:
            self._pending.append(change)
            self._must_erase |= erases

    def flush(self) -> None:
        """Raises OSError."""
        if not self._pending:
            return
        with self.file.lock():
            content = msgspec.to_builtins(self.read())
            self.file.write(content, keep_previous=not self._must_erase)
        self._pending.clear()
        self._must_erase = False
