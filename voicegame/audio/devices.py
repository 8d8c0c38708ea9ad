"""Opening sound devices with whatever rate and channels they will accept."""

import logging
from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeAlias

import sounddevice

BLOCKS_A_SECOND = 50
Direction: TypeAlias = Literal["input", "output"]
log = logging.getLogger(__name__)


class NoDevice(Exception):
    """Its text is PortAudio's reason."""


def device_names(direction: Direction) -> tuple[str, ...]:
    return tuple(_devices(direction))


def open_stream(
    direction: Direction, name: str, formats: Sequence[tuple[int, int]], make: Callable[..., Any]
) -> Any:
    """Try each (rate, channels), then the device's own. An unknown name gives the default."""
    device = _index_of(direction, name)
    try:
        info = sounddevice.query_devices(device, direction)
    except (sounddevice.PortAudioError, ValueError) as error:
        raise NoDevice(error) from error
    own = (int(info["default_samplerate"]), min(2, info[f"max_{direction}_channels"]))
    failure: Exception | None = None
    for rate, channels in (*formats, own):
        try:
            block = rate // BLOCKS_A_SECOND
            stream = make(device=device, samplerate=rate, channels=channels, blocksize=block)
        except sounddevice.PortAudioError as error:
            failure = error
        else:
            log.info("Opened %s %r: %s Hz, channels: %s", direction, info["name"], rate, channels)
            return stream
    raise NoDevice(failure) from failure


def _index_of(direction: Direction, name: str) -> int | None:
    """The device with this very name, or else the first that contains it. None is the default."""
    if not name:
        return None
    devices = _devices(direction)
    if name in devices:
        return devices[name]
    return next((index for known, index in devices.items() if name.lower() in known.lower()), None)


def _devices(direction: Direction) -> dict[str, int]:
    found: dict[str, int] = {}
    for index, info in enumerate(sounddevice.query_devices()):
        if info[f"max_{direction}_channels"]:
            found.setdefault(info["name"], index)
    return found
