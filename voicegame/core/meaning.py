"""What a sentence was taken to mean."""

from dataclasses import dataclass, field
from enum import Enum

from voicegame.core.commands import Command


class Mood(Enum):
    """How the speaker stands to the commands."""

    PLAIN = ""  # do each in turn
    UNDECIDED = "undecided"  # "three or four"
    RULED_OUT = "not"  # "not Oma"
    SECOND_THOUGHT = "instead"  # "no, four": it may correct the answer before
    PROTEST = "said"  # "I said four": it does correct it


@dataclass(frozen=True)
class Meaning:
    commands: tuple[Command, ...]
    mood: Mood = Mood.PLAIN
    rejected: tuple[Command, ...] = field(default=(), compare=False)  # as in "not three, two"
    whose: int | None = field(default=None, compare=False)  # the seat in "Tom said two", from 0
    # From 0 to 1: that words like these are meant so, and are no table talk.
    certainty: float = field(default=1.0, compare=False)
    why: str = field(default="exact", compare=False)  # for the log

    def __str__(self) -> str:
        return f"{self.mood.value} {'; '.join(map(str, self.commands))}".strip()

    @property
    def first(self) -> Command:
        return self.commands[0]

    @property
    def is_exact(self) -> bool:
        """Whether the words were one of the game's own phrases."""
        return self.certainty == 1

    @property
    def is_a_correction(self) -> bool:
        return self.mood in (Mood.SECOND_THOUGHT, Mood.PROTEST)
