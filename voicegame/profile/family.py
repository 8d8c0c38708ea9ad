"""The people whom the game knows, and the table at which they last sat.

A profile has an id, which seats, saves, guests and results hold. A seat also holds the name, but
only as it was last seen: `Family.up_to_date` brings a rename or a forgetting to any table.
"""

from collections.abc import Sequence
from typing import Any
from uuid import uuid4

from msgspec import Struct
from msgspec.structs import replace

from voicegame.core.messages import Problem
from voicegame.language.names import who_is_meant
from voicegame.profile.daily import Days
from voicegame.profile.profile import Profile, Result
from voicegame.table.seats import Seat, Setup

GAME_IDS_KEPT = 50


class Family(Struct, frozen=True):
    """Each change gives a new one, so that it can be made again on what another copy has stored."""

    players: dict[str, Profile] = {}  # by id; a nameless player's is "seat:" and the number
    forgotten: tuple[str, ...] = ()  # ids, so that no save or running copy brings one back
    counted: tuple[str, ...] = ()  # the latest games, so that a crash cannot count one twice
    # By id, the records from before the last of those games, whose last move may be taken back.
    before_last_game: dict[str, Profile] = {}
    last_table: Setup | None = None

    @property
    def people(self) -> dict[str, Profile]:
        """Those who have a name, by id."""
        return {person: profile for person, profile in self.players.items() if profile.name}

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(profile.name for profile in self.people.values())

    def find(self, name: str) -> tuple[list[str], bool]:
        """The ids of those whom a name could mean, and whether it is spelt just so."""
        meant = who_is_meant(name, self.names)
        return [list(self.people)[place] for place in meant.places], meant.is_sure

    def profile_of(self, seat: Seat, number: int = 0) -> Profile:
        """A blank one for a stranger. `number` counts for a nameless seat."""
        seat = self.seat_up_to_date(seat)
        blank = Profile(seat.name, 0 if seat.name else number)
        return self.players.get(_id_of(seat, number), blank)

    def seat_for(self, name: str) -> Seat:
        """For the person who is called exactly this, or else for a new one."""
        return self.seat_as_known(Seat(name))

    def as_known(self, setup: Setup) -> Setup:
        return replace(setup, seats=tuple(map(self.seat_as_known, setup.seats)))

    def seat_as_known(self, seat: Seat) -> Seat:
        """With an id, and the person's usual language and help unless the seat has its own."""
        seat = self.seat_up_to_date(seat)
        if seat.bot or not seat.name:
            return seat
        known = self.profile_of(seat)
        return replace(
            seat,
            person=seat.person or uuid4().hex,
            language=seat.language or known.language,
            little=seat.little or known.little,
        )

    def up_to_date(self, setup: Setup) -> Setup:
        return replace(setup, seats=tuple(map(self.seat_up_to_date, setup.seats)))

    def seat_up_to_date(self, seat: Seat) -> Seat:
        """Whoever was forgotten plays on without a name."""
        if seat.bot:
            return replace(seat, kept_for=seat.kept_for and self.seat_up_to_date(seat.kept_for))
        if seat.person in self.forgotten:
            return replace(seat, name="", person="")
        if seat.person in self.players:
            return replace(seat, name=self.players[seat.person].name)
        # A person who has no id yet, or one that another running copy gave a different id.
        found, is_sure = self.find(seat.name)
        return self.seat_up_to_date(replace(seat, person=found[0])) if is_sure else seat

    def including(self, game_id: str, results: Sequence[Result]) -> "Family":
        if game_id in self.counted:
            return self
        players, earlier = dict(self.players), dict[str, Profile]()
        for result in results:
            seat = self.seat_up_to_date(result.seat)
            if seat.name or not result.seat.person:  # and not somebody who was forgotten
                person = _id_of(seat, result.number)
                before = players.get(person) or self.profile_of(seat, result.number)
                earlier.setdefault(person, Profile("").with_record_of(before))
                players[person] = before.after(result)
        counted = (*self.counted, game_id)[-GAME_IDS_KEPT:]
        return replace(self, players=players, counted=counted, before_last_game=earlier)

    def can_exclude(self, game_id: str) -> bool:
        """Not once another running copy has counted a game after it."""
        return game_id not in self.counted[:-1]

    def excluding(self, game_id: str) -> "Family":
        """As if this game, the last to be counted, had not ended."""
        if self.counted[-1:] != (game_id,):
            return self
        players = {
            person: profile.with_record_of(self.before_last_game.get(person, profile))
            for person, profile in self.players.items()
        }
        kept = {person: own for person, own in players.items() if own.name or own.total.games}
        return replace(self, players=kept, counted=self.counted[:-1], before_last_game={})

    def changed(self, seat: Seat, /, **changes: Any) -> "Family":
        """It makes the profile if need be."""
        seat = self.seat_up_to_date(seat)
        if not seat.person:
            return self
        profile = replace(self.profile_of(seat), **changes)
        return replace(self, players=self.players | {seat.person: profile})

    def days_at(self, setup: Setup) -> dict[int, Days]:
        """By seat, for each person at this table."""
        return {
            index: self.profile_of(setup.seats[index], number).days.get(setup.game, Days())
            for index, number in _numbers_at(setup).items()
        }

    def having_tried(self, setup: Setup) -> "Family":
        """The game of the day, which these people are beginning."""
        players, days = dict(self.players), self.days_at(setup)
        for index, number in _numbers_at(setup).items():
            seat = self.seat_up_to_date(setup.seats[index])
            profile, tried = self.profile_of(seat, number), replace(days[index], tried=setup.day)
            players[_id_of(seat, number)] = replace(
                profile, days=profile.days | {setup.game: tried}
            )
        return replace(self, players=players)

    def seated_at(self, setup: Setup) -> "Family":
        """Whoever has stepped out still belongs to the table."""
        seats = tuple(self._for_keeping(seat.kept_for or seat) for seat in setup.seats)
        people = [seat for seat in seats if not seat.bot]
        family = (
            replace(self, last_table=Setup(setup.game, seats, setup.rules, setup.first))
            if people
            else self
        )
        for seat in people:
            family = family.changed(seat, language=seat.language, little=seat.little)
        return family

    def renamed(self, person: str, name: str) -> "Family":
        """Raises a Problem."""
        if person not in self.players:
            raise Problem("profile-is-gone")
        found, is_sure = self.find(name)
        if is_sure and found != [person]:
            raise Problem("name-taken", name=name)
        family = self.changed(Seat(person=person), name=name)
        return replace(family, last_table=self.last_table and family.up_to_date(self.last_table))

    def without(self, person: str) -> "Family":
        table = self.last_table and self.up_to_date(self.last_table)
        if table and any(seat.person == person for seat in table.seats):
            others = tuple(seat for seat in table.seats if seat.person != person)
            has_people = any(not seat.bot for seat in others)
            table = replace(table, seats=others, first=0) if has_people else None
        return replace(
            self,
            players={other: known for other, known in self.players.items() if other != person},
            before_last_game={p: old for p, old in self.before_last_game.items() if p != person},
            forgotten=tuple(dict.fromkeys((*self.forgotten, person))),
            last_table=table,
        )

    def _for_keeping(self, seat: Seat) -> Seat:
        seat = self.seat_up_to_date(seat)
        if not seat.language_is_a_guess:
            return seat
        return replace(seat, language=self.profile_of(seat).language, language_is_a_guess=False)


def _id_of(seat: Seat, number: int) -> str:
    return seat.person if seat.name else f"seat:{number}"


def _numbers_at(setup: Setup) -> dict[int, int]:
    """By seat, the number under which each person would be known without a name."""
    people = setup.humans
    return {index: index + 1 if len(people) > 1 else 0 for index in people}
