"""Orders saves by when they were played, even if the clock is changed in between."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from voicegame.storage.stored_file import DAMAGE, SIZE_LIMIT
from voicegame.system.textfile import read_text


class _Stamp(msgspec.Struct):
    saved_at: Annotated[int, msgspec.Meta(le=2**62)]


class _StampedFile(msgspec.Struct):
    save: _Stamp


class SaveOrder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._latest = 0
        self._seen: dict[Path, tuple[int, int, int]] = {}

    def next_stamp(self) -> int:
        """The time, or just after the latest save if that is later. Other copies' saves count."""
        for kind in ("json", "previous"):
            for path in self._folder.glob(f"*.{kind}"):
                with suppress(OSError, *DAMAGE):
                    self._note(path)
        self._latest = max(time.time_ns() // 1000, self._latest + 1)
        return self._latest

    def _note(self, path: Path) -> None:
        """This runs at every move, so a file is read again only if it has changed."""
        status = path.stat()
        version = (status.st_ino, status.st_mtime_ns, status.st_size)
        if self._seen.get(path) != version:
            self._seen[path] = version
            found = msgspec.json.decode(read_text(path, SIZE_LIMIT), type=_StampedFile)
            self._latest = max(self._latest, found.save.saved_at)
