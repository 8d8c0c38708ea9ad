"""What all stages of the dialogue share. Only the dialogue changes it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from voicegame.dialogue.evening import Evening
from voicegame.dialogue.sharing import NoSharing, Sharing
from voicegame.language.locales import Locales
from voicegame.profile.settings import KeyMode, Listening, Output, Settings
from voicegame.profile.store import Store
from voicegame.table.seats import Setup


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


@dataclass(kw_only=True)
class Context:
    locales: Locales
    store: Store
    seeds: Iterator[str]  # one for each game
    settings: Settings
    language: str  # the table's; a seat may have its own
    # These three as they are now, which a flag may have set.
    output: Output | None
    keys: KeyMode = "line"
    braille: int | None = None
    launch: Launch = field(default_factory=Launch)
    devices: DeviceStatus = field(default_factory=DeviceStatus)
    sharing: Sharing = field(default_factory=NoSharing)
    evening: Evening = field(default_factory=Evening)
    launch_language: str = field(init=False)

    def __post_init__(self) -> None:
        self.launch_language = self.language

    @property
    def look(self) -> Look:
        return Look(self.output, self.braille, self.launch.announce and self.output != "speech")

    @property
    def keys_act_at_once(self) -> bool:
        return self.keys == "single" and self.launch.on_terminal

    @property
    def listening(self) -> Listening:
        return self.settings.listening or ("keyboard" if self.launch.holds_microphone else "always")

    @property
    def wanted(self) -> Wanted:
        speech = self.output == "speech" or not (self.output or self.launch.beside_a_reader)
        microphone = self.launch.may_listen and self.listening != "keyboard"
        return Wanted(
            speech=speech,
            effects=bool(self.settings.effects) and (speech or self.settings.effects_alone),
            microphone=microphone,
            signals=microphone and self.listening == "push-to-talk",
        )

    @property
    def is_read_aloud(self) -> bool:
        """Whether a screen reader may be speaking what is printed."""
        is_silent = not self.wanted.speech
        return self.output == "screen-reader" or (self.launch.beside_a_reader and is_silent)

    def remember(self, setup: Setup) -> None:
        """This table for the next launch, and its people's languages and help."""
        self.store.change_family(lambda family: family.seated_at(setup))

    def as_known(self, setup: Setup) -> Setup:
        return replace(setup, seats=tuple(map(self.store.family().as_known, setup.seats)))

    def mention(self, topic: str) -> bool:
        """Whether this has never been mentioned. From now on it has."""
        mentioned = self.settings.mentioned
        if topic not in mentioned:
            self.settings = replace(self.settings, mentioned=(*mentioned, topic))
        return topic not in mentioned
