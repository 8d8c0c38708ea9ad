"""The seats that come of what a sentence says about people."""

import dataclasses
from collections.abc import Sequence

from msgspec.structs import replace

from voicegame.core.commands import Party, Person, Presence
from voicegame.core.messages import msg
from voicegame.games.talk import Refusal
from voicegame.language.names import who_is_meant
from voicegame.table.seats import Seat, clean_name


def seats_for(people: Sequence[Person], before: Sequence[Seat]) -> tuple[Seat, ...]:
    """For a list of everyone. Whoever was seated before keeps their language and help."""
    known = {seat.name.lower(): seat for seat in before if seat.name and not seat.bot}
    return tuple(_with(known.get(person.name.lower(), Seat()), person) for person in people)


def amended(before: Sequence[Seat], people: Sequence[Person]) -> tuple[Seat, ...]:
    """A new name is that of a nameless player, unless its bearer is said to join."""
    seats: list[Seat | None] = list(before)
    for person in sorted(people, key=lambda person: person.presence is not Presence.GONE):
        place, nameless = _place_of(person, before), _nameless(seats)
        if person.presence is Presence.GONE:
            if place is not None:
                seats[place] = None
            elif not any(other.presence is Presence.HERE for other in people):
                raise Refusal(msg("not-at-the-table", name=person.name))
        elif place is None and person.presence is Presence.HERE and None in seats:
            seats[seats.index(None)] = _with(Seat(), person)  # "Kofi instead of Tom"
        elif place is None and (person.presence is Presence.JOINS or nameless is None):
            seats.append(_with(Seat(), person))
        elif (place := nameless if place is None else place) is not None and (seat := seats[place]):
            if seat.bot:
                raise Refusal(msg("that-is-a-bot", name=seat.name))
            is_another = (
                seat.name and person.name and not who_is_meant(person.name, [seat.name]).places
            )
            seats[place] = _with(Seat() if is_another else seat, person)
    return tuple(sorted(filter(None, seats), key=lambda seat: bool(seat.bot)))


def as_further_people(party: Party) -> Party:
    """In an answer to "Who else?" each new person joins, unless it lists everyone afresh."""
    new = [p for p in party.people if p.presence is Presence.HERE and not (p.is_me or p.seat)]
    if party.is_whole and len(new) < len(party.people):
        return party
    people = tuple(p._replace(presence=Presence.JOINS) if p in new else p for p in party.people)
    return dataclasses.replace(party, people=people, is_whole=False)


def _place_of(person: Person, seats: Sequence[Seat]) -> int | None:
    if named := who_is_meant(person.name, [seat.name for seat in seats]).places:
        return named[0]
    if person.seat and person.seat > len(seats):
        raise Refusal(msg("no-such-player", number=person.seat))
    return person.seat - 1 if person.seat else None


def _nameless(seats: Sequence[Seat | None]) -> int | None:
    """The last, since the first is most likely whoever is speaking."""
    return max((n for n, s in enumerate(seats) if s and not (s.name or s.bot)), default=None)


def _with(seat: Seat, person: Person) -> Seat:
    return replace(
        seat,
        name=seat.name or (person.name and clean_name(person.name)),
        bot=person.bot or None,
        language=person.language or seat.language,
        little=seat.little if person.little is None else person.little,
    )
