"""The game's end of a child process that may crash or hang at any moment."""

import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue

from voicegame.audio.process.wire import Packet, read_packet, write_packet

SPEAKER, LISTENER = (
    "voicegame.audio.speak.speaker_process",
    "voicegame.audio.listen.listener_process",
)
MOST_UNSENT = 500
_BOOT = "import sys; sys.path.append(sys.argv[1]); from {} import main; main()"
_ahead: dict[str, "subprocess.Popen[bytes]"] = {}


def _spawn(module: str) -> "subprocess.Popen[bytes]":
    return subprocess.Popen(
        [sys.executable, "-P", "-c", _BOOT.format(module), str(Path(__file__).parents[3])],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,  # ALSA, espeak and Kaldi all log there
        # Ctrl+C is for the game, which saves and then ends its children.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


def start_ahead(module: str) -> None:
    """It loads its libraries, and opens no device until a ChildProcess takes it over."""
    with suppress(OSError):
        _ahead[module] = _spawn(module)


def end_unused() -> None:
    while _ahead:
        _, process = _ahead.popitem()
        with process:
            process.kill()


class ChildProcess:
    """`deliver` is called on another thread with each packet, and with None when the child ends."""

    def __init__(self, module: str, deliver: Callable[[Packet | None], None]) -> None:
        self._process = _ahead.pop(module) if module in _ahead else _spawn(module)
        self.last_sign_of_life = time.monotonic()
        self._outbox: SimpleQueue[Packet | None] = SimpleQueue()
        threading.Thread(target=self._read, args=(deliver,), daemon=True).start()
        threading.Thread(target=self._write, daemon=True).start()

    def send(self, packet: Packet) -> None:
        """Never blocks, even when the child is frozen."""
        if self._outbox.qsize() < MOST_UNSENT:
            self._outbox.put(packet)

    def end(self) -> None:
        self._outbox.put(None)
        self._process.kill()
        self._process.wait()

    def _read(self, deliver: Callable[[Packet | None], None]) -> None:
        assert self._process.stdout
        with self._process.stdout as stream:
            while packet := read_packet(stream):
                self.last_sign_of_life = time.monotonic()
                deliver(packet)
        deliver(None)

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as stream:
            while packet := self._outbox.get():
                write_packet(stream, packet)
