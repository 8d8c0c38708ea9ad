"""Reading text files as people's editors save them."""

import codecs
import unicodedata
from pathlib import Path

from voicegame.words import Problem

MEGABYTE = 2**20


def read_text(path: Path, limit: int = MEGABYTE) -> str:
    """UTF-8 or UTF-16, with any line ends, as composed characters."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Problem("file-unreadable", path=str(path), reason=reason_of(error)) from error
    if len(data) > limit:
        raise Problem("file-too-large", path=str(path), megabytes=limit // MEGABYTE)
    utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Problem("file-encoding", path=str(path), line=str(line)) from error
    if "\0" in text:
        raise Problem("file-encoding", path=str(path), line="1")
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


def reason_of(error: BaseException) -> str:
    """The system's own words for an error."""
    return str(getattr(error, "strerror", None) or error).rstrip(". ") or type(error).__name__
