"""The game's end of a child process that may crash or hang at any moment."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue

from voicegame.audio.process.launch import LISTENER, SPEAKER, end_unused, process_for
from voicegame.audio.process.wire import Packet, read_packet, write_packet

__all__ = ["LISTENER", "SPEAKER", "ChildProcess", "end_unused"]

MOST_UNSENT = 500


class ChildProcess:
    """`deliver` is called on another thread with each packet, and with None when the child ends."""

    def __init__(self, module: str, deliver: Callable[[Packet | None], None]) -> None:
        self._process = process_for(module)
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
