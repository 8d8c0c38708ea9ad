"""What the dialogue knows of the computer, and what it wants of it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from voicegame.profile.settings import Output


@dataclass(frozen=True)
class Voice:
    id: str
    name: str


@dataclass(frozen=True)
class DeviceStatus:
    """What the audio devices offer just now."""

    can_speak: bool = False
    can_listen: bool = False
    can_learn: bool = False  # a voice, which takes the second model
    voices: Mapping[str, tuple[Voice, ...]] = field(default_factory=dict)  # by language
    microphones: tuple[str, ...] = ()
    speakers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Look:
    """How the terminal is to show a reply."""

    output: Output | None
    braille: int | None = None  # cells
    announce: bool = False

    @property
    def has_picture(self) -> bool:
        """Until the player has said who should speak, a screen reader may be listening."""
        return self.output in ("speech", "text") and not (self.braille or self.announce)


@dataclass(frozen=True)
class Wanted:
    """What the audio devices are needed for."""

    speech: bool
    effects: bool  # in the game, with or without speech
    microphone: bool
    signals: bool  # the sound of the push-to-talk key, which nothing printed may replace


@dataclass(frozen=True)
class Launch:
    """What was given or found at the launch."""

    may_listen: bool = True
    announce: bool = False
    on_terminal: bool = False  # and not on a pipe
    beside_a_reader: bool = False  # a screen reader is running
    holds_microphone: bool = False  # shut, until the player chooses a way to listen
    shares: bool = False  # from the start
    share_at: tuple[str, int] | None = None  # host and port; otherwise on the home network
