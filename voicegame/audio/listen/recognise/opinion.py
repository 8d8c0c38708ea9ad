"""What every recogniser gives, and what it is given."""

from dataclasses import dataclass
from typing import Protocol

from voicegame.audio.listen.segment.utterance import Utterance
from voicegame.language.locales import Locale
from voicegame.understanding.open_question import OpenQuestion

EXAMPLES = "examples"


@dataclass(frozen=True)
class Opinion:
    """Scores are on the recogniser's own scale, and only their differences mean anything."""

    source: str  # the recogniser's name, as in the weights
    scores: dict[str, float]  # of the answers that may have been said, the best first
    baseline: float  # the score of the best account that need not be an answer
    transcript: str = ""  # that account, if it is one in words
    no_speech: float = 0.0  # the probability of a bark, a cough or the like


class Recogniser(Protocol):
    def opinion(self, utterance: Utterance, question: OpenQuestion, locale: Locale) -> Opinion: ...
