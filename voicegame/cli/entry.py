"""Starts the speaker's process before anything else is loaded, for a quick first word."""

import sys

from voicegame.audio.process import launch
from voicegame.cli import library_files
from voicegame.cli.options import Options


def main() -> int:
    options = Options.read(sys.argv[1:])
    if not only_explains(options):
        library_files.keep_in_cache()
    if may_speak(options):
        launch.start_early(launch.SPEAKER)
    try:
        from voicegame.cli.main import run

        return run(options)
    except KeyboardInterrupt:
        return 0
    finally:
        launch.end_unused()


def only_explains(options: Options) -> bool:
    return bool(options.mistake) or options.has("help") or options.has("version")


def may_speak(options: Options) -> bool:
    """A guess, since the settings are not read yet. A wrong one costs only a little time."""
    if only_explains(options) or options.has("announce") or options.has("braille"):
        return False
    plays = options.command in (None, "play", "resume")
    return plays and options.get("output") not in ("text", "screen-reader")
