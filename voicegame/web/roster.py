"""The guests, their tokens, and who has which seat."""

import hashlib
import secrets
from dataclasses import dataclass, field
from typing import Literal

from voicegame.dialogue.model.actions import Situation
from voicegame.dialogue.model.exchange import Role, Sender
from voicegame.dialogue.participant import Participant, Participants
from voicegame.profile.guests import Claim, StoredGuest
from voicegame.table.seats import Seat
from voicegame.web import limits
from voicegame.web.files import usable_language
from voicegame.web.protocol import Link, View


@dataclass(eq=False)
class Guest:
    token_hash: str
    participant: Participant
    claim: Claim | None = None  # it outlasts a new set-up, in which the seat is gone for a while
    is_watching: bool = False
    has_come: bool = False  # since the launch, and is not only known from a saved game
    has_chosen_a_language: bool = False
    pages: list[Link] = field(default_factory=list)
    allowance: limits.Allowance = field(default_factory=limits.Allowance)
    seat_language: str | None = None  # as last seen, so that a change can be followed
    shown: tuple[str, View] | None = None  # the last stamp and view
    _launch: str = field(default_factory=lambda: secrets.token_hex(4))

    @property
    def seat(self) -> int | None:
        return self.participant.sender.seat

    @property
    def role(self) -> Literal["choosing", "seated", "watching"]:
        if self.seat is not None:
            return "seated"
        return "watching" if self.is_watching else "choosing"

    @property
    def stamp(self) -> str:
        """Changes with the question."""
        return f"{self._launch}-{self.participant.question_number}"

    def stored(self) -> StoredGuest:
        own = self.participant.own
        return StoredGuest(self.token_hash, own.language, own.detail, self.claim, self.is_watching)


class Roster:
    def __init__(self, participants: Participants) -> None:
        self.guests: list[Guest] = []
        self._participants, self._world = participants, participants.world
        self._save_id = ""
        self._kept: tuple[str, list[StoredGuest]] = ("", [])

    def add(self, language: str) -> tuple[Guest, str] | None:
        """The guest and their token. None if the table is full of guests who are still there."""
        if len(self.guests) >= limits.GUESTS:
            gone = next((g for g in self.guests if not g.pages and g.seat is None), None)
            if gone is None:
                return None
            self.remove(gone)
        token, detail = secrets.token_urlsafe(24), self._world.state.settings.detail
        self.guests.append(Guest(_hashed(token), self._participants.add_guest(language, detail)))
        return self.guests[-1], token

    def remove(self, guest: Guest) -> None:
        self.guests.remove(guest)
        self._participants.remove(guest.participant)

    def situation(self, guest: Guest) -> Situation:
        return self._participants.situation(guest.participant)

    def with_token(self, token: str) -> Guest | None:
        wanted = _hashed(token)
        return next((guest for guest in self.guests if guest.token_hash == wanted), None)

    def in_seat(self, seat: int) -> Guest | None:
        return next((guest for guest in self.guests if guest.seat == seat), None)

    def is_free(self, seat: int) -> bool:
        """A browser keeps its token by address, so a guest of an earlier launch may never come."""
        holder = self.in_seat(seat)
        return holder is None or not holder.has_come

    @property
    def host_is_busy(self) -> bool:
        return not self._participants.bots_are_next

    def people(self) -> dict[int, Seat]:
        """By seat, with those for whom a bot is keeping one."""
        seats = enumerate(self._world.state.setup.seats)
        return {n: seat.kept_for or seat for n, seat in seats if seat.kept_for or not seat.bot}

    def sit(self, guest: Guest, seat: int) -> bool:
        people = self.people()
        if seat not in people or not self.is_free(seat) or guest.seat is not None:
            return False
        if absent := self.in_seat(seat):
            self.remove(absent)
        guest.claim, guest.is_watching = Claim(people[seat].person, seat), False
        return True

    def follow_the_table(self) -> None:
        """Seat the guests as the table now stands, and store that."""
        if (save_id := self._world.state.save_id) != self._save_id:
            self._save_id = save_id
            self._take_back(self._world.store.guests().games.get(save_id, []))
        free = self.people()
        for guest in self.guests:
            if (given := guest.participant.own.seat_given) is not None:
                guest.claim, guest.participant.own.seat_given = Claim("", given), None
        # Whoever is sitting already comes first, and a person counts for more than a place.
        for guest in sorted(self.guests, key=_order_of_claims):
            seat = _claimed(guest.claim, free)
            if seat is not None:
                self._seat(guest, seat, free.pop(seat))
            elif guest.claim and not guest.claim.person:
                guest.claim = None
            sender = Sender(seat, Role.WATCHER if guest.is_watching else Role.PLAYER)
            if sender != guest.participant.sender:
                guest.participant.sender = sender
                guest.participant.table_moved_on()
        stored = [guest.stored() for guest in self.guests if guest.claim or guest.is_watching]
        is_news = (save_id, stored) != self._kept and (stored or self._kept[0] == save_id)
        if save_id and is_news:
            self._kept = (save_id, stored)
            self._world.store.change_guests(lambda book: book.with_guests(save_id, stored))

    def _seat(self, guest: Guest, seat: int, person: Seat) -> None:
        guest.claim = Claim(person.person, seat)
        is_new = guest.seat is None
        keeps_its_own = person.language == guest.seat_language or (
            is_new and guest.has_chosen_a_language
        )
        if person.language and not keeps_its_own:
            guest.participant.own.language = usable_language(self._world.state, [person.language])
        guest.seat_language = person.language

    def _take_back(self, stored: list[StoredGuest]) -> None:
        known = {guest.token_hash for guest in self.guests}
        for one in (one for one in stored[: limits.GUESTS] if one.token_hash not in known):
            language = usable_language(self._world.state, [one.language])
            participant = self._participants.add_guest(language, one.detail)
            guest = Guest(one.token_hash, participant, one.claim, one.is_watching)
            seat = _claimed(one.claim, self.people())
            guest.seat_language = None if seat is None else self.people()[seat].language
            self.guests.append(guest)
        if stored:
            self._kept = (self._save_id, stored)


def _order_of_claims(guest: Guest) -> tuple[bool, bool]:
    return guest.seat is None, not (guest.claim and guest.claim.person)


def _claimed(claim: Claim | None, free: dict[int, Seat]) -> int | None:
    if claim is None:
        return None
    if not claim.person:
        return claim.seat if claim.seat in free else None
    return next((n for n, seat in free.items() if seat.person == claim.person), None)


def _hashed(token: str) -> str:
    """Only this is stored, and comparing it tells nothing of the token by its timing."""
    return hashlib.sha256(token.encode()).hexdigest()
