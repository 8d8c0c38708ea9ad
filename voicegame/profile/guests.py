"""The guests of a shared game, as they are stored, so that a resumed game takes them back."""

from typing import Protocol

from msgspec import Struct


class Claim(Struct, frozen=True):
    """A seat is known by its player's name, and a nameless one by its place."""

    name: str
    seat: int


class StoredGuest(Struct, frozen=True):
    token_hash: str
    language: str
    detail: str
    claim: Claim | None = None
    is_watching: bool = False


class GuestStore(Protocol):
    def guests_of(self, save_id: str) -> list[StoredGuest]: ...

    def keep(self, save_id: str, guests: list[StoredGuest]) -> None: ...
