"""Opening sound devices with whatever rate and channels they will accept."""

import logging
from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

import sounddevice

BLOCKS_A_SECOND = 50
# Windows offers each device under four host APIs. MME shares it with a screen reader and takes any
# rate, where WDM-KS can silence the reader.
WINDOWS_HOST_API = "MME"
MME_NAME_LENGTH = 31
Direction: TypeAlias = Literal["input", "output"]
log = logging.getLogger(__name__)


class NoDevice(Exception):
    """Its text is PortAudio's reason."""


class Wish(NamedTuple):
    direction: Direction
    formats: Sequence[tuple[int, int]]  # rate and channels, best first
    latency: float  # seconds


class OpenDevice(NamedTuple):
    stream: Any
    is_stand_in: bool  # the default device, since the chosen one would not open


def device_names(direction: Direction) -> tuple[str, ...]:
    return tuple(_devices(direction))


def open_stream(name: str, wish: Wish, make: Callable[..., Any]) -> OpenDevice:
    """An unknown name gives the default device, and so does a device that will not open."""
    chosen = _index_of(wish.direction, name)
    if chosen is not None:
        try:
            return OpenDevice(_open(chosen, wish, make), is_stand_in=False)
        except NoDevice as error:
            log.warning("%r will not open: %s", name, error)
    return OpenDevice(_open(_default(wish.direction), wish, make), is_stand_in=chosen is not None)


def _open(device: int | None, wish: Wish, make: Callable[..., Any]) -> Any:
    """Try each of the wished formats, then the device's own."""
    direction = wish.direction
    try:
        info = sounddevice.query_devices(device, direction)
    except (sounddevice.PortAudioError, ValueError) as error:
        raise NoDevice(error) from error
    own = (int(info["default_samplerate"]), min(2, info[f"max_{direction}_channels"]))
    # Less than the host API's own low latency gives crackling.
    latency = max(wish.latency, info.get(f"default_low_{direction}_latency", 0))
    failure: Exception | None = None
    for rate, channels in (*wish.formats, own):
        try:
            block = rate // BLOCKS_A_SECOND
            stream = make(
                device=device, samplerate=rate, channels=channels, blocksize=block, latency=latency
            )
        except sounddevice.PortAudioError as error:
            failure = error
        else:
            log.info("Opened %s %r: %s Hz, channels: %s", direction, info["name"], rate, channels)
            return stream
    raise NoDevice(failure) from failure


def _index_of(direction: Direction, name: str) -> int | None:
    """The device with this very name, or else the first that contains it."""
    if not name:
        return None
    devices = _devices(direction)
    if name in devices:
        return devices[name]
    return next((index for known, index in devices.items() if name.lower() in known.lower()), None)


def _default(direction: Direction) -> int | None:
    """MME lists its Sound Mapper first, which follows Windows' default as headsets come and go.

    Elsewhere it is None, for PortAudio's own default.
    """
    return None if _mme() is None else next(iter(_devices(direction).values()), None)


def _mme() -> int | None:
    names = [host_api["name"] for host_api in sounddevice.query_hostapis()]
    return names.index(WINDOWS_HOST_API) if WINDOWS_HOST_API in names else None


def _devices(direction: Direction) -> dict[str, int]:
    mme, found = _mme(), dict[str, int]()
    every = dict(enumerate(sounddevice.query_devices()))
    usable = {index: info for index, info in every.items() if info[f"max_{direction}_channels"]}
    for index, info in usable.items():
        if mme is None:
            found.setdefault(info["name"], index)
        elif info["hostapi"] == mme:
            found.setdefault(_in_full(info["name"], list(usable.values()), found), index)
    return found


def _in_full(name: str, devices: list[Any], taken: dict[str, int]) -> str:
    """MME cuts names short, and the other host APIs have the rest."""
    if len(name) < MME_NAME_LENGTH - 1:  # less a space at the cut
        return name
    longer = (info["name"] for info in devices if len(info["name"]) > len(name))
    return next((full for full in longer if full.startswith(name) and full not in taken), name)
