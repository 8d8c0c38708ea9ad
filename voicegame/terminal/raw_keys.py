"""Reading keys one at a time, in the terminal's own encoding, and drawing nothing."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress

from prompt_toolkit.input import create_input
from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from voicegame.terminal.keys import ESCAPE_SECONDS


class RawKeys:
    def __init__(self, pressed: Callable[[str], None], ended: Callable[[], None]) -> None:
        self._pressed = pressed
        self._ended = ended
        self._input = create_input()
        self._raw_mode = self._input.raw_mode()
        self._cleanup = ExitStack()
        self._flushing: asyncio.TimerHandle | None = None

    def open(self, resumed: Callable[[], None]) -> None:
        self._cleanup.enter_context(self._raw_mode)
        self._cleanup.enter_context(self._input.attach(self._read))
        if sys.platform != "win32":
            loop = asyncio.get_running_loop()
            loop.add_signal_handler(signal.SIGCONT, self._resume, resumed)
            self._cleanup.callback(loop.remove_signal_handler, signal.SIGCONT)

    def close(self) -> None:
        if self._flushing:
            self._flushing.cancel()
        with suppress(OSError):  # the terminal has closed
            self._cleanup.close()

    def _read(self) -> None:
        self._pass_on(self._input.read_keys())
        if self._input.closed:
            self._ended()
            return
        if self._flushing:
            self._flushing.cancel()
        self._flushing = asyncio.get_running_loop().call_later(
            ESCAPE_SECONDS, lambda: self._pass_on(self._input.flush_keys())
        )

    def _pass_on(self, presses: list[KeyPress]) -> None:
        for press in presses:
            if press.key == Keys.ControlZ and sys.platform != "win32":
                self._raw_mode.__exit__(None, None, None)
                os.kill(0, signal.SIGTSTP)
                self._raw_mode.__enter__()  # in case nothing was there to suspend it
            else:
                for key in press.data if press.key == Keys.BracketedPaste else [press.key]:
                    self._pressed(key)

    def _resume(self, resumed: Callable[[], None]) -> None:
        """The shell has put its own modes back meanwhile, under which Ctrl+S freezes all output."""
        self._raw_mode.__enter__()
        resumed()
