"""Tells scraps of the game's own voice from a player who talks over it.

When a device drops a few milliseconds, the canceller lets scraps through until it has adapted, and
they can pass for words. They are much fainter than the sound that they came out of.
"""

from collections import deque
from dataclasses import replace

from msgspec import structs

from voicegame.audio.listen.capture.sources import BLOCK, Samples, level_of
from voicegame.audio.listen.decide.reporting import Report
from voicegame.audio.process.wire import SAMPLE_RATE, Heard
from voicegame.core.commands import Common
from voicegame.core.inputs import Certainty, Spoken

BLOCKS_A_SECOND = SAMPLE_RATE // BLOCK
SECONDS_KEPT = 10
SECONDS_BEFORE = 0.5  # a scrap is often the soft end of a louder word
FAINT_BELOW = 0.45  # of the level before cancelling


class ResidualEcho:
    def __init__(self) -> None:
        self._levels: deque[tuple[float, float]] = deque(maxlen=SECONDS_KEPT * BLOCKS_A_SECOND)

    def add(self, captured: Samples, cleaned: Samples) -> None:
        self._levels.append((level_of(captured), level_of(cleaned)))

    def sift(self, report: Report) -> Report | None:
        """A player can be faint beside the speaker too, so only doubtful words are dropped."""
        if not (isinstance(report, Heard) and isinstance(speech := report.speech, Spoken)):
            return report
        if not (speech.over_speech and self._was_faint(speech.seconds)):
            return report
        if speech.certainty is not Certainty.SURE:
            return None
        if len(speech.text.split()) > 1 or speech.meaning.first.verb in (Common.STOP, Common.QUIET):
            return report
        # A scrap can be one whole, clear word.
        return structs.replace(report, speech=replace(speech, certainty=Certainty.DOUBTFUL))

    def _was_faint(self, seconds: float) -> bool:
        blocks = round((seconds + SECONDS_BEFORE) * BLOCKS_A_SECOND)
        captured, cleaned = zip(*list(self._levels)[-blocks:], strict=True)
        return bool(max(cleaned) < FAINT_BELOW * max(captured))
