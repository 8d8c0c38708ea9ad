"""Starts the speaker's process before anything else is loaded, for a quick first word."""

import sys

from voicegame.audio.process import launch
from voicegame.cli.options import Options


def main() -> int:
    options = Options.read(sys.argv[1:])
    if may_speak(options):
        launch.start_early(launch.SPEAKER)
    try:
        from voicegame.cli.main import run

        return run(options)
    except KeyboardInterrupt:
        return 0
    finally:
        launch.end_unused()


def may_speak(options: Options) -> bool:
    """A guess, since the settings are not read yet. A wrong one costs only a little time."""
    if options.mistake or any(
        options.has(flag) for flag in ("help", "version", "announce", "braille")
    ):
        return False
    plays = options.command in (None, "play", "resume")
    return plays and options.get("output") not in ("text", "screen-reader")
