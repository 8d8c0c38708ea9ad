"""What the session and a terminal need of each other."""

import os
import sys
from typing import Protocol

from voicegame.core.commands import Command
from voicegame.core.inputs import KeyUse, NamedKey
from voicegame.dialogue.model.devices import Look
from voicegame.dialogue.output.reply import Reply

CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


class Keyboard(Protocol):
    """Whoever takes the player's keys. Called on the event loop."""

    def key_pressed(self, *, starts_line: bool) -> None: ...

    def line_entered(self, text: str) -> None: ...

    def command_key(self, command: Command) -> None: ...

    def single_key(self, key: str | NamedKey) -> None: ...

    def key_use(self) -> KeyUse: ...

    def input_ended(self) -> None: ...

    def completions(self, typed: str) -> list[str]: ...

    def stop(self) -> None: ...


class Terminal(Protocol):
    def start(self, keyboard: Keyboard) -> None: ...

    def show(self, reply: Reply, look: Look) -> None: ...

    def show_heard(self, caption: str) -> None: ...

    def line_taken(self) -> None:
        """The session has dealt with a line, and has room for another."""

    def reading_time(self, reply: Reply) -> float:
        """Seconds to leave between two pieces of a long run of bots' turns."""

    async def close(self) -> None: ...


def is_interactive() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def write(text: str) -> bool:
    """In one piece: a screen reader drops its speech when more arrives. False if nobody reads."""
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError:
        # Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return False
    return True


def can_redraw() -> bool:
    return is_interactive() and os.environ.get("TERM") not in ("dumb", "unknown")
