"""What one guest's page shows."""

from functools import partial
from typing import Literal

from voicegame.core.messages import Msg, Value, msg
from voicegame.dialogue.guests import buttons
from voicegame.dialogue.guests.buttons import Button
from voicegame.dialogue.guests.conversation import GuestConversation
from voicegame.dialogue.script import seen_from
from voicegame.dialogue.table_words import game_name, players_of
from voicegame.games.board import Board, Piece, seat_area
from voicegame.table.seats import Setup
from voicegame.web.protocol import Control, Drawn, Place, SeatOffer, Text, View
from voicegame.web.roster import Guest, Roster
from voicegame.web.wording import text_of

CHOICE, REQUEST = "choice-", "request-"


def controls_of(guest: GuestConversation, board: Board | None) -> dict[str, Button]:
    """By id. A choice's id is its place, so that the focus stays as its label changes."""
    choices = enumerate(buttons.choices_for(guest, board))
    return {
        **{f"{CHOICE}{place}": button for place, button in choices},
        **{f"{REQUEST}{button.does}": button for button in buttons.requests_for(guest)},
    }


def who_is(guest: Guest) -> Msg:
    if guest.seat is None:
        return msg(f"page-you-{guest.role}")
    return msg("page-you-seated", name=_person(guest.conversation.stack.base.setup(), guest.seat))


def view_of(guest: Guest, roster: Roster, board: Board | None) -> View:
    own, setup = guest.conversation, guest.conversation.stack.base.setup()
    say = partial(_text, own)
    controls = [
        Control(name, say(button.label), button.icon)
        for name, button in controls_of(own, board).items()
    ]
    seats = []
    for seat in roster.people() if guest.role == "choosing" else ():
        is_free = roster.in_seat(seat) is None
        label = msg("page-sit" if is_free else "page-seat-taken", name=_person(setup, seat))
        seats.append(SeatOffer(seat, say(label), is_free))
    return View(
        language=own.language,
        detail=own.detail,
        role=guest.role,
        title=say(game_name(setup.game) if setup.game else msg("page-title")),
        you=say(who_is(guest)),
        seats=seats,
        question=say(seen_from(own.viewpoint.seat, buttons.asked_of(own))),
        is_asked=bool(own.pending or own.question()) and not own.stack.is_paused,
        places=_places(own, board or _only_the_seats(setup)),
        choices=[control for control in controls if control.id.startswith(CHOICE)],
        requests=[control for control in controls if control.id.startswith(REQUEST)],
    )


def _person(setup: Setup, seat: int) -> Value:
    """And not the bot that may be keeping their seat."""
    person = setup.seats[seat].kept_for or setup.seats[seat]
    return person.name or msg("seat-unnamed", number=seat + 1)


def drawn(guest: GuestConversation, piece: Piece, *, may_touch: bool = False) -> Drawn:
    state: Literal["picture", "idle", "open", "picked", "unpicked"] = "picture"
    if may_touch and piece.position is not None:
        state = "picked" if piece.position in guest.keys.picked else "unpicked"
    elif may_touch and piece.command:
        state = "open"
    elif piece.is_for_touching and guest.sender.seat is not None:
        state = "idle"  # it stays a button, or the focus would be lost with it
    label, caption, note = (_text(guest, text) for text in (piece.label, piece.caption, piece.note))
    return Drawn(
        piece.id, piece.drawing, piece.face, piece.copies, label, caption, note, piece.seat, state
    )


def _places(guest: GuestConversation, board: Board) -> list[Place]:
    may_touch = buttons.may_touch_the_board(guest)
    return [
        Place(
            area.id,
            _text(guest, area.title),
            area.layout,
            area.seat,
            is_active=area.seat is not None and area.seat == board.active,
            pieces=[drawn(guest, piece, may_touch=may_touch) for piece in area.pieces],
        )
        for area in board.areas
    ]


def _only_the_seats(setup: Setup) -> Board:
    players = players_of(setup)
    return Board([seat_area(players, seat, []) for seat in range(len(setup.seats))])


def _text(guest: GuestConversation, value: Value) -> Text:
    return text_of(guest.context.locales[guest.language], value)
