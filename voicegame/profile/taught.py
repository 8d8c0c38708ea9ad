"""All that one person has taught the game of their voice."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from voicegame.core.voice import Example

MOST_GIVEN = 6  # examples of one word
MOST_FROM_PLAY = 4


class Taught(Struct, frozen=True):
    given: tuple[Example, ...] = ()  # in a lesson or as recordings; play never displaces these
    from_play: tuple[Example, ...] = ()
    keeps_learning: bool = False  # the person has agreed to that

    def examples(self, language: str) -> tuple[Example, ...]:
        return tuple(each for each in (*self.given, *self.from_play) if each.language == language)

    def with_recordings(self, takes: Sequence[Example]) -> "Taught":
        return replace(self, given=_latest((*self.given, *takes), MOST_GIVEN))

    def after_lesson(self, takes: Sequence[Example]) -> "Taught":
        """Its words start afresh, since they may have new sounds. Consent is asked for anew."""
        words = set(map(_word, takes))
        return Taught(
            (*(each for each in self.given if _word(each) not in words), *takes),
            tuple(each for each in self.from_play if _word(each) not in words),
        )

    def with_move(self, take: Example) -> "Taught":
        if not self.keeps_learning:
            return self
        return replace(self, from_play=_latest((*self.from_play, take), MOST_FROM_PLAY))

    def without_move(self, frames: bytes) -> "Taught":
        return replace(self, from_play=tuple(e for e in self.from_play if e.frames != frames))


def _word(example: Example) -> tuple[str, str]:
    return example.language, example.words


def _latest(examples: Sequence[Example], most: int) -> tuple[Example, ...]:
    """Of each word. A take that comes twice counts once, for what it was last said to be."""
    kept, counts = [], Counter[tuple[str, str]]()
    for example in reversed({(each.language, each.frames): each for each in examples}.values()):
        counts[_word(example)] += 1
        if counts[_word(example)] <= most:
            kept.append(example)
    return tuple(reversed(kept))
