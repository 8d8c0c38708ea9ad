"""What the session and a terminal need of each other."""

import os
import sys
from typing import Protocol

from voicegame.commands import Command
from voicegame.dialogue.reply import Reply
from voicegame.profile.settings import Output
from voicegame.words import Msg

CLEAR_SCREEN_AND_SCROLLBACK = "\x1b[H\x1b[2J\x1b[3J"


class Keyboard(Protocol):
    """Whoever takes the player's keys. Called on the event loop."""

    def key_pressed(self, *, starts_line: bool) -> None: ...

    def line_entered(self, text: str) -> None: ...

    def command_key(self, command: Command) -> None: ...

    def input_ended(self) -> None: ...

    def completions(self, typed: str) -> list[str]: ...

    def stop(self) -> None: ...


class Terminal(Protocol):
    def start(self, keyboard: Keyboard) -> list[Msg]:
        """Returns any news for the player."""

    def suits(self, output: Output | None) -> bool:
        """Whether it can go on after the player has chosen this output."""

    def show(self, reply: Reply) -> None: ...

    def show_heard(self, caption: str) -> None: ...

    def line_taken(self) -> None:
        """The session has dealt with a line, and has room for another."""

    def reading_time(self, reply: Reply) -> float:
        """Seconds to leave between two pieces of a long run of bots' turns."""

    async def close(self) -> None: ...


def is_interactive() -> bool:
    return all(stream is not None and stream.isatty() for stream in (sys.stdin, sys.stdout))


def can_redraw() -> bool:
    return is_interactive() and os.environ.get("TERM") not in ("dumb", "unknown")
