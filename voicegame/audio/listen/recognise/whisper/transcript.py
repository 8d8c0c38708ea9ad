"""What the second model wrote down."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Transcript:
    text: str
    confidence: float  # the mean log probability of its tokens
    beginnings: dict[str, float]  # the likeliest first tokens, with their probabilities
