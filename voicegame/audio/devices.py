"""Opening sound devices with whatever rate and channels they will accept."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, TypeAlias

import sounddevice

BLOCKS_A_SECOND = 50
Direction: TypeAlias = Literal["input", "output"]


class NoDevice(Exception):
    pass


def device_names(direction: Direction) -> tuple[str, ...]:
    return tuple(_devices(direction))


def open_stream(
    direction: Direction, name: str, formats: Sequence[tuple[int, int]], make: Callable[..., Any]
) -> Any:
    """Try each (rate, channels), then the device's own. An unknown name gives the default."""
    devices = _devices(direction)
    matching = [known for known in devices if name and name.lower() in known.lower()]
    device = devices[name if name in devices else matching[0]] if matching else None
    try:
        info = sounddevice.query_devices(device, direction)
    except (sounddevice.PortAudioError, ValueError) as error:
        raise NoDevice from error
    own = (int(info["default_samplerate"]), min(2, info[f"max_{direction}_channels"]))
    failure: Exception | None = None
    for rate, channels in (*formats, own):
        try:
            block = rate // BLOCKS_A_SECOND
            return make(device=device, samplerate=rate, channels=channels, blocksize=block)
        except sounddevice.PortAudioError as error:
            failure = error
    raise NoDevice from failure


def _devices(direction: Direction) -> dict[str, int]:
    found: dict[str, int] = {}
    for index, info in enumerate(sounddevice.query_devices()):
        if info[f"max_{direction}_channels"]:
            found.setdefault(info["name"], index)
    return found
