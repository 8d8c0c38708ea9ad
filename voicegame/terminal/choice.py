"""Which terminal suits this output mode and these streams."""

from voicegame.profile.settings import Output
from voicegame.terminal.base import Terminal, can_redraw
from voicegame.terminal.plain import PlainTerminal


def open_terminal(output: Output | None, *, announce: bool = False) -> Terminal:
    """Until the player has said who should speak, a screen reader may be listening."""
    if can_redraw() and output in ("speech", "text"):
        from voicegame.terminal.interactive import InteractiveTerminal

        try:
            return InteractiveTerminal()
        except Exception as error:
            # Git Bash has no console. The error's class can be imported on Windows alone.
            if type(error).__name__ != "NoConsoleScreenBufferError":
                raise
    return PlainTerminal(output, announce=announce)
