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
from voicegame.audio.process.wire import SAMPLE_RATE, Heard
from voicegame.language.expectation import RESCUE, Scope
from voicegame.language.locales import Locale, Locales
from voicegame.understanding.open_question import OpenQuestion

if TYPE_CHECKING:
    from voicegame.audio.listen.recognise.by_vosk import Vosk
    from voicegame.audio.listen.recognise.whisper.whisper import Whisper

SILENCE_AFTER_SECONDS = 2  # longer than the listener ever waits


def listener_for(
    question: OpenQuestion, locale: Locale, vosk: "Vosk | None", whisper: "Whisper | None"
) -> Listener:
    listener = Listener()
    listener.add_language(locale, vosk)
    listener.question, listener.whisper = question, whisper
    return listener


def hear_recording(path: Path, listener: Listener) -> list[Report]:
    with recording(path) as source:
        return hear_blocks(blocks(source), listener)


def hear_blocks(sound: Iterable[Samples], listener: Listener) -> list[Report]:
    silence = repeat(np.zeros(BLOCK, np.int16), SILENCE_AFTER_SECONDS * SAMPLE_RATE // BLOCK)
    return [report for block in chain(sound, silence) for report in listener.feed(block)]


def frames_in_recording(path: Path, whisper: "Whisper") -> bytes:
    """Of its longest good take, or empty if it has none. They are the same in every language."""
    english = Locales().english
    lesson = OpenQuestion(english.tag, Scope((RESCUE,)), is_a_lesson=True)
    reports = hear_recording(path, listener_for(lesson, english, None, whisper))
    takes = (report.speech.frames for report in reports if isinstance(report, Heard))
    return max(takes, key=len, default=b"")
