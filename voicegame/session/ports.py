"""What the session needs of the world, and what it offers to the audio devices."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import Protocol

from voicegame.core.inputs import Missed, Spoken
from voicegame.core.messages import Msg
from voicegame.core.sounds import Cue
from voicegame.dialogue.model.devices import DeviceStatus, Look, Wanted
from voicegame.dialogue.output.reply import Reply
from voicegame.profile.settings import Settings
from voicegame.understanding.open_question import OpenQuestion


class Readiness(Enum):
    """How near the devices are to the first question."""

    WAITING = auto()
    DOWNLOADING = auto()
    READY = auto()


class AudioEvents(Protocol):
    def notice(self, message: Msg) -> None: ...

    def devices_changed(self) -> None: ...

    def heard(self, speech: Spoken | Missed) -> None: ...

    def woken(self) -> None:
        """The wake word was said by itself."""


class Audio(Protocol):
    @property
    def status(self) -> DeviceStatus: ...

    @property
    def readiness(self) -> Readiness: ...

    @property
    def speaking(self) -> bool: ...

    @property
    def narrating(self) -> bool:
        """Whether it is speaking, and has not yet come to the question."""

    @property
    def may_yet_listen(self) -> bool:
        """Whether voice input works, is on its way, or has worked and is being retried."""

    def prepare(self, settings: Settings, wanted: Wanted, languages: Sequence[str]) -> None:
        """Bring the devices in line with these."""

    def listen_for(self, question: OpenQuestion | None) -> None: ...

    def speak(self, reply: Reply, first: Sequence[Cue] = ()) -> None: ...

    def signal(self, cue: Cue) -> None:
        """A sound that plays even when the effects are off."""

    def hush(self) -> None: ...

    def could_echo(self, words: str, seconds_ago: float) -> bool: ...


class Display(Protocol):
    def show(self, reply: Reply, look: Look) -> None: ...

    def show_heard(self, caption: str) -> None: ...

    def line_taken(self) -> None: ...

    def reading_time(self, reply: Reply) -> float: ...


class Writer(Protocol):
    def write(self, reply: Reply, settings: Settings) -> None: ...

    def discard(self, save_ids: list[str]) -> None: ...

    def news(self) -> list[Msg]: ...


class Guests(Protocol):
    """Those who play or watch in a browser."""

    @property
    def has_every_person(self) -> bool:
        """Whether each person at the table has a page, and so misses nothing by a hush."""

    def show(self, reply: Reply) -> None: ...
