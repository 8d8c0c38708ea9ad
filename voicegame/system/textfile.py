"""Reading text files as people's editors save them."""

from pathlib import Path

import webencodings

from voicegame.core.messages import Problem

MEGABYTE = 2**20


def read_text(path: Path, limit: int = MEGABYTE) -> str:
    """UTF-8, or UTF-16 with a byte order mark. The text comes back exactly as it was written."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Problem("file-unreadable", path=str(path), reason=reason_of(error)) from error
    if len(data) > limit:
        raise Problem("file-too-large", path=str(path), megabytes=limit // MEGABYTE)
    try:
        text: str = webencodings.decode(data, "utf-8", errors="strict")[0]
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Problem("file-encoding", path=str(path), line=str(line)) from error
    return text


def reason_of(error: BaseException) -> str:
    """The system's own words for an error."""
    return str(getattr(error, "strerror", None) or error).rstrip(". ") or type(error).__name__


def storable(text: str) -> str:
    """Escapes the bytes of a file name or argument that is not Unicode, which JSON cannot hold."""
    return text.encode("utf-8", "backslashreplace").decode("utf-8")
