"""What the game has said so lately that its echo may still be reported."""

from dataclasses import dataclass
from math import inf

from voicegame.language.spelling import plain_words

ECHO_IS_REPORTED_WITHIN = 2.5  # seconds: the longest delay of a speaker, and the listener's wait


@dataclass
class _Said:
    number: int  # as sent to the speaker
    words: str
    kept_until: float = inf


class RecentSpeech:
    def __init__(self) -> None:
        self._said: list[_Said] = []

    def add(self, number: int, text: str) -> None:
        self._said.append(_Said(number, " ".join(plain_words(text))))

    def ended(self, up_to_number: int, now: float) -> None:
        self._said = [said for said in self._said if now < said.kept_until]
        for said in self._said:
            if said.number <= up_to_number:
                said.kept_until = min(said.kept_until, now + ECHO_IS_REPORTED_WITHIN)

    def holds(self, words: str, now: float) -> bool:
        return any(now < s.kept_until and f" {words} " in f" {s.words} " for s in self._said)
