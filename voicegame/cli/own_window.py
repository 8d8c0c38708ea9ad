"""Started from Explorer, the game has a window that would vanish with its last words."""

import sys
from contextlib import suppress
from pathlib import Path

from voicegame.cli.invocation import Invocation
from voicegame.core.messages import msg
from voicegame.terminal.base import is_interactive

OWN_PROGRAMS = {"voicegame", "doctor", "python"}
MOST_PROCESSES = 16


def keep_open(call: Invocation) -> None:
    if is_interactive() and _closes_with_the_game():
        call.complain(msg("enter-closes-the-window"))
        with suppress(EOFError, KeyboardInterrupt):
            input()


def _closes_with_the_game() -> bool:
    """Whether no shell shares the console."""
    if sys.platform != "win32":
        return False
    import ctypes

    import psutil

    ids = (ctypes.c_uint32 * MOST_PROCESSES)()
    count = ctypes.windll.kernel32.GetConsoleProcessList(ids, MOST_PROCESSES)
    try:
        commands = [psutil.Process(number).cmdline()[0] for number in ids[:count] if number]
    except (psutil.Error, OSError, IndexError):
        return False
    return bool(commands) and all(Path(name).stem.lower() in OWN_PROGRAMS for name in commands)
