"""A recording, streamed through the listener as a microphone's sound would be."""

from collections.abc import Iterable
from itertools import chain, repeat
from pathlib import Path

import numpy as np

from voicegame.audio.listen.listener import Listener
from voicegame.audio.listen.recogniser import Recogniser
from voicegame.audio.listen.sources import BLOCK, Samples, blocks, recording
from voicegame.audio.process.wire import SAMPLE_RATE, Heard, Woken
from voicegame.understanding.open_question import OpenQuestion

SILENCE_AFTER_SECONDS = 2  # longer than the listener ever waits


def hear_recording(
    path: Path, recogniser: Recogniser, question: OpenQuestion
) -> list[Heard | Woken]:
    with recording(path) as source:
        return hear_blocks(blocks(source), recogniser, question)


def hear_blocks(
    sound: Iterable[Samples], recogniser: Recogniser, question: OpenQuestion
) -> list[Heard | Woken]:
    listener = Listener()
    listener.recognisers[question.language] = recogniser
    listener.question = question
    silence = repeat(np.zeros(BLOCK, np.int16), SILENCE_AFTER_SECONDS * SAMPLE_RATE // BLOCK)
    return [heard for block in chain(sound, silence) for heard in listener.feed(block)]
