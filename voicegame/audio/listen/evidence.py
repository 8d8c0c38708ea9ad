"""All that is known about one stretch of speech, for the judge to weigh."""

from dataclasses import dataclass

from voicegame.audio.listen.recognise.whisper.transcript import Transcript


@dataclass(frozen=True)
class Guess:
    text: str
    score: float  # a log likelihood; only differences mean anything


@dataclass(frozen=True, kw_only=True)
class Evidence:
    guesses: tuple[Guess, ...]  # Vosk's, within the grammar; the best first
    dictated: Guess  # Vosk's, with its whole vocabulary
    seconds: float  # of speech
    prominence: float  # decibels from the sound before it up to its loudest frame
    is_noisy: bool
    is_narrow_band: bool
    is_clipped: bool
    second: Transcript | None = None
