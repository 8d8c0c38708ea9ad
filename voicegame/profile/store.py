"""What the dialogue may ask of the stored files. Routine writes go through its Reply instead."""

from collections.abc import Callable
from typing import Protocol

from voicegame.core.messages import Msg
from voicegame.profile.family import Family
from voicegame.profile.guests import GuestBook
from voicegame.profile.saved_game import SavedGame
from voicegame.profile.taught import Taught
from voicegame.table.seats import Seat


class Store(Protocol):
    def new_id(self) -> str: ...

    def games(self) -> list[SavedGame]:
        """The latest first, less any that another running copy has open."""

    def family(self) -> Family:
        """As it was when last read or changed, so asking costs nothing."""

    def why_family_is_unknown(self) -> Msg | None:
        """If its file could not be read, so that `family` holds only this launch's people."""

    def flush(self) -> bool:
        """Try again whatever is pending. Whether the profiles are now stored."""

    def change_family(self, change: Callable[[Family], Family]) -> None:
        """In passing. What the disk refuses stays pending, and the player is warned once."""

    def rename(self, person: str, name: str) -> bool:
        """Whether it is stored, and not only pending. Raises a Problem if it cannot be done."""

    def forget(self, person: str) -> bool:
        """The same. It reaches the saves, the guests and the voice too."""

    def voice(self, who: Seat) -> Taught:
        """Read once, so asking again costs nothing."""

    def change_voice(self, who: Seat, change: Callable[[Taught], Taught]) -> None:
        """It makes the profile if need be. Raises a Problem if it is not stored."""

    def forget_voice(self, person: str) -> bool:
        """Whether it is deleted, and not only pending."""

    def guests(self) -> GuestBook: ...

    def change_guests(self, change: Callable[[GuestBook], GuestBook]) -> None: ...

    def take(self, save_id: str) -> SavedGame:
        """Open a game for play, or raise a Problem."""

    def save_now(self, game: SavedGame) -> bool:
        """Write this game and whatever the disk refused before. Whether the game is now safe."""

    def delete(self, save_id: str) -> None:
        """Remove a game, or raise a Problem."""
