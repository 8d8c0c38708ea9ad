"""Loading the second model for live play, where a slow machine is better off without it."""

import logging
import time
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from voicegame.audio.process.wire import SAMPLE_RATE, SecondLoaded, SecondState
from voicegame.core.messages import Problem

if TYPE_CHECKING:
    from voicegame.audio.listen.recognise.whisper.whisper import Whisper

SLOWEST_SECONDS = 0.7  # of computing, for one short word
TRIALS = 2  # the first includes warming up
log = logging.getLogger(__name__)


def load_for_play(folder: Path) -> tuple["Whisper | None", SecondLoaded]:
    try:
        from voicegame.audio.listen.recognise.whisper.whisper import Whisper

        whisper = Whisper(folder)
    except (ImportError, OSError):
        log.exception("ONNX Runtime cannot be loaded")
        return None, SecondLoaded(SecondState.NO_RUNTIME)
    except Problem:
        log.exception("The second model in %s cannot be loaded", folder)
        return None, SecondLoaded(SecondState.DAMAGED)
    seconds = min(_trial(whisper) for _ in range(TRIALS))
    log.info("The second model takes %.2f s for a word", seconds)
    if seconds > SLOWEST_SECONDS:
        return None, SecondLoaded(SecondState.TOO_SLOW)
    return whisper, SecondLoaded(SecondState.IN_USE)


def _trial(whisper: "Whisper") -> float:
    """This thread's own time, so that a machine is not judged by what else it is starting."""
    began = time.thread_time()
    whisper.transcribe(np.zeros(SAMPLE_RATE // 4, np.float32), "en")
    return time.thread_time() - began
