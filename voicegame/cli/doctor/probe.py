"""One audio child, opened as live play opens it."""

import tempfile
import time
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from typing import TypeVar

from voicegame.audio.process.supervised import LISTENER, SPEAKER, ChildProcess
from voicegame.audio.process.wire import Fault, Open, Opened, Packet, Perishable, Played

P = TypeVar("P", bound=Packet)
ANSWER_SECONDS = 30


class Failed(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Probe:
    """`kind` is "speaker" or "microphone". Waiting raises Failed if the child fails meanwhile."""

    def __init__(self, kind: str, device: str, stack: ExitStack) -> None:
        self.kind, self.device = kind, device
        self.listener: Probe | None = None  # who is told what this speaker plays
        self.passed_over: list[Packet] = []  # while waiting for something else
        self._opened = False
        self._packets: SimpleQueue[Packet | None] = SimpleQueue()
        scratch = stack.enter_context(tempfile.TemporaryDirectory(prefix="voicegame-"))
        self._child = ChildProcess(SPEAKER if kind == "speaker" else LISTENER, self._deliver)
        stack.callback(self.end)
        self.send(Open(device, scratch))

    def send(self, packet: Packet) -> None:
        self._child.send(packet)

    def end(self) -> None:
        self._child.end()

    def wait_for(self, wanted: type[P], seconds: float = ANSWER_SECONDS) -> P:
        if (packet := self.next_within(wanted, seconds)) is None:
            raise Failed(Fault(f"{self.kind}-crashed"))
        return packet

    def next_within(self, wanted: type[P], seconds: float) -> P | None:
        deadline = time.monotonic() + seconds
        with suppress(Empty):
            while True:
                packet = self._packets.get(timeout=max(0, deadline - time.monotonic()))
                if packet is None or isinstance(packet, Fault):
                    raise Failed(packet or self._crash())
                self._opened |= isinstance(packet, Opened)
                if isinstance(packet, wanted):
                    return packet
                self.passed_over.append(packet)
        return None

    def _crash(self) -> Fault:
        if self._opened:
            return Fault(f"{self.kind}-crashed")
        return self._child.fault_at_opening(self.kind)

    def _deliver(self, packet: Packet | None) -> None:
        if not isinstance(packet, Played):
            self._packets.put(packet.packet if isinstance(packet, Perishable) else packet)
        elif self.listener:
            self.listener.send(packet)
