"""The table as a guest's page draws it. It is made from the scene, and so holds no secret.

A game has the same pieces from its start to its end, and only their looks change. So nothing
shifts under a finger, and a screen reader keeps its place.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, TypeAlias

from voicegame.core.commands import Command
from voicegame.core.messages import Msg, Value, msg
from voicegame.games.talk import Players, Row

Motion: TypeAlias = Literal["pops", "turns", "tumbles", "shakes"]


@dataclass(frozen=True, kw_only=True)
class Look:
    """Each name is one of the page's drawings."""

    drawing: str = ""  # without one, the caption is shown alone
    face: str = ""  # on or under the drawing
    mark: str = ""  # in a corner
    seat: int | None = None  # whose emblem it carries
    caption: Value = ""
    note: Value = ""  # beneath it
    is_faint: bool = False


@dataclass(frozen=True, kw_only=True)
class Piece:
    id: str
    look: Look
    label: Value = ""  # all that it shows, for a screen reader, which passes over it without one
    is_for_touching: bool = False  # at some time in the game
    command: Command | None = None  # what touching it does now
    position: int | None = None  # in a row from which things are being picked


@dataclass(frozen=True, kw_only=True)
class Area:
    id: str
    title: Value
    layout: Literal["circle", "row", "grid", "seat", "words"]
    pieces: Sequence[Piece]
    seat: int | None = None


@dataclass(frozen=True)
class Board:
    areas: Sequence[Area]
    active: int | None = None  # the seat whose turn it is
    winners: Sequence[int] = ()

    @property
    def pieces(self) -> dict[str, Piece]:
        return {piece.id: piece for area in self.areas for piece in area.pieces}

    @property
    def has_choices(self) -> bool:
        return any(piece.command for piece in self.pieces.values())

    def marking(self, name: str, mark: str) -> "Board":
        def marked(piece: Piece) -> Piece:
            return (
                replace(piece, look=replace(piece.look, mark=mark)) if piece.id == name else piece
            )

        areas = [replace(area, pieces=[*map(marked, area.pieces)]) for area in self.areas]
        return replace(self, areas=areas)

    def won_by(self, winners: Sequence[int]) -> "Board":
        def with_trophy(area: Area) -> Area:
            look, label = Look(drawing="trophy"), msg("board-winner")
            trophy = Piece(id=f"trophy-{area.seat}", look=look, label=label)
            return replace(area, pieces=[*area.pieces, trophy])

        areas = [with_trophy(area) if area.seat in winners else area for area in self.areas]
        return replace(self, areas=areas, winners=winners)


class Travel(NamedTuple):
    drawing: str
    start: str  # the ids of two pieces
    end: str


@dataclass(frozen=True)
class Step:
    """The table just after one event, which the page shows for a moment."""

    board: Board
    beats: float = 1  # for how long, against the other steps
    motions: Mapping[str, Motion] = field(default_factory=dict)  # by piece
    travels: Sequence[Travel] = ()
    banner: str = ""  # a drawing over the whole board


def seat_area(players: Players, seat: int, pieces: Sequence[Piece]) -> Area:
    name = players.names[seat]
    title = name.as_form("button") if isinstance(name, Msg) else name  # "Player 2" fits a phone
    return Area(id=f"seat-{seat}", title=title, layout="seat", pieces=pieces, seat=seat)


def from_picture(rows: Sequence[Row]) -> Board:
    """For a game that has no drawings."""
    areas = []
    for number, row in enumerate(rows):
        pieces = [
            Piece(id=f"cell-{number}-{place}", look=Look(caption=cell.text), label=cell.text)
            for place, cell in enumerate(row.cells)
        ]
        areas.append(Area(id=f"row-{number}", title=row.label, layout="words", pieces=pieces))
    return Board(areas)
