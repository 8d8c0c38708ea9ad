"""The messages between the game and its two audio children, and how they travel."""

from typing import IO, Literal, TypeAlias

import msgspec
from msgspec import Struct

from voicegame.language.expectation import Expectation
from voicegame.words import Command

SAMPLE_RATE = 16_000  # of everything that the listener handles


class Packet(Struct, frozen=True, tag=True):
    pass


class Alive(Packet, frozen=True):
    pass


class Fault(Packet, frozen=True):
    """`kind` is the id of the message that explains it."""

    kind: str
    detail: str = ""


class Open(Packet, frozen=True):
    """Open the device whose name holds `device`, or the default one."""

    device: str = ""
    scratch: str = ""  # a folder that the game removes, even after a crash of the child


class SystemVoice(Struct, frozen=True):
    id: str
    name: str
    language: str


class Opened(Packet, frozen=True):
    devices: tuple[str, ...]
    voices: tuple[SystemVoice, ...] = ()


class Speech(Struct, frozen=True, tag=True):
    text: str
    voice: str
    rate: int
    volume: float


class Effect(Struct, frozen=True, tag=True):
    name: str
    volume: float
    pan: float = 0.0


class Speak(Packet, frozen=True):
    number: int
    parts: tuple[Speech | Effect, ...]


class Hush(Packet, frozen=True):
    pass


class Duck(Packet, frozen=True):
    """Someone may be talking over the game, so it lowers its voice, and then waits."""

    lowered: bool
    held: bool = False


class Spoken(Packet, frozen=True):
    number: int


class Played(Packet, frozen=True):
    """Sound on its way to the speaker, for the echo canceller. Silence is not sent."""

    position: int
    samples: bytes
    last: bool  # silence follows


class SpeakerRestarted(Packet, frozen=True):
    pass


class Load(Packet, frozen=True):
    language: str
    folder: str
    locale_folder: str


class Loaded(Packet, frozen=True):
    language: str
    unsayable: tuple[str, ...]  # commands left with no phrase in the model's vocabulary
    unknown_words: tuple[str, ...] = ()


class Expect(Packet, frozen=True):
    expectation: Expectation | None
    talk_over: bool


class NoSignal(Packet, frozen=True):
    """The microphone delivers nothing but zeros, as a muted one does."""


class Heard(Packet, frozen=True):
    text: str
    verdict: Literal["sure", "doubtful", "unclear"]
    command: Command | None
    language: str
    question: int
    over_speech: bool
    at: float
    rivals: tuple[Command, ...] = ()


AnyPacket: TypeAlias = (
    Alive
    | Fault
    | Open
    | Opened
    | Speak
    | Hush
    | Duck
    | Spoken
    | Played
    | SpeakerRestarted
    | Load
    | Loaded
    | Expect
    | NoSignal
    | Heard
)
_decoder = msgspec.msgpack.Decoder(AnyPacket)


def write_packet(stream: IO[bytes], packet: Packet) -> None:
    data = msgspec.msgpack.encode(packet)
    stream.write(len(data).to_bytes(4) + data)
    stream.flush()


def read_packet(stream: IO[bytes]) -> Packet | None:
    """None when the other side has gone."""
    try:
        packet: Packet = _decoder.decode(stream.read(int.from_bytes(stream.read(4))))
    except (msgspec.DecodeError, OSError, ValueError):
        return None
    return packet
