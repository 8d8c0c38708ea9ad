"""A JSON file that is replaced atomically, keeps its previous version and knows its format."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from voicegame.textfile import MEGABYTE, read_text
from voicegame.words import Msg, Problem, msg

T = TypeVar("T")
SIZE_LIMIT = 8 * MEGABYTE
DAMAGE = (Problem, ValueError, TypeError, LookupError, RecursionError)


class NewerFormat(Exception):
    pass


class StoredFile:
    def __init__(self, path: Path, file_format: int, notices: list[Msg]) -> None:
        self.path = path
        self.previous = path.with_suffix(".previous")
        self._format = file_format
        self._notices = notices
        self._must_not_touch = False

    def read(self, convert: Callable[[dict[str, Any]], T]) -> T | None:
        """The latest good content. What is damaged is set aside; what is newer is left alone."""
        for path in (self.path, self.previous):
            if not os.path.lexists(path):
                continue
            try:
                return convert(self._decode(path))
            except NewerFormat:
                self._leave_alone(msg("file-newer", path=str(path)))
                return None
            except DAMAGE as error:
                if isinstance(error, Problem) and isinstance(error.__cause__, OSError):
                    self._leave_alone(error.message)
                    return None
                self._set_aside(path, error)
        return None

    def write(self, content: dict[str, Any]) -> None:
        """Raises OSError. A file that `read` could not take is never overwritten."""
        if self._must_not_touch:
            return
        self.path.parent.mkdir(parents=True, exist_ok=True)
        draft = self.path.with_suffix(".draft")
        try:
            with draft.open("wb") as file:
                file.write(msgspec.json.encode({"format": self._format, **content}) + b"\n")
                file.flush()
                os.fsync(file.fileno())
            if self.path.exists():
                self.path.replace(self.previous)
            draft.replace(self.path)
        finally:
            draft.unlink(missing_ok=True)

    def delete(self) -> None:
        # The previous version goes first, or a crash in between would bring it back to life.
        for path in (self.previous, self.path, self.path.with_suffix(".draft")):
            path.unlink(missing_ok=True)

    def _decode(self, path: Path) -> dict[str, Any]:
        content = msgspec.json.decode(read_text(path, SIZE_LIMIT), type=dict[str, Any])
        file_format = msgspec.convert(content["format"], int, strict=False)
        if file_format > self._format:
            raise NewerFormat
        if file_format != self._format:
            raise ValueError(file_format)
        return content

    def _leave_alone(self, why: Msg) -> None:
        self._must_not_touch = True
        self._notices.append(why)

    def _set_aside(self, path: Path, error: Exception) -> None:
        names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
        aside = next(name for name in names if not name.exists())
        if isinstance(error, Problem):
            self._notices.append(error.message)
        elif isinstance(error, msgspec.DecodeError):
            self._notices.append(msg("file-malformed", path=str(path), reason=str(error)))
        try:
            path.rename(aside)
        except OSError:
            self._leave_alone(msg("file-damaged-in-place", path=str(path)))
        else:
            self._notices.append(msg("file-damaged", path=str(path), aside=aside.name))
