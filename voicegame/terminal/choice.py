"""Which terminal suits this look and these streams."""

from voicegame.dialogue.model.devices import Look
from voicegame.terminal.base import Terminal, can_redraw, is_interactive
from voicegame.terminal.pipe import PipeTerminal


def shows_picture(look: Look) -> bool:
    return look.has_picture and can_redraw()


def open_terminal(look: Look) -> Terminal:
    if not is_interactive():
        return PipeTerminal()
    # Imported late: prompt_toolkit is slow to load, and a pipe does not need it.
    from voicegame.terminal.append_only import AppendOnlyTerminal
    from voicegame.terminal.interactive import InteractiveTerminal

    if shows_picture(look):
        try:
            return InteractiveTerminal()
        except Exception as error:
            # Git Bash has no console. The error's class can be imported on Windows alone.
            if type(error).__name__ != "NoConsoleScreenBufferError":
                raise
            return PipeTerminal()
    return AppendOnlyTerminal()
