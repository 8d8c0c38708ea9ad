"""What one guest's page shows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from msgspec.structs import replace as with_fields

from voicegame.core.messages import Msg, msg
from voicegame.dialogue import buttons
from voicegame.dialogue.model.actions import Situation
from voicegame.dialogue.model.planning import question_to_answer
from voicegame.dialogue.model.stages import Draft
from voicegame.dialogue.output.script import seen_from
from voicegame.dialogue.output.table_words import game_name, person_at, players_of
from voicegame.games.board import Board, Look, Piece, Step, seat_area
from voicegame.games.talk import Shortcut
from voicegame.language.locales import Locale
from voicegame.table.seats import Setup
from voicegame.web.pacing import INTO_A_QUESTION
from voicegame.web.protocol import Control, Drawn, Moment, Place, SeatOffer, Shape, View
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
    return msg("page-you-seated", name=person_at(setup, guest.seat))


def view_of(guest: Guest, roster: Roster, board: Board | None) -> View:
    situation = roster.situation(guest)
    setup, say = situation.state.setup, partial(text_of, situation.locale)
    viewpoint = buttons.viewpoint(situation, guest.participant)
    controls = [
        Control(name, say(button.label), button.icon, button.is_off)
        for name, button in controls_of(situation, guest, board).items()
    ]
    seats = _seats_on_offer(situation, roster) if guest.role == "choosing" else []
    has_no_seat = bool(seats) and not any(offer.is_free for offer in seats)
    is_a_draft = isinstance(situation.state.stage, Draft)
    how_to_get_one = msg("page-type-to-join" if is_a_draft else "page-no-free-seat")
    own = question_to_answer(situation)
    asked = buttons.asked_of(situation, host_is_busy=roster.host_is_busy)
    board = board or _only_the_seats(setup)
    return View(
        language=situation.language,
        detail=viewpoint.detail,
        role=guest.role,
        title=say(game_name(setup.game) if setup.game else msg("page-title")),
        you=say(who_is(guest, setup)),
        seat=guest.seat,
        active=board.active,
        winners=[*board.winners],
        seats=seats,
        about_the_seats=say(how_to_get_one if has_no_seat else ""),
        question=say(seen_from(viewpoint.seat, asked)),
        is_asked=buttons.is_asked(situation),
        needs_words=(has_no_seat and is_a_draft) or bool(own and own.needs_words),
        places=_places(situation, guest, board),
        choices=[control for control in controls if control.id.startswith(CHOICE)],
        requests=[control for control in controls if control.id.startswith(REQUEST)],
    )


def _seats_on_offer(situation: Situation, roster: Roster) -> list[SeatOffer]:
    """In a game, a bot's seat can be had too, if the host allows it."""
    setup, people, offers = situation.state.setup, roster.people(), []
    for index, seat in enumerate(setup.seats):
        is_free = roster.is_free(index)
        if index in people:
            label = msg("page-sit" if is_free else "page-seat-taken", name=person_at(setup, index))
        elif situation.state.playing:
            label = msg("page-ask-for-seat", bot=seat.name)
        else:
            continue
        offers.append(SeatOffer(index, text_of(situation.locale, label), is_free))
    return offers


def moments(
    locale: Locale, steps: Sequence[Step], seconds: Sequence[float], board: Board
) -> list[Moment]:
    found, final = [], board.pieces
    for step, length in zip(steps, seconds, strict=True):
        looks = dict.fromkeys(final, Look()) | {n: p.look for n, p in step.board.pieces.items()}
        others = {n: _shape(locale, looks[n]) for n in final if looks[n] != final[n].look}
        travels = [(drawing, start, end) for drawing, start, end in step.travels]
        found.append(
            Moment(length, others, step.board.active, dict(step.motions), travels, step.banner)
        )
    # What stays on show, such as the card that is now to be played, need not be waited for.
    if found and not found[-1].banner and _looks_the_same(steps[-1].board, board):
        found[-1] = with_fields(found[-1], seconds=INTO_A_QUESTION)
    return found


def _looks_the_same(one: Board, other: Board) -> bool:
    faces = ([piece.look.face for piece in board.pieces.values()] for board in (one, other))
    return next(faces) == next(faces) and one.active == other.active


def _shape(locale: Locale, look: Look) -> Shape:
    note = text_of(locale, look.note) if look.note else None
    caption = text_of(locale, look.caption).text
    return Shape(look.drawing, look.face, look.mark, look.seat, caption, note, look.is_faint)


def _places(situation: Situation, guest: Guest, board: Board) -> list[Place]:
    locale, question = situation.locale, situation.question
    may_touch, picked = buttons.may_touch_the_board(situation), guest.participant.keys.picked or ()
    affected = question.picking.affected([*picked]) if question and question.picking else ()

    def drawn(piece: Piece) -> Drawn:
        state: Literal["picture", "idle", "open", "picked", "unpicked"] = "picture"
        look = piece.look
        if may_touch and piece.position in picked:
            state, look = "picked", replace(look, mark="yes")
        elif may_touch and piece.position is not None:
            state = "unpicked"
            look = replace(look, mark="" if piece.position in affected else "lock")
        elif may_touch and piece.command:
            state = "open"
        elif piece.is_for_touching and guest.seat is not None:
            state = "idle"  # it stays a button, or the focus would be lost with it
        return Drawn(piece.id, _shape(locale, look), text_of(locale, piece.label), state)

    return [
        Place(
            area.id, text_of(locale, area.title), area.layout, area.seat, [*map(drawn, area.pieces)]
        )
        for area in board.areas
    ]


def _only_the_seats(setup: Setup) -> Board:
    players = players_of(setup)
    return Board([seat_area(players, seat, []) for seat in range(len(setup.seats))])
