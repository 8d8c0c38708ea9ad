"""Spells an open transcript as the grammar would, where the two heard nearly the same word.

A recogniser that knows every word writes "I want for" and "role". The grammar knows which spellings
the game uses, but bends other words out of shape, so only its close matches are taken.
"""

import re
from difflib import SequenceMatcher

from voicegame.language.spelling import plain_words

WORD = re.compile(r"[\w']+")
ALIKE_FROM = 0.5  # the share of letters in common, as between "high" and "hive"


def respelt(transcript: str, guess: str) -> str:
    """The transcript keeps its punctuation, and every word with no like in the same place."""
    written = WORD.findall(transcript)
    words, guessed = [" ".join(plain_words(word)) for word in written], guess.split()
    for change, start, end, first, last in SequenceMatcher(None, words, guessed).get_opcodes():
        others = guessed[first:last]
        for place in range(start, end) if change == "replace" else ():
            likeness = [SequenceMatcher(None, words[place], other).ratio() for other in others]
            if others and max(likeness) >= ALIKE_FROM:
                nearest = likeness.index(max(likeness))
                written[place], others = others[nearest], others[nearest + 1 :]
    following = iter(written)
    return WORD.sub(lambda _: next(following), transcript)
