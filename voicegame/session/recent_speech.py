"""What the game has said so lately that its echo may still be reported."""

from collections import deque
from dataclasses import dataclass
from math import inf

from voicegame.language.spelling import plain_words

ECHO_COMES_WITHIN = 1.5  # seconds: the longest delay of a speaker, and the devices' buffers
REPLIES_KEPT = 20  # more than can be begun during one utterance


@dataclass
class _Said:
    number: int  # as sent to the speaker
    words: str
    ended_at: float = inf


class RecentSpeech:
    def __init__(self) -> None:
        self._said: deque[_Said] = deque(maxlen=REPLIES_KEPT)

    def add(self, number: int, text: str) -> None:
        self._said.append(_Said(number, " ".join(plain_words(text))))

    def ended(self, up_to_number: int, now: float) -> None:
        for said in self._said:
            if said.number <= up_to_number:
                said.ended_at = min(said.ended_at, now)

    def could_echo(self, words: str, began_at: float) -> bool:
        """It goes by when the words began, since the listener may wait long for their end."""
        return any(
            began_at < said.ended_at + ECHO_COMES_WITHIN and f" {words} " in f" {said.words} "
            for said in self._said
        )
