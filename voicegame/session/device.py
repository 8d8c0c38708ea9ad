"""Supervising an audio child: noticing that it has failed, and trying again."""

import asyncio
import logging
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto

from voicegame.audio.process.supervised import ChildProcess
from voicegame.audio.process.wire import DefaultChanged, Fault, Open, Opened, Packet, Perishable
from voicegame.core.messages import Listing, Msg, msg

WATCH_SECONDS = 0.25
HANG_SECONDS = 2.2
OPENING_SECONDS = 30  # a virus scanner reads each library at its first use
RETRY_SECONDS = (0.2, 1, 2, 2, 3, 3, 3, 3, 3, 3, 5)
RETRY_SECONDS_IF_NEVER_WORKED = 15
STABLE_SECONDS = 30
WORDS_KEEP_SECONDS = 2
log = logging.getLogger(__name__)


class DeviceState(Enum):
    OFF = auto()
    OPENING = auto()
    OPEN = auto()
    FAILED = auto()  # and waiting to be opened again


class Device:
    """A microphone or speaker, and the child process that holds it.

    `open` starts the child, and its `Opened` packet makes the device open. A fault, a crash or
    a missing heartbeat makes it failed, and it is then opened again after a growing delay.
    """

    kind: str  # the setting that names it
    module: str
    crash_message: str

    def __init__(self, tell: Callable[[Msg], None], changed: Callable[[], None]) -> None:
        self.state = DeviceState.OFF
        self.has_failed = False  # since it last worked
        self.device_names: tuple[str, ...] = ()
        self._name = ""
        self._is_on_default = True
        self._news_when_open: list[Msg] = []
        self._tell = tell
        self._changed = changed
        self._child: ChildProcess | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._scratch: tempfile.TemporaryDirectory[str] | None = None
        self._retries = 0
        self._openings = 0  # that have ended
        self._opened_at: float | None = None

    def open(self) -> None:
        self.close()
        loop = asyncio.get_running_loop()

        opening = self._openings

        def deliver(packet: Packet | None) -> None:
            # What a replaced speaker still sends would put the echo canceller's clock out.
            if opening != self._openings or (packet and self.takes_at_once(packet)):
                return
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(lambda: self._receive(child, packet))

        self.state = DeviceState.OPENING
        try:
            self._scratch = tempfile.TemporaryDirectory(prefix="voicegame-")
            child = self._child = ChildProcess(self.module, deliver)
        except OSError:
            log.exception("The process for the %s cannot be started", self.kind)
            loop.call_soon(self.fail, self._crash())
            return
        child.send(self.request(self._name, self._scratch.name))
        self._watch(time.monotonic())

    def choose(self, name: str) -> None:
        if name != self._name:
            self._name = name
            if self.state is not DeviceState.OFF:
                self.on_lost()
                self.open()

    def close(self) -> None:
        child, self._child, self.state = self._child, None, DeviceState.OFF
        self._openings += 1
        if self._timer:
            self._timer.cancel()
        if child:
            child.end()
        if self._scratch:
            with suppress(OSError):
                self._scratch.cleanup()

    def send(self, packet: Packet) -> None:
        """From any thread."""
        if child := self._child:
            child.send(packet)

    def fail(self, fault: Fault) -> None:
        """End the child and plan a retry. The player is told once, however many it takes."""
        was_open = self.state is DeviceState.OPEN
        self.close()
        self.state = DeviceState.FAILED
        if self._opened_at is None:
            wait: float = RETRY_SECONDS_IF_NEVER_WORKED
        else:
            if was_open and time.monotonic() - self._opened_at > STABLE_SECONDS:
                self._retries = 0
            wait = RETRY_SECONDS[min(self._retries, len(RETRY_SECONDS) - 1)]
            self._retries += 1
        log.warning("The %s failed with %s; retrying in %s s", self.kind, fault.kind, wait)
        self._timer = asyncio.get_running_loop().call_later(wait, self.open)
        if not self.has_failed:
            self.has_failed = True
            self._tell(self.explain(fault))
        self.on_lost()
        self._changed()

    @property
    def should_be_prompt(self) -> bool:
        """Whether a pause in the heartbeat can only be a hang."""
        return self.state is DeviceState.OPEN

    def request(self, name: str, scratch: str) -> Open:
        return Open(name, scratch)

    def explain(self, fault: Fault) -> Msg:
        return msg(fault.kind, platform=sys.platform)

    def takes_at_once(self, packet: Packet) -> bool:
        """Deal with a packet that cannot wait for the event loop. Runs on the pipe's thread."""
        return False

    def on_opened(self, opened: Opened) -> None:
        raise NotImplementedError

    def on_packet(self, packet: Packet) -> None:
        raise NotImplementedError

    def on_lost(self) -> None:
        raise NotImplementedError

    def on_fault(self, fault: Fault) -> None:
        self.fail(fault)

    def _crash(self) -> Fault:
        if self.state is DeviceState.OPEN:
            return Fault(self.crash_message)
        child = self._child
        return child.fault_at_opening(self.kind) if child else Fault(f"{self.kind}-crashed")

    def _opened(self, opened: Opened) -> None:
        self.state, self.device_names = DeviceState.OPEN, opened.devices
        self._opened_at = time.monotonic()
        is_listed = any(self._name.lower() in name.lower() for name in opened.devices)
        self._is_on_default = opened.is_stand_in or not (self._name and is_listed)
        if opened.is_stand_in:
            self._tell(msg(f"{self.kind}-will-not-open", given=self._name))
        elif not is_listed:
            known = Listing(opened.devices)
            self._tell(msg(f"{self.kind}-not-found", given=self._name, devices=known))
        while self._news_when_open:
            self._tell(self._news_when_open.pop())
        self.on_opened(opened)
        self._changed()

    def _follow_the_default(self) -> None:
        if self._is_on_default:
            self._news_when_open = [msg(f"{self.kind}-changed")]
            self.on_lost()
            self.open()

    def _receive(self, child: ChildProcess, packet: Packet | None) -> None:
        if child is not self._child:
            return
        if packet is None or isinstance(packet, Fault):
            self.on_fault(packet or self._crash())
        elif isinstance(packet, Opened):
            self._opened(packet)
        elif isinstance(packet, DefaultChanged):
            self._follow_the_default()
        elif not isinstance(packet, Perishable):
            self.on_packet(packet)
        elif (age := time.monotonic() - packet.sent_at) < WORDS_KEEP_SECONDS:
            self.on_packet(packet.packet)
        else:
            log.info("Dropped what the %s heard %.1f s ago", self.kind, age)

    def _watch(self, last_look: float) -> None:
        """Fail a child whose heartbeat has stopped, or else look again shortly."""
        assert self._child is not None
        now = time.monotonic()
        if now - last_look > HANG_SECONDS / 2:
            # The game itself was suspended or busy, so the silence is not the child's fault.
            self._child.last_sign_of_life = now
        patience = HANG_SECONDS if self.should_be_prompt else OPENING_SECONDS
        patience = max(patience, self._child.busy_for)
        if now - self._child.last_sign_of_life > patience:
            log.warning("The process for the %s has hung for %s s", self.kind, patience)
            self.fail(self._crash())
        else:
            self._timer = asyncio.get_running_loop().call_later(WATCH_SECONDS, self._watch, now)
