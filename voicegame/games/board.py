"""The table as a guest's page draws it. It is made from the scene, and so holds no secret."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from voicegame.core.commands import Command
from voicegame.core.messages import Value, msg
from voicegame.games.talk import Players, Row


@dataclass(frozen=True, kw_only=True)
class Piece:
    id: str  # the same for as long as it lies in this place
    drawing: str  # one of the page's; without one, the caption is shown alone
    label: Value  # all that it shows, for a screen reader
    caption: Value = ""
    note: Value = ""  # beneath it
    face: str = ""  # a second drawing, on or under the first
    copies: int = 1
    seat: int | None = None  # whose colour it carries
    is_for_touching: bool = False  # at some time in the game
    command: Command | None = None  # what touching it does now
    position: int | None = None  # in a row from which things are being picked


@dataclass(frozen=True, kw_only=True)
class Area:
    id: str
    title: Value
    layout: Literal["circle", "row", "grid", "seat"]
    pieces: Sequence[Piece]
    seat: int | None = None


@dataclass(frozen=True)
class Board:
    areas: Sequence[Area]
    glimpses: Sequence[Piece] = ()  # each stands for a moment in place of the piece with its id
    active: int | None = None  # the seat whose turn it is

    @property
    def has_choices(self) -> bool:
        return any(piece.command for area in self.areas for piece in area.pieces)

    def won_by(self, winners: Sequence[int]) -> "Board":
        trophy = Piece(id="trophy", drawing="trophy", label=msg("board-winner"))
        areas = [
            replace(area, pieces=[*area.pieces, trophy]) if area.seat in winners else area
            for area in self.areas
        ]
        return replace(self, areas=areas, active=None if winners else self.active)


def seat_area(players: Players, seat: int, pieces: Sequence[Piece]) -> Area:
    return Area(
        id=f"seat-{seat}", title=players.names[seat], layout="seat", pieces=pieces, seat=seat
    )


def from_picture(rows: Sequence[Row]) -> Board:
    """For a game that has no drawings."""
    areas = []
    for number, row in enumerate(rows):
        pieces = [
            Piece(id=f"cell-{number}-{place}", drawing="", label=cell.text, caption=cell.text)
            for place, cell in enumerate(row.cells)
        ]
        areas.append(Area(id=f"row-{number}", title=row.label, layout="row", pieces=pieces))
    return Board(areas)
