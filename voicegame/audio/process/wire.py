"""The messages between the game and its two audio children, and how they travel."""

import pickle
from enum import Enum, auto
from typing import IO, TYPE_CHECKING

from msgspec import Struct

from voicegame.core.sounds import Sound

if TYPE_CHECKING:  # the speaker's process must start quickly, and has no use for these
    from voicegame.core.inputs import Missed, Spoken
    from voicegame.understanding.open_question import OpenQuestion

SAMPLE_RATE = 16_000  # of everything that the listener handles
PULSE_SECONDS = 0.2  # the longest that a running game sends nothing to a child that watches it


class Packet(Struct, frozen=True):
    pass


class Alive(Packet, frozen=True):
    pass


class Busy(Packet, frozen=True):
    """No heartbeat is due for this long, or until the next one comes."""

    seconds: float


class Fault(Packet, frozen=True):
    """`kind` is the id of the message that explains it."""

    kind: str
    detail: str = ""


class Open(Packet, frozen=True):
    """Open the device whose name holds `device`, or the default one."""

    device: str = ""
    scratch: str = ""  # a folder that the game removes, even after a crash of the child
    with_speech: bool = True  # for the speaker, which otherwise plays effects alone


class SystemVoice(Struct, frozen=True):
    id: str
    name: str
    language: str
    is_default: bool = False  # in the system's own settings


class Opened(Packet, frozen=True):
    devices: tuple[str, ...]
    voices: tuple[SystemVoice, ...] = ()
    is_stand_in: bool = False  # the default device, since the chosen one would not open


class DefaultChanged(Packet, frozen=True):
    """The system has another default device, which only a new process can open."""


class VoiceBroken(Packet, frozen=True):
    voice: str


class Speech(Struct, frozen=True):
    text: str
    voice: str
    rate: int
    volume: float
    natural: str = ""  # the path of a natural voice, to be used if it is ready
    spare_voices: tuple[str, ...] = ()  # in case `voice` is broken


class Effect(Struct, frozen=True):
    sound: Sound
    volume: float
    pan: float = 0.0


class Mark(Struct, frozen=True):
    """Reported as Finished, under its own number, when the speech gets this far."""

    number: int


class Speak(Packet, frozen=True):
    number: int
    parts: tuple[Speech | Effect | Mark, ...]


class UseNatural(Packet, frozen=True):
    """The natural voices to have loaded, by path. With none, their process ends."""

    voices: tuple[str, ...]


class NaturalLoaded(Packet, frozen=True):
    voice: str


class NaturalFailed(Packet, frozen=True):
    pass


class Foresee(Packet, frozen=True):
    """Speech that may be wanted next, to be rendered while there is nothing else to do."""

    parts: tuple[Speech, ...]


class Render(Packet, frozen=True):
    voice: str
    text: str
    rate: int


class Rendered(Packet, frozen=True):
    request: Render
    samples: bytes  # float32
    sample_rate: int


class Hush(Packet, frozen=True):
    pass


class Duck(Packet, frozen=True):
    """Someone may be talking over the game, so it lowers its voice, and then waits."""

    lowered: bool
    held: bool = False


class Finished(Packet, frozen=True):
    """The Speak with this number has been played to its end."""

    number: int


class Played(Packet, frozen=True):
    """Sound on its way to the speaker, for the echo canceller. Silence is not sent."""

    position: int
    samples: bytes
    last: bool  # silence follows


class SpeakerRestarted(Packet, frozen=True):
    pass


class Lack(Enum):
    """An optional part of the listener that it goes without. The value is the message's id."""

    GATE_NOT_INSTALLED = "gate-not-installed"
    GATE_NEEDS_AVX2 = "gate-needs-avx2"
    GATE_WILL_NOT_LOAD = "gate-will-not-load"
    ECHO_CANCELLER = "no-echo-canceller"


class LibrariesLoaded(Packet, frozen=True):
    """A crash before this is no fault of a model."""

    lacks: tuple[Lack, ...] = ()


class Measure(Packet, frozen=True):
    pass


class Measured(Packet, frozen=True):
    """The microphone's sound since the last Measure."""

    seconds: float
    loudest: float | None  # the loudest block, in decibels below full scale; None for only zeros
    echo_seconds: float | None  # the speaker's delay, if it has been heard


class Load(Packet, frozen=True):
    language: str
    folder: str  # of its Vosk model; empty if only Whisper is to hear it
    locale_folder: str


class Loaded(Packet, frozen=True):
    language: str
    unsayable: tuple[str, ...]  # commands left with no phrase in the model's vocabulary
    unknown_words: tuple[str, ...] = ()


class LoadSecond(Packet, frozen=True):
    folder: str


class SecondState(Enum):
    IN_USE = auto()
    TOO_SLOW = auto()
    DAMAGED = auto()
    NO_RUNTIME = auto()
    CRASHED = auto()


class SecondLoaded(Packet, frozen=True):
    state: SecondState


class Expect(Packet, frozen=True):
    question: "OpenQuestion | None"
    talk_over: bool


class NoSignal(Packet, frozen=True):
    """The microphone delivers nothing but zeros, as a muted one does."""


class Heard(Packet, frozen=True):
    speech: "Spoken | Missed"
    at: float  # seconds of sound until it was decided


class TooLoud(Packet, frozen=True):
    """Somebody's speech was clipped."""


class Woken(Packet, frozen=True):
    """The wake word was said by itself."""


class Perishable(Packet, frozen=True):
    """Something heard, which the game must not act on if it comes late."""

    packet: Packet
    sent_at: float  # by time.monotonic, which is the same in every process


def write_packet(stream: IO[bytes], packet: Packet) -> None:
    # Both ends are this program, and pickle carries each game's own command types as they are.
    stream.write(pickle.dumps(packet))
    stream.flush()


def read_packet(stream: IO[bytes]) -> Packet | None:
    """None when the other side has gone."""
    try:
        packet: Packet = pickle.load(stream)
    except (pickle.UnpicklingError, EOFError, OSError, ValueError):
        return None
    return packet
