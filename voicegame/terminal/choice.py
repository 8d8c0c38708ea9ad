"""Which terminal suits this output mode and these streams."""

from voicegame.terminal.base import Terminal, can_redraw
from voicegame.terminal.plain import PlainTerminal


def open_terminal(*, for_screen_reader: bool) -> Terminal:
    if can_redraw() and not for_screen_reader:
        from voicegame.terminal.interactive import InteractiveTerminal

        try:
            return InteractiveTerminal()
        except Exception as error:
            # Git Bash has no console. The error's class can be imported on Windows alone.
            if type(error).__name__ != "NoConsoleScreenBufferError":
                raise
    return PlainTerminal(for_screen_reader=for_screen_reader)
