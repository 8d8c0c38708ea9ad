"""The guests of shared games, as they are stored, so that a resumed game takes them back."""

from msgspec import Struct

GAMES_KEPT = 20


class Claim(Struct, frozen=True):
    """A seat is known by its person's id, and a nameless one by its place."""

    person: str
    seat: int


class StoredGuest(Struct, frozen=True):
    token_hash: str
    language: str
    detail: str
    claim: Claim | None = None
    is_watching: bool = False


class GuestBook(Struct, frozen=True):
    games: dict[str, list[StoredGuest]] = {}  # by the id of the save, the latest last

    def with_guests(self, save_id: str, guests: list[StoredGuest]) -> "GuestBook":
        others = [game for game in self.games.items() if game[0] != save_id]
        return GuestBook(dict([*others, (save_id, guests)][-GAMES_KEPT:]))

    def without(self, *, person: str = "", token_hash: str = "") -> "GuestBook":
        """Ends, in every game, the right of this person's phones or this phone to come back."""

        def stays(guest: StoredGuest) -> bool:
            is_the_persons = bool(person and guest.claim and guest.claim.person == person)
            return not is_the_persons and guest.token_hash != token_hash

        return GuestBook({game: list(filter(stays, own)) for game, own in self.games.items()})
