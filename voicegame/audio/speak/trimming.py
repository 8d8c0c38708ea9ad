"""What both synthesisers need done to their text and to their sound."""

import re

import numpy as np
from numpy.typing import NDArray

QUIET = 0.004
# SAPI reads <…> as commands, macOS and Piper [[…]], and espeak \x01.
MARKUP = re.compile(r"[<>\[\]\x00-\x1f]")


def without_markup(text: str) -> str:
    return MARKUP.sub(" ", text)


def without_silence(samples: NDArray[np.float32]) -> NDArray[np.float32]:
    loud = np.flatnonzero(np.abs(samples) > QUIET)
    return samples[loud[0] : loud[-1] + 1] if loud.size else samples[:0]
