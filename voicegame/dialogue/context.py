"""What all stages of the dialogue share. Only the dialogue changes it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from voicegame.language.locales import Locales
from voicegame.profile.settings import Output, Settings
from voicegame.profile.store import Store


@dataclass(frozen=True)
class Voice:
    id: str
    name: str


@dataclass(frozen=True)
class DeviceStatus:
    """What the audio devices offer just now."""

    can_speak: bool = False
    can_listen: bool = False
    voices: Mapping[str, tuple[Voice, ...]] = field(default_factory=dict)  # by language
    microphones: tuple[str, ...] = ()
    speakers: tuple[str, ...] = ()


@dataclass(kw_only=True)
class Context:
    locales: Locales
    store: Store
    seeds: Iterator[str]  # one for each game
    settings: Settings
    language: str  # the table's; a seat may have its own
    output: Output | None  # as it is now, which a flag may have set
    may_listen: bool = True
    devices: DeviceStatus = field(default_factory=DeviceStatus)
    launch_language: str = field(init=False)

    def __post_init__(self) -> None:
        self.launch_language = self.language
