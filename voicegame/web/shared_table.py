"""The guests at the table: what their pages ask for, and what they are shown."""

import hashlib
from dataclasses import replace
from typing import Protocol

from voicegame.core.commands import Command, Common
from voicegame.core.inputs import Input, Key, NamedKey, Pressed, Typed
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.guests import buttons
from voicegame.dialogue.reply import Purpose, Reply
from voicegame.dialogue.script import Telling, telling_of
from voicegame.dialogue.stack import Stack
from voicegame.dialogue.stage import Question
from voicegame.dialogue.table_words import players_of
from voicegame.profile.guests import GuestBook
from voicegame.web import limits
from voicegame.web.files import usable_language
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

    def guest_acted(self, told: Reply, answered: Question | None, *, has_moved: bool) -> None:
        """Store it, tell the room, and have it shown to every guest."""

    def notice(self, message: Msg) -> None: ...


class SharedTable:
    def __init__(self, stack: Stack, room: Room) -> None:
        self.context, self.code = stack.context, limits.Code()
        self._stack, self._room = stack, room
        self.roster = Roster(stack)
        self._updates = Updates(self.roster)
        self._state, self._mark = stack.state(), self._present_mark()
        self._announced: set[tuple[str, int]] = set()
        self.roster.follow_the_table()

    def show(self, reply: Reply) -> None:
        """Of the room's reply, all that concerns everyone."""
        if (state := self._stack.state()) != self._state:
            self._state = state
            for guest in self.roster.guests:
                guest.conversation.moved_on()
        script = [telling for telling in reply.script if telling.for_everyone]
        for guest in self.roster.guests:
            guest.conversation.latest = script or guest.conversation.latest
        self.roster.follow_the_table()
        since, self._mark = self._place_of(self._mark) or 0, self._present_mark()
        news = News(script, wipe=reply.wipe)
        self._updates.send(self.roster.guests, news, self._stack.top.board(since), self._mark)

    def free(self, seat: int) -> bool:
        guest, holder = self.roster.in_seat(seat), self.roster.people().get(seat)
        person, token_hash = holder.person if holder else "", guest.token_hash if guest else ""
        self.context.store.change_guests(lambda b: b.without(person=person, token_hash=token_hash))
        if guest:
            self._send_away(guest, "seat-freed")
        return guest is not None

    def send_everyone_away(self) -> None:
        for guest in list(self.roster.guests):
            self._send_away(guest, "ended")
        self.context.store.change_guests(lambda _: GuestBook())

    def _send_away(self, guest: Guest, reason: str) -> None:
        self.roster.guests.remove(guest)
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
        self._catch_up(guest, page, hello.mark)
        return guest

    def _new_guest(self, page: Link, hello: Hello, peer: str) -> tuple[Guest | None, str]:
        """With no guest, the reason."""
        if reason := self.code.why_not(hello.code, peer):
            return None, reason
        if (added := self.roster.add(usable_language(self.context, [hello.language]))) is None:
            return None, "table-full"
        page.post(Welcome(added[1]))
        return added[0], ""

    def take(self, guest: Guest, request: Request) -> None:
        if not isinstance(request, Choose | Type | Press):
            self._rearrange(guest, request)
        elif self._room.is_in_conversation:
            self._converse(guest, request)

    def _rearrange(self, guest: Guest, request: Sit | Watch | Stand | Prefer) -> None:
        own = guest.conversation
        before = own.language, own.sender
        match request:
            case Sit(seat) if self.roster.sit(guest, seat):
                self._announce(guest, seat)
            case Watch() | Stand():
                guest.claim, guest.is_watching = None, isinstance(request, Watch)
            case Prefer(language, detail):
                own.language, own.detail = usable_language(self.context, [language]), detail
        self.roster.follow_the_table()
        if before != (own.language, own.sender):
            script = [telling_of(who_is(guest)), *self._missed(guest, since=None)]
            self._send([guest], News(script, wipe=True))
        self._send(self.roster.guests, News())  # for those who are choosing a seat

    def _converse(self, guest: Guest, request: Choose | Type | Press) -> None:
        stack = self._stack
        before, answered = stack.state(), stack.top.question()
        if (reply := self._reply_to(guest, request)) is None:
            return
        has_moved = stack.state() != before
        if has_moved or any(telling.for_everyone for telling in reply.script):
            reply.script = [replace(telling, for_everyone=True) for telling in reply.script]
            self._room.guest_acted(reply, answered, has_moved=has_moved)
            return
        self.roster.follow_the_table()
        asks_again = bool(reply.question) and reply.purpose is Purpose.GOES_ON
        self._send([guest], News(reply.script, asks_again=asks_again))

    def _reply_to(self, guest: Guest, request: Choose | Type | Press) -> Reply | None:
        """None for a second tap, which is owed no word."""
        own, is_stale = guest.conversation, request.stamp != guest.stamp
        given: Input | None = None
        if isinstance(request, Type):
            given = Typed(request.text, is_stale=is_stale)
        elif isinstance(request, Press):
            given = _key(request.key, is_stale=is_stale)
        elif request.id.startswith(REQUEST) or not is_stale:
            board = self._stack.top.board(self._stack.base.log_length())
            pieces = {p.id: p for area in board.areas for p in area.pieces} if board else {}
            if button := controls_of(own, board).get(request.id):
                if not isinstance(button.does, Command):
                    return own.choose(button.does)
                given = Key(button.does)
            elif (piece := pieces.get(request.id)) and buttons.may_touch_the_board(own):
                toggle = Pressed(str(piece.position)) if piece.position else None
                given = Key(piece.command) if piece.command else toggle
        return own.take(given) if given else None

    def _catch_up(self, guest: Guest, page: Link, mark: str) -> None:
        """Other pages of the same guest have missed nothing, and are told nothing."""
        while len(guest.pages) >= limits.PAGES_A_GUEST:
            guest.pages.pop(0).refuse("elsewhere")
        has_missed = mark != self._mark
        script = self._missed(guest, self._place_of(mark)) if has_missed else []
        others, guest.pages, guest.shown = guest.pages, [page], None
        self._send([guest], News(script, wipe=has_missed))
        guest.pages = [*others, page]

    def _missed(self, guest: Guest, since: int | None) -> list[Telling]:
        """Whoever is still choosing a seat is told it afterwards, in that seat's language."""
        if guest.role == "choosing":
            return []
        base = self._stack.base
        return [Telling(lambda viewpoint: base.missed_by(viewpoint, since)[-MOST_LINES_MISSED:])]

    def _announce(self, guest: Guest, seat: int) -> None:
        """Once, so that no page can keep the room talking."""
        if (guest.token_hash, seat) not in self._announced:
            self._announced.add((guest.token_hash, seat))
            name = players_of(self._stack.base.setup()).names[seat]
            self._room.notice(msg("guest-has-sat", name=name))

    def _send(self, guests: list[Guest], news: News) -> None:
        board = self._stack.top.board(self._stack.base.log_length())
        self._updates.send(guests, news, board, self._mark)

    def _present_mark(self) -> str:
        """Which game, and how far it has come."""
        base = self._stack.base
        return f"{hashlib.sha256(base.save_id().encode()).hexdigest()[:8]}-{base.log_length()}"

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
