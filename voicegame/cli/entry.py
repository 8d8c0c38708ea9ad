"""Starts the speaker's process before anything else is loaded, for a quick first word."""

import sys

from voicegame.audio.process import supervised

SILENT_WORDS = ("text", "screen-reader", "--announce", "--help", "-h")


def main() -> int:
    words = [part for argument in sys.argv[1:] for part in argument.split("=", 1)]
    plays = not words or words[0] in ("play", "resume") or words[0].startswith("--")
    if plays and not any(word in SILENT_WORDS for word in words):
        supervised.start_ahead(supervised.SPEAKER)
    try:
        from voicegame.cli.main import main as run

        return run()
    except KeyboardInterrupt:
        return 0
    finally:
        supervised.end_unused()
