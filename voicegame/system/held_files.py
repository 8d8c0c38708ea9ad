"""On Windows a virus scanner holds each new file for a moment, and it cannot be moved meanwhile."""

import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")
FIRST_WAIT = 0.02


def when_free(action: Callable[[], T], seconds: float = 2) -> T:
    """Try it again after ever longer waits, and after about `seconds` let its error through."""
    wait = FIRST_WAIT
    while seconds > 0:
        try:
            return action()
        except PermissionError:
            time.sleep(min(wait, seconds))
            seconds, wait = seconds - wait, wait * 2
    return action()
