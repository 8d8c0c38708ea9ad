"""The JSON messages between a page and the game."""

from typing import Literal, Protocol, TypeAlias

from msgspec import Struct

from voicegame.core.sounds import Cue


class FromPage(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


class Hello(FromPage, frozen=True):
    """With the code at first, and with the token from then on."""

    code: str = ""
    token: str = ""
    language: str = ""
    has_chosen_it: bool = False  # or else it is the browser's
    mark: str = ""  # of the last update that the page has had


class Sit(FromPage, frozen=True):
    seat: int


class Watch(FromPage, frozen=True):
    pass


class Stand(FromPage, frozen=True):
    """Give up the seat, or stop watching."""


class Prefer(FromPage, frozen=True):
    language: str
    detail: Literal["brief", "normal", "full"]


class Choose(FromPage, frozen=True):
    """`stamp` tells under which question it was sent."""

    id: str
    stamp: str


class Type(FromPage, frozen=True):
    text: str
    stamp: str


class Press(FromPage, frozen=True):
    key: str  # as a browser names it
    stamp: str


class Ping(FromPage, frozen=True):
    """Its answer shows that the connection works, and that all before it has arrived."""


Request: TypeAlias = Sit | Watch | Stand | Prefer | Choose | Type | Press


class Text(Struct, frozen=True):
    text: str
    lang: str


class Told(Struct, frozen=True):
    words: Text
    cues: tuple[Cue, ...] = ()


class Control(Struct, frozen=True):
    id: str
    label: Text
    icon: str = ""
    is_off: bool = False


class Shape(Struct, frozen=True, omit_defaults=True):
    """A piece's look, in words of one language."""

    drawing: str = ""
    face: str = ""
    mark: str = ""
    seat: int | None = None
    caption: str = ""
    note: Text | None = None
    is_faint: bool = False


class Drawn(Struct, frozen=True):
    id: str
    look: Shape
    label: Text
    state: Literal["picture", "idle", "open", "picked", "unpicked"]


class Moment(Struct, frozen=True):
    """One step of the game, to be shown for so many seconds."""

    seconds: float
    looks: dict[str, Shape]  # of the pieces that differ from the view
    active: int | None
    motions: dict[str, str]
    travels: list[tuple[str, str, str]]
    banner: str


class Place(Struct, frozen=True):
    id: str
    title: Text
    layout: str
    seat: int | None
    pieces: list[Drawn]


class SeatOffer(Struct, frozen=True):
    seat: int
    label: Text
    is_free: bool


class View(Struct, frozen=True):
    language: str
    detail: str
    role: Literal["choosing", "seated", "watching"]
    title: Text
    you: Text
    seat: int | None
    active: int | None
    winners: list[int]
    seats: list[SeatOffer]
    about_the_seats: Text
    question: Text
    is_asked: bool
    needs_words: bool  # so the box for them comes first
    places: list[Place]
    choices: list[Control]
    requests: list[Control]


class ToPage(Struct, frozen=True, tag=str.lower):
    pass


class Welcome(ToPage, frozen=True):
    token: str


class Pong(ToPage, frozen=True):
    pass


class Refused(ToPage, frozen=True):
    """`reason` names one of the page's words. The connection is closed next."""

    reason: str


class Update(ToPage, frozen=True):
    stamp: str
    mark: str
    view: View
    told: list[Told]
    question: Told | None  # if it is to be said now
    steps: list[Moment]  # that led to the view
    wipe: bool  # what was told before must leave the page


class Link(Protocol):
    """One open page."""

    def post(self, message: ToPage) -> None:
        """Never waits."""

    def refuse(self, reason: str) -> None: ...
