"""Noticing a screen reader that is running beside the game."""

import os
from contextlib import suppress

import psutil

# The names of their processes, in lower case.
ON_A_DESKTOP = {"nvda.exe", "jfw.exe", "narrator.exe", "voiceover"}
ON_A_DISPLAY = {"orca"}  # of which one computer can have several
ON_A_CONSOLE = {"fenrir", "espeakup", "speechd-up"}


def is_reader_running() -> bool:
    for process in psutil.process_iter():
        try:
            name = process.name().lower()
        except (psutil.Error, OSError):  # it has ended, or Windows will not name it
            continue
        if name in ON_A_DESKTOP or (name in ON_A_CONSOLE and os.environ.get("TERM") == "linux"):
            return True
        if name in ON_A_DISPLAY and _shares_the_display(process):
            return True
    return False


def _shares_the_display(process: psutil.Process) -> bool:
    own = _displays(dict(os.environ))
    with suppress(psutil.Error):  # it has ended, or is another user's
        theirs = _displays(process.environ())
        # Renaming itself can wipe a process's environment.
        return bool(own & theirs or (own and not theirs and process.status() != "zombie"))
    return False


def _displays(variables: dict[str, str]) -> set[str]:
    names = (variables.get(name, "") for name in ("DISPLAY", "WAYLAND_DISPLAY"))
    return {name.removesuffix(".0") for name in names if name}
