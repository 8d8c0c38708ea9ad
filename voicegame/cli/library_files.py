"""Keeps what libraries write in the game's cache folder. Child processes inherit the variables."""

import os
import re
import shutil
import sys
import time
from contextlib import suppress
from pathlib import Path

from voicegame.system import folders

ABANDONED_AFTER_SECONDS = 7 * 24 * 3600


def keep_in_cache() -> None:
    """If the cache cannot be written, libraries use their usual places, so that speech works."""
    with suppress(OSError, RuntimeError):  # the second is a user with no home
        scratch = folders.cache() / "scratch"
        scratch.mkdir(parents=True, exist_ok=True)
        os.environ["TMPDIR"] = str(scratch)  # Python heeds it on Windows too
        if sys.platform == "linux":
            _keep_pulseaudio_in(folders.cache() / "pulse")
        _remove_abandoned(scratch)


def _keep_pulseaudio_in(folder: Path) -> None:
    """Its client makes a cookie and a runtime folder where it finds none.

    Those that it would find are left in use, since they lead to the player's sound server.
    """
    home = Path.home()
    config = folders.from_variable("XDG_CONFIG_HOME") or home / ".config"
    places = (config / "pulse", home / ".pulse", Path("/etc/pulse"))

    def found(*patterns: str) -> list[Path]:
        return [path for place in places for pattern in patterns for path in place.glob(pattern)]

    names_a_cookie = any(
        re.search(rb"(?m)^\s*cookie-file", path.read_bytes())
        for path in found("client.conf", "client.conf.d/*.conf")
        if path.is_file()
    )
    if not (names_a_cookie or found("cookie") or (home / ".pulse-cookie").exists()):
        os.environ.setdefault("PULSE_COOKIE", str(folder / "cookie"))
    if not (os.environ.get("XDG_RUNTIME_DIR") or found("*-runtime")):
        os.environ.setdefault("PULSE_RUNTIME_PATH", str(folder))


def _remove_abandoned(scratch: Path) -> None:
    """A game that is killed leaves its folders behind."""
    for folder in scratch.glob("voicegame-*"):
        if time.time() - folder.stat().st_mtime > ABANDONED_AFTER_SECONDS:
            shutil.rmtree(folder, ignore_errors=True)
