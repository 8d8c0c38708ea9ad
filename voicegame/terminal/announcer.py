"""Sends words straight to a running screen reader and its braille display, through prismatoid."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

# Not the plain system voices that prismatoid also offers, which would talk over the reader.
READERS = ("NVDA", "JAWS", "ORCA", "SPEECH_DISPATCHER")


class Announcer:
    def __init__(self) -> None:
        self._reader = next(self._running_readers(), None)

    @property
    def works(self) -> bool:
        return self._reader is not None

    def announce(self, text: str) -> bool:
        """False when the reader did not take it, so that it has to be printed."""
        if self._reader is None:
            return False
        try:
            self._reader.output(text, interrupt=False)
        except Exception:  # prismatoid's errors differ from one back end to the next
            return False
        return True

    def _running_readers(self) -> Iterator[Any]:
        try:
            import prism
        except (ImportError, OSError):
            return
        self._context = prism.Context()
        for name in READERS:
            with suppress(Exception):
                reader = self._context.create(prism.BackendId[name])
                if reader.features.is_supported_at_runtime:
                    yield reader
