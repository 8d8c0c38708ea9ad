"""Natural voices, as the speaker sees them: they may be loading, slow or gone at any moment."""

import logging
import time
from collections import OrderedDict, deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.process.launch import NATURAL
from voicegame.audio.process.supervised import ChildProcess
from voicegame.audio.process.wire import (
    NaturalFailed,
    NaturalLoaded,
    Packet,
    Render,
    Rendered,
    Speech,
    UseNatural,
)
from voicegame.audio.speak.trimming import without_markup

RENDERS_KEPT = 120
HANG_SECONDS = 8
POLL_SECONDS = 0.2
log = logging.getLogger(__name__)


class NaturalVoices:
    """Use it from one thread. `beat` is called while it waits."""

    def __init__(self, report: Callable[[Packet], None], beat: Callable[[], None]) -> None:
        self._report, self._beat = report, beat
        self._child: ChildProcess | None = None
        self._inbox: SimpleQueue[Packet | None] = SimpleQueue()
        self._wanted: set[str] = set()
        self._ready: set[str] = set()
        self._kept: OrderedDict[Render, Rendered] = OrderedDict()
        self._foreseen: deque[Render] = deque()
        self._under_way: set[Render] = set()

    @property
    def has_work(self) -> bool:
        return bool(self._foreseen) and self._wanted <= self._ready

    def use(self, voices: Sequence[str]) -> None:
        self._wanted = set(voices)
        if not voices:
            self._end()
            return
        self._child = self._child or ChildProcess(NATURAL, self._inbox.put)
        self._child.send(UseNatural(tuple(voices)))

    def foresee(self, parts: Sequence[Speech]) -> None:
        self._foreseen = deque(dict.fromkeys(map(_request_for, parts)))

    def work_ahead(self) -> None:
        """One at a time, so that speech that is wanted never waits behind much."""
        self._take_what_came()
        while self.has_work and not self._under_way:
            self._ask_for(self._foreseen.popleft())

    def render(self, speech: Speech) -> tuple[NDArray[np.float32], int] | None:
        """None if the system's voice must do it."""
        self._take_what_came()
        if not self._wanted <= self._ready:
            return None  # its process is busy loading
        request, deadline = _request_for(speech), time.monotonic() + HANG_SECONDS
        self._ask_for(request)
        while request in self._under_way:
            self._beat()
            with suppress(Empty):
                self._take(self._inbox.get(timeout=POLL_SECONDS))
            if request in self._under_way and time.monotonic() > deadline:
                self._take(None)
        if (rendered := self._kept.get(request)) is None:
            return None
        self._kept.move_to_end(request)
        return np.frombuffer(rendered.samples, np.float32), rendered.sample_rate

    def _ask_for(self, request: Render) -> None:
        is_new = request not in self._kept and request not in self._under_way
        if self._child and is_new and request.voice in self._ready:
            self._under_way.add(request)
            self._child.send(request)

    def _take_what_came(self) -> None:
        while not self._inbox.empty():
            self._take(self._inbox.get())

    def _take(self, packet: Packet | None) -> None:
        if isinstance(packet, Rendered):
            self._under_way.discard(packet.request)
            self._kept[packet.request] = packet
            if len(self._kept) > RENDERS_KEPT:
                self._kept.popitem(last=False)
        elif isinstance(packet, NaturalLoaded):
            log.info("Loaded the natural voice %s", packet.voice)
            self._ready.add(packet.voice)
            self._report(packet)
        elif packet is None:
            log.warning("The natural voice has failed")
            self._end()
            self._report(NaturalFailed())

    def _end(self) -> None:
        if self._child:
            self._child.end()
        # A new inbox, since the old child's end is no news.
        self._child, self._inbox = None, SimpleQueue()
        for state in (self._wanted, self._ready, self._kept, self._foreseen, self._under_way):
            state.clear()


def _request_for(speech: Speech) -> Render:
    return Render(speech.natural, without_markup(speech.text), speech.rate)
