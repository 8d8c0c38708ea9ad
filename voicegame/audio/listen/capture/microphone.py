"""sounddevice behind SpeechRecognition's AudioSource, whose own Microphone needs PyAudio."""

from contextlib import suppress
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any

import numpy as np
import sounddevice
import speech_recognition as sr

from voicegame.audio.devices import Wish, open_stream
from voicegame.audio.listen.capture.sources import Downmix, clipped
from voicegame.audio.process.wire import SAMPLE_RATE

FORMATS = ((SAMPLE_RATE, 1), (48_000, 1), (48_000, 2), (44_100, 1), (44_100, 2))
LATENCY_SECONDS = 0.08  # the size of the buffer; each block is still delivered as it fills
STALL_SECONDS, STEP_SECONDS = 1.5, 0.1


class Microphone(sr.AudioSource):  # type: ignore[misc]
    """The stream ends when the device stops delivering samples."""

    SAMPLE_WIDTH = 2

    def __init__(self, device: str = "") -> None:
        self._device = device
        self._captured: SimpleQueue[bytes] = SimpleQueue()
        self._downmix = Downmix()
        self.stream = self

    def __enter__(self) -> "Microphone":
        make = partial(
            sounddevice.RawInputStream,
            dtype="int16",
            callback=lambda data, *_: self._captured.put(bytes(data)),
        )
        wish = Wish("input", FORMATS, LATENCY_SECONDS)
        self._input, self.is_stand_in = open_stream(self._device, wish, make)
        self.SAMPLE_RATE, self.CHUNK = int(self._input.samplerate), self._input.blocksize
        self._input.start()
        return self

    def __exit__(self, *_: Any) -> None:
        self._input.close()

    @property
    def backlog(self) -> int:
        """Blocks that are captured and not yet read."""
        return self._captured.qsize()

    def read(self, frames: int) -> bytes:
        data = self._next_block()
        if self._input.channels == 1 or not data:
            return data
        channels = np.frombuffer(data, np.int16).reshape(-1, self._input.channels)
        return clipped(self._downmix.mono(channels.astype(np.float32))).tobytes()

    def _next_block(self) -> bytes:
        """Waits in steps, so that a stall of this whole process counts as only one of them.

        While a model loads, no other thread runs, and that includes the one that captures.
        """
        for _ in range(round(STALL_SECONDS / STEP_SECONDS)):
            with suppress(Empty):
                return self._captured.get(timeout=STEP_SECONDS)
        return b""
