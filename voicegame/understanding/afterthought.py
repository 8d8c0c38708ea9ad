"""Whether speech still belongs to the answer before it."""

from voicegame.core.commands import Common
from voicegame.core.inputs import Spoken
from voicegame.core.meaning import Mood

# Seconds from the end of one answer to the start of the next words.
A_BREATH = 0.9
LONGER_FOR_EACH_PATIENCE = 0.8
SECOND_THOUGHTS_LAST = 5.0
PROTESTS_LAST = 20.0  # the move has to be heard first


def seconds_between(earlier: Spoken, later: Spoken) -> float:
    """Endless if the listener, and so its clock, was restarted in between."""
    gap = later.began_at - earlier.ended_at
    return gap if later.began_at >= earlier.began_at else float("inf")


def follows_in_a_breath(earlier: Spoken, later: Spoken, patience: int = 0) -> bool:
    return seconds_between(earlier, later) < A_BREATH + LONGER_FOR_EACH_PATIENCE * patience


def takes_back(earlier: Spoken, later: Spoken) -> bool:
    """As "no, four", "I said four" and "never mind" do, for some seconds."""
    meaning = later.meaning
    lasts = PROTESTS_LAST if meaning.mood is Mood.PROTEST else SECOND_THOUGHTS_LAST
    is_sorry = meaning.is_a_correction or meaning.first.verb is Common.NEVER_MIND
    return is_sorry and seconds_between(earlier, later) < lasts
