"""Starting child processes. It imports little, so that the speaker can be started first of all."""

import subprocess
import sys
from contextlib import suppress
from pathlib import Path

SPEAKER = "voicegame.audio.speak.speaker_process"
LISTENER = "voicegame.audio.listen.listener_process"
NATURAL = "voicegame.audio.speak.natural_process"
_BOOT = (
    "import sys; sys.path.append(sys.argv[1]); "
    "from voicegame.audio.process.channel import run_child; run_child(sys.argv[2])"
)
_started_early: dict[str, "subprocess.Popen[bytes]"] = {}


def start_early(module: str) -> None:
    """The child loads its libraries, and opens no device until `process_for` hands it over."""
    with suppress(OSError):  # `process_for` tries again, when the player can be told
        _started_early[module] = _spawn(module)


def process_for(module: str) -> "subprocess.Popen[bytes]":
    """A process that runs the module's `main`: the one that was started early, or a new one."""
    return _started_early.pop(module, None) or _spawn(module)


def end_unused() -> None:
    while _started_early:
        _, process = _started_early.popitem()
        with process:
            process.kill()


def _spawn(module: str) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _BOOT, str(Path(__file__).parents[3]), module],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,  # for the log; ALSA, espeak and Kaldi must not reach the terminal
        # Ctrl+C is for the game, which saves and then ends its children.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
