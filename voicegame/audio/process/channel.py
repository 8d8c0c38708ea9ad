"""A child process's end of the line to the game."""

import logging
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import NoReturn

from voicegame.audio.process.wire import Alive, Busy, Packet, read_packet, write_packet
from voicegame.system import logs

HEARTBEAT_SECONDS = 0.4
BUSY_SECONDS = 30
log = logging.getLogger(__name__)


def run_child(module: str) -> NoReturn:
    """The whole life of a child process, which is the `main` of `module`.

    It skips Python's shutdown, which can hang on a device that has gone, or abort on a thread
    that is reading the pipe, and so hide the true exit status.
    """
    logs.start_in_child()
    try:
        import_module(module).main()
    except Exception:
        log.exception("Unexpected fault")
        os._exit(1)
    os._exit(0)


class GameConnection:
    """Packets to and from the game, over this process's standard output and input."""

    def __init__(self) -> None:
        # pyttsx3 prints, so the pipe moves off standard output.
        self._pipe = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
        os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
        # On Windows, some libraries hang as they load while a thread waits on standard input.
        self._inbox = os.fdopen(os.dup(sys.stdin.fileno()), "rb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())
        self._lock = threading.Lock()
        self._last_beat = 0.0
        # A child's threads do little arithmetic; a pool of them would only cost time and memory.
        os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
        os.environ.setdefault("OMP_NUM_THREADS", "1")

    def send(self, packet: Packet) -> None:
        with self._lock:
            write_packet(self._pipe, packet)

    def heartbeat(self) -> None:
        """Call this from the loop whose stopping the game should notice."""
        if time.monotonic() - self._last_beat > HEARTBEAT_SECONDS:
            self._last_beat = time.monotonic()
            self.send(Alive())

    @contextmanager
    def busy(self, seconds: float = BUSY_SECONDS) -> Iterator[None]:
        """For slow work that has no loop of its own, and may stop every other thread."""
        self.send(Busy(seconds))
        try:
            yield
        finally:
            self.send(Alive())

    def receive(self) -> Packet:
        """Ends this process when the pipe closes, so that it never outlives the game."""
        packet = read_packet(self._inbox)
        if packet is None:
            os._exit(0)
        return packet

    def receive_in_background(self, handle: Callable[[Packet], None]) -> None:
        def pump() -> None:
            while True:
                handle(self.receive())

        threading.Thread(target=pump, daemon=True).start()
