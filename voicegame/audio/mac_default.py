"""Noticing that macOS has a new default device, as when a headset is plugged in.

PortAudio keeps the device that was the default when it started.
"""

import ctypes
import logging
import sys
import threading
import time
from collections.abc import Callable
from typing import Any

from voicegame.audio.process.wire import DefaultChanged, Packet

CORE_AUDIO = "/System/Library/Frameworks/CoreAudio.framework/CoreAudio"
SYSTEM_OBJECT = 1
DEFAULT_DEVICE = {"input": b"dIn ", "output": b"dOut"}
RUN_LOOP, GLOBAL_SCOPE = b"rnlp", b"glob"
LOOK_SECONDS = 1.0
log = logging.getLogger(__name__)


def watch_default(direction: str, send: Callable[[Packet], None]) -> None:
    """It does nothing on other systems, whose default device follows by itself."""
    if sys.platform == "darwin":
        threading.Thread(target=_watch, args=(direction, send), daemon=True).start()


def _watch(direction: str, send: Callable[[Packet], None]) -> None:
    try:
        core_audio = ctypes.CDLL(CORE_AUDIO)
    except OSError:
        log.exception("The default device is not watched")
        return
    # With no run loop, Core Audio keeps its own thread for news of devices.
    no_loop = ctypes.c_void_p()
    core_audio.AudioObjectSetPropertyData(
        SYSTEM_OBJECT, _address(RUN_LOOP), 0, None, ctypes.sizeof(no_loop), ctypes.pointer(no_loop)
    )
    first = _default(core_audio, direction)
    while _default(core_audio, direction) in (first, 0):
        time.sleep(LOOK_SECONDS)
    send(DefaultChanged())


def _default(core_audio: Any, direction: str) -> int:
    """The device's number, or 0 if there is none."""
    device, size = ctypes.c_uint32(), ctypes.c_uint32(4)
    address = _address(DEFAULT_DEVICE[direction])
    core_audio.AudioObjectGetPropertyData(
        SYSTEM_OBJECT, address, 0, None, ctypes.pointer(size), ctypes.pointer(device)
    )
    return device.value


def _address(selector: bytes) -> Any:
    return (ctypes.c_uint32 * 3)(int.from_bytes(selector), int.from_bytes(GLOBAL_SCOPE), 0)
