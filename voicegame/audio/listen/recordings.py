"""A recording, streamed through the listener as a microphone's sound would be."""

from collections.abc import Iterable
from itertools import chain, repeat
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from voicegame.audio.listen.capture.sound_files import recording
from voicegame.audio.listen.capture.sources import BLOCK, Samples, blocks
from voicegame.audio.listen.decide.reporting import Report
from voicegame.audio.listen.listener import Listener
from voicegame.audio.listen.recognise.by_vosk import Recogniser
from voicegame.audio.process.wire import SAMPLE_RATE
from voicegame.understanding.open_question import OpenQuestion

if TYPE_CHECKING:
    from voicegame.audio.listen.recognise.whisper.whisper import Whisper

SILENCE_AFTER_SECONDS = 2  # longer than the listener ever waits


def hear_recording(
    path: Path, recogniser: Recogniser, question: OpenQuestion, second: "Whisper | None" = None
) -> list[Report]:
    with recording(path) as source:
        return hear_blocks(blocks(source), recogniser, question, second)


def hear_blocks(
    sound: Iterable[Samples],
    recogniser: Recogniser,
    question: OpenQuestion,
    second: "Whisper | None" = None,
) -> list[Report]:
    listener = Listener()
    listener.recognisers[question.language] = recogniser
    listener.question, listener.second = question, second
    silence = repeat(np.zeros(BLOCK, np.int16), SILENCE_AFTER_SECONDS * SAMPLE_RATE // BLOCK)
    return [report for block in chain(sound, silence) for report in listener.feed(block)]
