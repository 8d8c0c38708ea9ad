"""Append-only lines, for pipes, screen readers and braille displays."""

import asyncio
import io
import os
import select
import sys
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress

from voicegame.dialogue.reply import Reply
from voicegame.inputs import LINE_LIMIT
from voicegame.profile.settings import Output
from voicegame.terminal.announcer import Announcer
from voicegame.terminal.base import Keyboard, can_redraw, is_interactive
from voicegame.words import Msg, msg

KEY_POLL_SECONDS = 0.2
LINES_READ_AHEAD = 64
MOST_LINES_AT_ONCE = 20
WORDS_READ_A_SECOND = 5
LONGEST_PAUSE = 6.0


class PlainTerminal:
    def __init__(self, output: Output | None, *, announce: bool) -> None:
        self._output = output
        self._announcer = Announcer() if announce else None
        self._closed = threading.Event()
        self._interactive = is_interactive()
        self._room = threading.Semaphore(LINES_READ_AHEAD)
        self._prompt = ""
        self._prompt_is_showing = False
        self._cleanup = ExitStack()

    def start(self, keyboard: Keyboard) -> list[Msg]:
        self._keyboard = keyboard
        self._loop = asyncio.get_running_loop()
        if self._interactive:
            _switch_off_flow_control(self._cleanup)
        threading.Thread(target=self._read_lines, daemon=True).start()
        return [msg("no-announcer")] if self._announcer and not self._announcer.works else []

    def suits(self, output: Output | None) -> bool:
        stays = output == self._output or not can_redraw() or output == "screen-reader"
        self._output = output
        return stays

    def show(self, reply: Reply) -> None:
        """Everything goes out in one write: a screen reader drops its speech when more arrives."""
        question = [] if self._interactive and reply.prompt_says_it_all else reply.question
        lines = [line.text for line in (*reply.lines, *question)]
        if lines and self._announcer and self._announcer.announce(" ".join(lines)):
            lines = []  # printed too, they would be read out twice
        while self._interactive and len(lines) >= MOST_LINES_AT_ONCE:
            lines = [" ".join(lines[start : start + 2]) for start in range(0, len(lines), 2)]
        if reply.prompt or reply.bots_next or reply.leave:
            self._prompt = reply.prompt
        if self._prompt_is_showing and not lines and not reply.prompt:
            return
        text = "\n" * self._prompt_is_showing + "".join(f"{line}\n" for line in lines)
        self._prompt_is_showing = self._interactive and bool(self._prompt)
        self._write(f"{text}{self._prompt} " if self._prompt_is_showing else text)

    def show_heard(self, caption: str) -> None:
        # A screen reader would read it out, and the microphone would hear the command again.
        if self._output != "screen-reader":
            self._write(f"{caption}\n")
            self._prompt_is_showing = False

    def line_taken(self) -> None:
        self._room.release()

    def reading_time(self, reply: Reply) -> float:
        words = sum(len(line.text.split()) for line in reply.lines)
        return min(LONGEST_PAUSE, words / WORDS_READ_A_SECOND) if self._interactive else 0

    async def close(self) -> None:
        self._closed.set()
        if self._prompt_is_showing:
            self._write("\n")
        self._cleanup.close()

    def _write(self, text: str) -> None:
        try:
            sys.stdout.write(text)
            sys.stdout.flush()
        except OSError:
            # Nobody is reading. Python would fail again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            self._loop.call_soon(self._keyboard.stop)

    def _read_lines(self) -> None:
        with suppress(OSError, ValueError, AttributeError):
            # A reader of its own: Python aborts at exit if a thread holds the lock of sys.stdin.
            source = io.open(sys.stdin.fileno(), "rb", closefd=False)  # noqa: UP020, SIM115
            longest = 4 * LINE_LIMIT + 4
            while (
                self._room.acquire() and self._await_keys() and (line := source.readline(longest))
            ):
                rest = line
                while rest and not rest.endswith(b"\n"):
                    rest = source.readline(2**16)
                self._post(self._entered, line.decode("utf-8-sig", "replace").rstrip("\r\n"))
        if not self._closed.is_set():
            self._post(self._keyboard.stop if self._interactive else self._keyboard.input_ended)

    def _await_keys(self) -> bool:
        """Not blocking in a read, so that another terminal can take the keyboard over."""
        while self._interactive and not self._closed.is_set():
            if _keys_are_waiting():
                break
        return not self._closed.is_set()

    def _entered(self, text: str) -> None:
        self._prompt_is_showing = False
        self._keyboard.line_entered(text)

    def _post(self, callback: Callable[..., None], *args: str) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(callback, *args)


def _keys_are_waiting() -> bool:
    if sys.platform == "win32":
        import msvcrt

        time.sleep(KEY_POLL_SECONDS / 4)
        return msvcrt.kbhit()
    return bool(select.select([sys.stdin], [], [], KEY_POLL_SECONDS)[0])


def _switch_off_flow_control(cleanup: ExitStack) -> None:
    """Otherwise Ctrl+S, which means save in other games, freezes the terminal without a word."""
    if sys.platform != "win32":
        import termios

        before, changed = termios.tcgetattr(sys.stdin), termios.tcgetattr(sys.stdin)
        changed[0] &= ~termios.IXON
        termios.tcsetattr(sys.stdin, termios.TCSANOW, changed)
        cleanup.enter_context(suppress(termios.error))
        cleanup.callback(termios.tcsetattr, sys.stdin, termios.TCSANOW, before)
