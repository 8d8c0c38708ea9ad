"""What every command is given."""

import errno
import os
import sys
from contextlib import suppress
from dataclasses import dataclass
from typing import TextIO

from voicegame.cli.options import Options
from voicegame.core.messages import Msg, Problem
from voicegame.language.locales import Locale, Locales
from voicegame.storage.disk_store import DiskStore
from voicegame.system.textfile import reason_of
from voicegame.table.seats import printable

CLOSED_PIPE = (errno.EPIPE, errno.EINVAL)  # Windows gives the second


class OutputClosed(Exception):
    """Nobody reads any more, as after `| head`."""


@dataclass
class Invocation:
    options: Options
    locales: Locales
    locale: Locale
    store: DiskStore

    def say(self, message: Msg, to: TextIO | None = None) -> None:
        self.print(printable(self.locale.text(message)), to)

    def complain(self, message: Msg) -> None:
        with suppress(Problem, OutputClosed):  # there is nowhere left to tell of that
            self.say(message, sys.stderr)

    def print(self, text: str, to: TextIO | None = None) -> None:
        stream = to or sys.stdout
        try:
            print(text, file=stream, flush=True)
        except OSError as error:
            # Python would fail again when it flushes at exit.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
            if error.errno in CLOSED_PIPE:
                raise OutputClosed from error
            raise Problem("output-fails", reason=reason_of(error)) from error
