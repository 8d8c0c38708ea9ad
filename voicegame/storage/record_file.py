"""The game record on disk, kept whole across crashes."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from voicegame.core.messages import UsageProblem
from voicegame.system.textfile import MEGABYTE, reason_of, storable
from voicegame.table.record import Entry


class RecordMark(Struct, frozen=True):
    """When a game was saved, `path` was `size` bytes long and held `entries` of its entries."""

    path: str
    size: int
    entries: int


class RecordFile:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        self._name = storable(str(self.path))
        self._unwritten = b""
        try:
            self._file = self.path.open("ab", buffering=0)
        except OSError as error:
            reason = reason_of(error)
            raise UsageProblem("usage-record", path=str(path), reason=reason) from error

    def mark(self, entries: int, earlier: RecordMark | None) -> RecordMark:
        """While lines wait for the disk, the game's `earlier` mark is the last one that is true."""
        if self._unwritten and earlier and earlier.path == self._name:
            return earlier
        return RecordMark(self._name, self._size() + len(self._unwritten), entries)

    def append(self, entries: Sequence[Entry]) -> None:
        """Raises OSError, and keeps what was refused for the next `append` or `flush`."""
        if entries and not self._unwritten and self._ends_in_mid_line():
            self._unwritten = b"\n"
        self._unwritten += b"".join(map(_line, entries))
        self.flush()

    def flush(self) -> None:
        """Raises OSError."""
        while self._unwritten:
            self._unwritten = self._unwritten[self._file.write(self._unwritten) :]

    def complete(self, mark: RecordMark, entries: Sequence[Entry]) -> None:
        """Write whatever of a resumed game's entries did not reach this file, and no more."""
        self.flush()
        if mark.path != self._name or not self.path.is_file() or self._size() < mark.size:
            return
        missing = list(entries[mark.entries :])
        for line in self._read_from(mark.size).splitlines(keepends=True):
            expected = _line(missing[0]) if missing else b""
            if not line.endswith(b"\n") and not expected.startswith(line):
                self._file.truncate(self._size() - len(line))  # an ask that was cut short
            elif expected.startswith(line):
                self._unwritten += expected[len(line) :]
                del missing[0]
            elif line != b"\n" and not line.startswith(b'{"event": "ask"'):
                break  # the rest belongs to another game
        self.append(missing)

    def close(self) -> None:
        self._file.close()

    def _size(self) -> int:
        return os.fstat(self._file.fileno()).st_size

    def _read_from(self, position: int) -> bytes:
        if position < 0 or not self.path.is_file():
            return b""
        with self.path.open("rb") as file:
            file.seek(position)
            return file.read(16 * MEGABYTE)

    def _ends_in_mid_line(self) -> bool:
        return self._read_from(self._size() - 1) not in (b"", b"\n")


def _line(entry: Entry) -> bytes:
    return json.dumps(entry, ensure_ascii=False).encode() + b"\n"
