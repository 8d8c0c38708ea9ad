"""A JSON file that is replaced atomically, keeps its previous version and knows its format."""

import os
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from filelock import BaseFileLock, FileLock

from voicegame.core.messages import Msg, Problem, msg
from voicegame.system.held_files import when_free
from voicegame.system.textfile import MEGABYTE, read_text

T = TypeVar("T")
Migration = Callable[[dict[str, Any]], dict[str, Any]]
LOCK_SECONDS = 2
SIZE_LIMIT = 8 * MEGABYTE
DAMAGE = (Problem, ValueError, TypeError, LookupError, RecursionError)


class NewerFormat(Exception):
    pass


class LeftAlone(OSError):
    """A file that could not be read is never overwritten. The player has been told why."""


class StoredFile:
    def __init__(
        self,
        path: Path,
        file_format: int,
        notices: list[Msg],
        *,
        assumed_format: int | None = None,
        migrations: Mapping[int, Migration] | None = None,
    ) -> None:
        """Without an `assumed_format`, a file that states no format is damaged.

        Each of the `migrations` turns content of its format into content of the next.
        """
        self._migrations = migrations or {}
        self.path = path
        self.previous = path.with_suffix(".previous")
        self._format = file_format
        self._assumed_format = assumed_format
        self._notices = notices
        self.left_alone_because: Msg | None = None  # as of the last `read`

    def read(self, convert: Callable[[dict[str, Any]], T]) -> T | None:
        """The latest good content. What is damaged is set aside; what is newer is left alone."""
        self.left_alone_because = None
        for path in filter(os.path.exists, (self.path, self.previous)):
            try:
                return convert(self.decode(path))
            except NewerFormat:
                self._leave_alone(msg("file-newer", path=str(path)))
                return None
            except DAMAGE as error:
                if isinstance(error, Problem) and isinstance(error.__cause__, OSError):
                    self._leave_alone(error.message)
                    return None
                self._set_aside(path, error)
        return None

    def peek(self, convert: Callable[[dict[str, Any]], T]) -> T | None:
        """The latest good content, with nothing renamed and nothing reported."""
        with suppress(NewerFormat):
            for path in (self.path, self.previous):
                with suppress(*DAMAGE):
                    return convert(self.decode(path))
        return None

    def write(self, content: dict[str, Any], *, keep_previous: bool = True) -> None:
        """Raises OSError."""
        if self.left_alone_because:
            raise LeftAlone
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # A symbolic link stays one: the file that it points to is replaced.
        target = Path(os.path.realpath(self.path))
        draft = target.with_suffix(".draft")
        try:
            with draft.open("wb") as file:
                file.write(msgspec.json.encode({"format": self._format, **content}) + b"\n")
                file.flush()
                os.fsync(file.fileno())
            if self.path.is_symlink() and target.exists():
                shutil.copyfile(target, self.previous)
            elif self.path.exists():
                when_free(partial(self.path.replace, self.previous))
            when_free(partial(draft.replace, target))
            if not keep_previous:
                when_free(partial(self.previous.unlink, missing_ok=True))
        finally:
            draft.unlink(missing_ok=True)

    def lock(self) -> BaseFileLock:
        """To hold from reading to writing, where running copies share the file. Raises OSError."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        return FileLock(self.path.with_suffix(".lock"), timeout=LOCK_SECONDS)

    def delete(self) -> None:
        """Raises OSError. The latest version goes last, so a failure leaves it readable."""
        paths = (self.path.with_suffix(".draft"), self.previous, self.path)
        for path in filter(os.path.lexists, paths):
            when_free(partial(path.unlink, missing_ok=True))

    def decode(self, path: Path) -> dict[str, Any]:
        """One version's content, less its format. Raises NewerFormat, or one of DAMAGE."""
        content = msgspec.json.decode(read_text(path, SIZE_LIMIT), type=dict[str, Any])
        stated = content.pop("format", None)
        if stated is None:
            stated = self._assumed_format
        file_format = msgspec.convert(stated, int, strict=False)
        if file_format > self._format:
            raise NewerFormat
        for older in range(file_format, self._format):
            content = self._migrations[older](content)  # a KeyError for a format that never was
        return content

    def _leave_alone(self, why: Msg) -> None:
        self.left_alone_because = why
        self._notices.append(why)

    def _set_aside(self, path: Path, error: Exception) -> None:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        if isinstance(error, Problem):
            self._notices.append(error.message)
        elif isinstance(error, msgspec.DecodeError):
            self._notices.append(msg("file-malformed", path=str(path), reason=str(error)))
        if not path.is_symlink():  # renaming a link would undo what its owner set up
            with suppress(OSError):
                path.rename(aside)
        if os.path.lexists(path):
            self._leave_alone(msg("file-damaged-in-place", path=str(path)))
        else:
            self._notices.append(msg("file-damaged", path=str(path), aside=aside.name))
