"""The game's end of a child process that may crash or hang at any moment."""

import logging
import signal
import subprocess
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue

from voicegame.audio.process.launch import LISTENER, SPEAKER, end_unused, process_for
from voicegame.audio.process.wire import (
    PULSE_SECONDS,
    Alive,
    Busy,
    Fault,
    Packet,
    read_packet,
    write_packet,
)
from voicegame.system import logs

__all__ = ["LISTENER", "SPEAKER", "ChildProcess", "end_unused"]

MOST_UNSENT = 5000  # a game that is continued passes on a whole narration at once
EXIT_SECONDS = 0.5  # allowed to a dying child for its exit status, and for its last lines of log
LAST_LINES_KEPT = 100
log = logging.getLogger(__name__)


class ChildProcess:
    """`deliver` is called on another thread with each packet, and with None when the child ends."""

    def __init__(self, module: str, deliver: Callable[[Packet | None], None]) -> None:
        self._process = process_for(module)
        job = module.rpartition(".")[2].removesuffix("_process")
        self._name = f"{job}[{self._process.pid}]"
        log.info("Started %s", self._name)
        self._ended_by_game = threading.Event()
        self._last_words: deque[bytes] = deque(maxlen=LAST_LINES_KEPT)
        self._relay = threading.Thread(target=self._relay_log, daemon=True)
        self._relay.start()
        self.last_sign_of_life = time.monotonic()
        self.busy_for = 0.0  # seconds of silence that it has asked to be allowed
        # The listener takes silence to mean that the game has been suspended.
        self._pulse_seconds = PULSE_SECONDS if module == LISTENER else None
        self._outbox: SimpleQueue[Packet | None] = SimpleQueue()
        threading.Thread(target=self._read, args=(deliver,), daemon=True).start()
        threading.Thread(target=self._write, daemon=True).start()

    def send(self, packet: Packet) -> None:
        """Never blocks, even when the child is frozen."""
        if self._outbox.qsize() < MOST_UNSENT:
            self._outbox.put(packet)

    def fault_at_opening(self, device: str) -> Fault:
        """For a child that ended before its "speaker" or "microphone" was open.

        Where ALSA has no devices, PortAudio aborts as it starts, instead of saying so.
        """
        found_nothing = self._process.returncode == -signal.SIGABRT and any(
            b"sounddevice.py" in line and b"in _initialize" in line
            for line in list(self._last_words)
        )
        return Fault(f"no-{device}" if found_nothing else f"{device}-crashed")

    def end(self) -> None:
        self._ended_by_game.set()
        self._outbox.put(None)
        self._process.kill()
        self._process.wait()
        self._relay.join(EXIT_SECONDS)

    def _read(self, deliver: Callable[[Packet | None], None]) -> None:
        assert self._process.stdout
        with self._process.stdout as stream:
            while packet := read_packet(stream):
                self.last_sign_of_life = time.monotonic()
                if isinstance(packet, Alive | Busy):
                    self.busy_for = packet.seconds if isinstance(packet, Busy) else 0
                    continue
                if isinstance(packet, Fault):
                    log.warning("%s reports %s: %s", self._name, packet.kind, packet.detail or "-")
                deliver(packet)
        if not self._ended_by_game.is_set():
            self._log_exit()
        deliver(None)

    def _log_exit(self) -> None:
        try:
            status = self._process.wait(EXIT_SECONDS)
        except subprocess.TimeoutExpired:
            log.warning("%s is running, but its packets cannot be read", self._name)
            return
        self._relay.join(EXIT_SECONDS)
        level = logging.WARNING if status else logging.INFO
        log.log(level, "%s ended with exit status %s", self._name, status)

    def _relay_log(self) -> None:
        """Read even when there is no log, or the child would block on a full pipe."""
        assert self._process.stderr
        with suppress(OSError), self._process.stderr as stream:
            for line in stream:
                self._last_words.append(line)
                logs.relay(self._name, line)

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as stream:
            while packet := self._next_to_send():
                write_packet(stream, packet)

    def _next_to_send(self) -> Packet | None:
        try:
            return self._outbox.get(timeout=self._pulse_seconds)
        except Empty:
            return Alive()
