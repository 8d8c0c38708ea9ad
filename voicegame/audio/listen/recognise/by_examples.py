"""A player's own examples: which of them an utterance sounds like, whatever its words."""

from math import log
from typing import TYPE_CHECKING

from voicegame.audio.listen.recognise.opinion import EXAMPLES, Opinion
from voicegame.audio.listen.segment.utterance import Utterance
from voicegame.core.voice import Example
from voicegame.language.locales import Locale
from voicegame.profile.likeness import voice_of
from voicegame.understanding.open_question import OpenQuestion

if TYPE_CHECKING:  # some computers have no ONNX Runtime
    from voicegame.audio.listen.recognise.whisper.whisper import Whisper

SCALE = 10  # makes its differences about as large as the other recognisers'


class OwnExamples:
    def __init__(self, whisper: "Whisper") -> None:
        self._whisper = whisper

    def opinion(self, utterance: Utterance, question: OpenQuestion, locale: Locale) -> Opinion:
        return compared(self._whisper.frames_of(utterance), question.examples)


def compared(frames: bytes, examples: tuple[Example, ...]) -> Opinion:
    """A score of nought is as near as the player's takes of one word are to each other."""
    voice, scores = voice_of(examples), dict[str, float]()
    for distance, words in sorted(zip(voice.distances(frames), voice.words, strict=True)):
        scores.setdefault(words, -SCALE * log((distance + 0.01) / (voice.usual_distance + 0.01)))
    return Opinion(EXAMPLES, scores, baseline=0)
