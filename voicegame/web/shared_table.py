"""The guests at the table: what their pages ask for, and what they are shown."""

import hashlib
from dataclasses import replace
from typing import Protocol

from voicegame.core.commands import Command, Common
from voicegame.core.inputs import Input, Key, NamedKey, Pressed, Typed
from voicegame.core.messages import Msg, msg
from voicegame.dialogue import buttons
from voicegame.dialogue.model.state import State
from voicegame.dialogue.output.reply import Purpose, Reply
from voicegame.dialogue.output.script import Telling, telling_of
from voicegame.dialogue.output.table_words import players_of, table_summary
from voicegame.dialogue.participant import Participants
from voicegame.dialogue.play import showing
from voicegame.profile.guests import GuestBook
from voicegame.web import limits
from voicegame.web.files import usable_language
from voicegame.web.pacing import seconds_for
from voicegame.web.protocol import (
    Choose,
    Hello,
    Link,
    Prefer,
    Press,
    Request,
    Sit,
    Stand,
    Type,
    Watch,
    Welcome,
)
from voicegame.web.roster import Guest, Roster
from voicegame.web.updates import News, Updates
from voicegame.web.views import REQUEST, controls_of, who_is

NAMED_KEYS = {"Enter": NamedKey.ENTER, "Escape": NamedKey.ESCAPE, "Backspace": NamedKey.BACKSPACE}
COMMAND_KEYS = {"F1": Common.HELP, "Control+s": Common.SAVE}
MOST_LINES_MISSED = 24


class Room(Protocol):
    """The session."""

    @property
    def is_in_conversation(self) -> bool: ...

    def guest_sent(self, given: Input) -> None:
        """Have the conversation take it, and the reply stored and shown."""

    def notice(self, message: Msg) -> None: ...


class SharedTable:
    def __init__(self, participants: Participants, room: Room) -> None:
        self.code, self.roster = limits.Code(), Roster(participants)
        self._world, self._room = participants.world, room
        self._updates = Updates(self.roster)
        self._mark = self._present_mark()
        self._shown = self.state.playing
        self._announced: set[tuple[str, int]] = set()
        self.roster.follow_the_table()

    @property
    def state(self) -> State:
        return self._world.state

    def show(self, reply: Reply) -> None:
        """All that concerns everyone; or a private reply, to its sender."""
        self.roster.follow_the_table()
        if reply.is_private:
            guests = [
                guest for guest in self.roster.guests if guest.participant.number == reply.sender
            ]
            asks_again = reply.asks_again and reply.purpose is Purpose.GOES_ON
            self._send(guests, News(reply.script, asks_again=asks_again))
            return
        steps = showing.steps_since(self._shown, self.state)
        self._shown, self._mark = self.state.playing, self._present_mark()
        script = [telling for telling in reply.script if telling.for_everyone]
        seconds = seconds_for(steps, reply.lines, self.state)
        self._send(self.roster.guests, News(script, reply.wipe, steps=steps, seconds=seconds))

    def free(self, seat: int) -> bool:
        guest, holder = self.roster.in_seat(seat), self.roster.people().get(seat)
        person, token_hash = holder.person if holder else "", guest.token_hash if guest else ""
        self._world.store.change_guests(lambda b: b.without(person=person, token_hash=token_hash))
        if guest:
            self._send_away(guest, "seat-freed")
        return guest is not None

    def send_everyone_away(self) -> None:
        for guest in list(self.roster.guests):
            self._send_away(guest, "ended")
        self._world.store.change_guests(lambda _: GuestBook())

    def _send_away(self, guest: Guest, reason: str) -> None:
        self.roster.remove(guest)
        while guest.pages:
            guest.pages.pop().refuse(reason)

    def admit(self, page: Link, hello: Hello, peer: str) -> Guest | None:
        """None if the page has been refused."""
        if hello.token:
            guest = self.roster.with_token(hello.token)
            reason = "too-fast" if guest else "unknown"
        else:
            guest, reason = self._new_guest(page, hello, peer)
        if guest is None or not guest.allowance.spend():
            page.refuse(reason)
            return None
        guest.has_come = True
        guest.has_chosen_a_language |= hello.has_chosen_it
        self._catch_up(guest, page, hello.mark)
        return guest

    def _new_guest(self, page: Link, hello: Hello, peer: str) -> tuple[Guest | None, str]:
        """With no guest, the reason."""
        if reason := self.code.why_not(hello.code, peer):
            return None, reason
        if (added := self.roster.add(usable_language(self.state, [hello.language]))) is None:
            return None, "table-full"
        page.post(Welcome(added[1]))
        return added[0], ""

    def take(self, guest: Guest, request: Request) -> None:
        if isinstance(request, Sit) and request.seat not in self.roster.people():
            join = Key(Command(Common.JOIN, request.seat + 1), sender=guest.participant.number)
            if self._room.is_in_conversation:
                self._room.guest_sent(join)
        elif not isinstance(request, Choose | Type | Press):
            self._rearrange(guest, request)
        elif self._room.is_in_conversation and (given := self._input_for(guest, request)):
            before = {person.name for person in self.roster.people().values()}
            was_playing = self.state.playing is not None
            self._room.guest_sent(replace(given, sender=guest.participant.number))
            new = [n for n, person in self.roster.people().items() if person.name not in before]
            # Whoever has added one person to the table has most likely added themselves.
            if guest.role == "choosing" and len(new) == 1 and not was_playing:
                self._rearrange(guest, Sit(new[0]))

    def _rearrange(self, guest: Guest, request: Sit | Watch | Stand | Prefer) -> None:
        own = guest.participant.own
        before = own.language, guest.participant.sender
        match request:
            case Sit(seat) if self.roster.sit(guest, seat):
                self._announce(guest, seat)
            case Watch() | Stand():
                guest.claim, guest.is_watching = None, isinstance(request, Watch)
            case Prefer(language, detail):
                guest.has_chosen_a_language |= language != own.language
                own.language, own.detail = usable_language(self.state, [language]), detail
        self.roster.follow_the_table()
        if before != (own.language, guest.participant.sender):
            script = [telling_of(who_is(guest, self.state.setup)), *self._missed(guest, since=None)]
            self._send([guest], News(script, wipe=True))
        self._send(self.roster.guests, News())  # for those who are choosing a seat

    def _input_for(self, guest: Guest, request: Choose | Type | Press) -> Input | None:
        """None for a second tap, which is owed no word."""
        is_stale = request.stamp != guest.stamp
        if isinstance(request, Type):
            return Typed(request.text, is_stale=is_stale)
        if isinstance(request, Press):
            return _key(request.key, is_stale=is_stale)
        if is_stale and not request.id.startswith(REQUEST):
            return None
        situation, board = self.roster.situation(guest), showing.board(self.state)
        if button := controls_of(situation, guest, board).get(request.id):
            return None if button.is_off else Key(button.command)
        piece = board.pieces.get(request.id) if board else None
        if piece is None or not buttons.may_touch_the_board(situation):
            return None
        toggle = Pressed(str(piece.position)) if piece.position else None
        return Key(piece.command) if piece.command else toggle

    def _catch_up(self, guest: Guest, page: Link, mark: str) -> None:
        """Other pages of the same guest have missed nothing, and are told nothing."""
        while len(guest.pages) >= limits.PAGES_A_GUEST:
            guest.pages.pop(0).refuse("elsewhere")
        has_missed = mark != self._mark or not self.state.playing
        script = self._missed(guest, self._place_of(mark)) if has_missed else []
        others, guest.pages, guest.shown = guest.pages, [page], None
        self._send([guest], News(script, wipe=has_missed))
        guest.pages = [*others, page]

    def _missed(self, guest: Guest, since: int | None) -> list[Telling]:
        """Whoever is still choosing a seat is told the game afterwards, in that seat's language."""
        game, question = self.state.playing, self.roster.situation(guest).table_question
        if game is None or self.state.practice:
            return [*map(telling_of, question.introduction if question else ())]
        if guest.role == "choosing":
            return [telling_of(table_summary("table-summary", game.setup))]
        return [Telling(lambda view: showing.missed_by(game, view, since)[-MOST_LINES_MISSED:])]

    def _announce(self, guest: Guest, seat: int) -> None:
        """Once, so that no page can keep the room talking."""
        if (guest.token_hash, seat) not in self._announced:
            self._announced.add((guest.token_hash, seat))
            name = players_of(self.state.setup).names[seat]
            self._room.notice(msg("guest-has-sat", name=name))

    def _send(self, guests: list[Guest], news: News) -> None:
        self._updates.send(guests, news, showing.board(self.state), self._mark)

    def _present_mark(self) -> str:
        """Which game, and how far it has come. After a take-back, older places mean nothing."""
        game = self.state.playing
        name = f"{game.save_id}/{game.take_backs}" if game else ""
        return (
            f"{hashlib.sha256(name.encode()).hexdigest()[:8]}-{len(game.scene.log) if game else 0}"
        )

    def _place_of(self, mark: str) -> int | None:
        """In the present game's log. None if the mark is of another game."""
        game, _, length = mark.partition("-")
        is_this_game = game == self._present_mark().partition("-")[0]
        return int(length) if is_this_game and length.isascii() and length.isdigit() else None


def _key(name: str, *, is_stale: bool) -> Input | None:
    if name in COMMAND_KEYS:
        return Key(Command(COMMAND_KEYS[name]))
    if name in NAMED_KEYS or (len(name) == 1 and name.isprintable()):
        return Pressed(NAMED_KEYS.get(name, name), is_stale=is_stale)
    return None
