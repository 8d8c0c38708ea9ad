"""The game record on disk, kept whole across crashes."""

import json
import os
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct

from voicegame.table.record import Entry
from voicegame.textfile import MEGABYTE, reason_of
from voicegame.words import UsageProblem


class RecordMark(Struct, frozen=True):
    """When a game was saved, `path` was `size` bytes long and held `entries` of its entries."""

    path: str
    size: int
    entries: int


class RecordFile:
    def __init__(self, path: Path) -> None:
        self.path = path.absolute()
        try:
            self._file = self.path.open("ab", buffering=0)
        except OSError as error:
            reason = reason_of(error)
            raise UsageProblem("usage-record", path=str(path), reason=reason) from error

    def mark(self, entries: int) -> RecordMark:
        return RecordMark(str(self.path), self._size(), entries)

    def append(self, entries: Sequence[Entry]) -> None:
        if entries:
            torn = self._read_from(self._size() - 1) not in (b"", b"\n")
            self._write(b"\n" * torn + b"".join(map(_line, entries)))

    def complete(self, mark: RecordMark, entries: Sequence[Entry]) -> None:
        """Write whatever of a resumed game's entries did not reach this file, and no more."""
        if mark.path != str(self.path) or not self.path.is_file() or self._size() < mark.size:
            return
        owed = list(entries[mark.entries :])
        for line in self._read_from(mark.size).splitlines(keepends=True):
            expected = _line(owed[0]) if owed else b""
            if not line.endswith(b"\n") and not expected.startswith(line):
                self._file.truncate(self._size() - len(line))  # an ask, cut short
            elif expected.startswith(line):
                self._write(expected[len(line) :])
                del owed[0]
            elif not line.startswith(b'{"event": "ask"'):
                break  # another game's
        self.append(owed)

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

    def _write(self, data: bytes) -> None:
        while data:
            data = data[self._file.write(data) :]


def _line(entry: Entry) -> bytes:
    return json.dumps(entry, ensure_ascii=False).encode() + b"\n"
