"""Doing something later, unless it is called off first."""

from collections.abc import Callable
from typing import Protocol


class Cancellable(Protocol):
    def cancel(self) -> None: ...


class Scheduler(Protocol):
    """The part of asyncio's event loop that the session uses."""

    def time(self) -> float: ...

    def call_soon(self, callback: Callable[[], object], /) -> Cancellable: ...

    def call_later(self, delay: float, callback: Callable[[], object], /) -> Cancellable: ...


class Timer:
    def __init__(self, scheduler: Scheduler, when_due: Callable[[], None]) -> None:
        self._scheduler = scheduler
        self._when_due = when_due
        self._handle: Cancellable | None = None

    @property
    def is_running(self) -> bool:
        return self._handle is not None

    def start(self, seconds: float) -> None:
        self.cancel()
        self._handle = self._scheduler.call_later(seconds, self._fire)

    def cancel(self) -> None:
        if self._handle:
            self._handle.cancel()
        self._handle = None

    def _fire(self) -> None:
        self._handle = None
        self._when_due()
