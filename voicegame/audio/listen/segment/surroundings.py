"""The last few seconds of the room, against which a nearer voice stands out."""

from collections import deque
from dataclasses import dataclass

import numpy as np

from voicegame.audio.listen.segment.speech_gate import FRAME_SECONDS

REMEMBERED = round(3.5 / FRAME_SECONDS)  # frames
TOO_RECENT = 8  # frames, which may already belong to the voice in question
FEWEST = 20  # with less, a recording that starts on a word would be its own background
TALK_FROM = 0.8  # seconds of speech among them
LULL = round(0.5 / FRAME_SECONDS)  # frames without speech, after which the talk has paused
SOFT_START = 4  # frames after a lull, of a word that is only now growing loud


@dataclass(frozen=True)
class Background:
    level: float = 1.0  # that nine frames in ten stay below
    is_talk: bool = False
    latest: float = 1.0  # the same as `level`, but for a lull: then that of the lull


class Surroundings:
    def __init__(self) -> None:
        self._frames: deque[tuple[float, bool]] = deque(maxlen=REMEMBERED)

    def add(self, level: float, *, is_speech: bool) -> None:
        self._frames.append((level, is_speech))

    def forget(self, seconds: float) -> None:
        """An answer to the game is no background for the next one."""
        for _ in range(min(round(seconds / FRAME_SECONDS), len(self._frames))):
            self._frames.pop()

    def background(self) -> Background:
        frames = list(self._frames)[:-TOO_RECENT]
        if len(frames) < FEWEST:
            return Background()
        levels = [level for level, _ in frames]
        talked = FRAME_SECONDS * sum(is_speech for _, is_speech in frames)
        is_talk = talked >= min(TALK_FROM, FRAME_SECONDS * len(frames) / 2)
        quiet = [level for level, is_speech in frames[-LULL - SOFT_START :] if not is_speech]
        latest = _usual(quiet if talked and len(quiet) >= LULL else levels)
        return Background(_usual(levels), is_talk, latest)


def _usual(levels: list[float]) -> float:
    return max(float(np.percentile(levels, 90)), 1)
