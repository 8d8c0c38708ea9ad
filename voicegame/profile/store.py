"""What the dialogue may ask of the stored files. Routine writes go through its Reply instead."""

from typing import Protocol

from voicegame.profile.saved_game import SavedGame
from voicegame.profile.statistics import Statistics


class Store(Protocol):
    def new_id(self) -> str: ...

    def games(self) -> list[SavedGame]:
        """The latest first, less any that another running copy has open."""

    def statistics(self) -> Statistics: ...

    def take(self, save_id: str) -> SavedGame:
        """Open a game for play, or raise a Problem."""

    def save_now(self, game: SavedGame) -> bool:
        """Write this game and whatever the disk refused before. Whether the game is now safe."""

    def delete(self, save_id: str) -> None:
        """Remove a game, or raise a Problem."""
