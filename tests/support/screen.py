"""The program on a real pseudo-terminal, with an emulated screen to look at."""

import os
import time

import pexpect
import pyte

from tests.support.program import COMMAND
from tests.support.room import wait_for


class _Screen(pyte.HistoryScreen):
    def erase_in_display(self, how=0, *args, **kwargs):
        """As on a real terminal, 3 clears the scrollback and leaves the screen."""
        if how == 3:
            self.history.top.clear()
        else:
            super().erase_in_display(how, *args, **kwargs)


class OnTerminal:
    def __init__(self, *arguments, variables=None, columns=100, rows=24, command=COMMAND):
        self.screen = _Screen(columns, rows, history=5000)
        self._stream = pyte.ByteStream(self.screen)
        self.writes = []
        self.process = pexpect.spawn(
            command[0],
            [*command[1:], *map(str, arguments)],
            env=os.environ | {"TERM": "xterm-256color"} | (variables or {}),
            dimensions=(rows, columns),
        )
        self.process.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.close(force=True)

    @property
    def raw(self):
        return b"".join(self.writes)

    @property
    def text(self):
        """Scrollback and screen."""
        self._read()
        columns = range(self.screen.columns)
        scrolled = ("".join(line[x].data for x in columns) for line in self.screen.history.top)
        return "\n".join(line.rstrip() for line in (*scrolled, *self.screen.display)).rstrip()

    @property
    def cursor_line(self):
        self._read()
        return self.screen.display[self.screen.cursor.y].rstrip()

    def press(self, keys):
        self.process.send(keys)

    def expect(self, words):
        wait_for(
            lambda: words in self.text.replace("\n", " "), lambda: f"{words!r} in:\n{self.text}"
        )

    def expect_prompt(self, ending):
        wait_for(lambda: self.cursor_line.endswith(ending), lambda: f"{ending!r} in:\n{self.text}")

    def wait(self):
        wait_for(lambda: self._read() or not self.process.isalive(), "the program to end")
        self._read()
        return self.process.exitstatus

    def _read(self):
        try:
            while data := self.process.read_nonblocking(65536, timeout=0):
                self.writes.append(data)
                self._stream.feed(data)
        except (pexpect.TIMEOUT, pexpect.EOF):
            time.sleep(0.005)
