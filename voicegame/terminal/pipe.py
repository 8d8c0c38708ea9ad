"""Whole lines in and out, where there is no terminal."""

import asyncio
import io
import sys
import threading
from collections.abc import Callable
from contextlib import suppress

from voicegame.core.inputs import LINE_LIMIT
from voicegame.dialogue.model.devices import Look
from voicegame.dialogue.output.reply import Reply
from voicegame.terminal.base import Keyboard, write

LINES_READ_AHEAD = 64


class PipeTerminal:
    def __init__(self) -> None:
        self._room = threading.Semaphore(LINES_READ_AHEAD)

    def start(self, keyboard: Keyboard) -> None:
        self._keyboard = keyboard
        self._loop = asyncio.get_running_loop()
        threading.Thread(target=self._read_lines, daemon=True).start()

    def show(self, reply: Reply, look: Look) -> None:
        self._write("".join(f"{line.text}\n" for line in (*reply.lines, *reply.question)))

    def show_heard(self, caption: str) -> None:
        self._write(f"{caption}\n")

    def line_taken(self) -> None:
        self._room.release()

    def reading_time(self, reply: Reply) -> float:
        return 0

    async def close(self) -> None:
        """The reading thread ends with the process."""

    def _write(self, text: str) -> None:
        if not write(text):
            self._loop.call_soon(self._keyboard.stop)

    def _read_lines(self) -> None:
        with suppress(OSError, ValueError, AttributeError):
            # A reader of its own: Python aborts at exit if a thread holds the lock of sys.stdin.
            source = io.open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: UP020, SIM115
            encoding = sys.stdin.encoding if sys.stdin.isatty() else "utf-8-sig"
            longest = 4 * LINE_LIMIT + 4
            while self._room.acquire() and (line := source.readline(longest)):
                rest = line
                while rest and not rest.endswith(b"\n"):
                    rest = source.readline(2**16)
                text = line.decode(encoding, "replace").rstrip("\r\n")
                self._post(self._keyboard.line_entered, text)
        self._post(self._keyboard.input_ended)

    def _post(self, callback: Callable[..., None], *args: str) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(callback, *args)
