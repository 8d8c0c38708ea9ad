"""Stepping back and forth through what has happened."""

from voicegame.core.messages import Msg, msg


class History:
    def __init__(self) -> None:
        self._back = 0  # messages from the end

    def step(self, past: list[Msg], direction: int) -> Msg:
        """`past` is asked for afresh each time, so that it holds only what may be told now."""
        back = self._back - direction
        if not 1 <= back <= len(past):
            return msg("history-start" if direction < 0 else "history-end")
        self._back = back
        return past[-back]
