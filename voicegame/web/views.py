"""What one guest's page shows."""

from functools import partial
from typing import Literal

from voicegame.core.messages import Msg, Value, msg
from voicegame.dialogue import buttons
from voicegame.dialogue.model.actions import Situation
from voicegame.dialogue.output.script import seen_from
from voicegame.dialogue.output.table_words import game_name, players_of
from voicegame.games.board import Board, Piece, seat_area
from voicegame.games.talk import Shortcut
from voicegame.table.seats import Setup
from voicegame.web.protocol import Control, Drawn, Place, SeatOffer, View
from voicegame.web.roster import Guest, Roster
from voicegame.web.wording import text_of

CHOICE, REQUEST = "choice-", "request-"


def controls_of(situation: Situation, guest: Guest, board: Board | None) -> dict[str, Shortcut]:
    """By id. A choice's id is its place, so that the focus stays as its label changes."""
    choices = enumerate(buttons.choices_for(situation, guest.participant, board))
    return {
        **{f"{CHOICE}{place}": button for place, button in choices},
        **{f"{REQUEST}{button.command}": button for button in buttons.requests_for(situation)},
    }


def who_is(guest: Guest, setup: Setup) -> Msg:
    if guest.seat is None:
        return msg(f"page-you-{guest.role}")
    return msg("page-you-seated", name=_person(setup, guest.seat))


def view_of(guest: Guest, roster: Roster, board: Board | None) -> View:
    situation = roster.situation(guest)
    setup, say = situation.state.setup, partial(text_of, situation.locale)
    viewpoint = buttons.viewpoint(situation, guest.participant)
    controls = [
        Control(name, say(button.label), button.icon)
        for name, button in controls_of(situation, guest, board).items()
    ]
    seats = []
    for seat in roster.people() if guest.role == "choosing" else ():
        is_free = roster.in_seat(seat) is None
        label = msg("page-sit" if is_free else "page-seat-taken", name=_person(setup, seat))
        seats.append(SeatOffer(seat, say(label), is_free))
    return View(
        language=situation.language,
        detail=viewpoint.detail,
        role=guest.role,
        title=say(game_name(setup.game) if setup.game else msg("page-title")),
        you=say(who_is(guest, setup)),
        seats=seats,
        question=say(seen_from(viewpoint.seat, buttons.asked_of(situation))),
        is_asked=buttons.is_asked(situation),
        places=_places(situation, guest, board or _only_the_seats(setup)),
        choices=[control for control in controls if control.id.startswith(CHOICE)],
        requests=[control for control in controls if control.id.startswith(REQUEST)],
    )


def _person(setup: Setup, seat: int) -> Value:
    """And not the bot that may be keeping their seat."""
    person = setup.seats[seat].kept_for or setup.seats[seat]
    return person.name or msg("seat-unnamed", number=seat + 1)


def drawn(situation: Situation, guest: Guest, piece: Piece, *, may_touch: bool = False) -> Drawn:
    state: Literal["picture", "idle", "open", "picked", "unpicked"] = "picture"
    if may_touch and piece.position is not None:
        state = "picked" if piece.position in (guest.participant.keys.picked or ()) else "unpicked"
    elif may_touch and piece.command:
        state = "open"
    elif piece.is_for_touching and guest.seat is not None:
        state = "idle"  # it stays a button, or the focus would be lost with it
    label, caption, note = (
        text_of(situation.locale, text) for text in (piece.label, piece.caption, piece.note)
    )
    return Drawn(
        piece.id, piece.drawing, piece.face, piece.copies, label, caption, note, piece.seat, state
    )


def _places(situation: Situation, guest: Guest, board: Board) -> list[Place]:
    may_touch = buttons.may_touch_the_board(situation)
    return [
        Place(
            area.id,
            text_of(situation.locale, area.title),
            area.layout,
            area.seat,
            is_active=area.seat is not None and area.seat == board.active,
            pieces=[drawn(situation, guest, piece, may_touch=may_touch) for piece in area.pieces],
        )
        for area in board.areas
    ]


def _only_the_seats(setup: Setup) -> Board:
    players = players_of(setup)
    return Board([seat_area(players, seat, []) for seat in range(len(setup.seats))])
