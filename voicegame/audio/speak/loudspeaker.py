"""One output stream that stays open, so that sound starts and stops within a block."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial

import numpy as np
import sounddevice
import soxr
from numpy.typing import NDArray

from voicegame.audio.devices import Wish, open_stream
from voicegame.audio.process.wire import SAMPLE_RATE, Duck, Finished, Packet, Played

Sound = NDArray[np.float32]
FORMATS = ((48_000, 2), (44_100, 2), (48_000, 1), (44_100, 1))
LATENCY_SECONDS = 0.04  # more would delay the silence after a key
DUCKED_GAIN = 0.12


def _gain_for(duck: Duck) -> float:
    if duck.held:
        return 0.0
    return DUCKED_GAIN if duck.lowered else 1.0


class Loudspeaker:
    """`report` is called from the audio thread, and must not block."""

    def __init__(self, device: str, report: Callable[[Packet], None]) -> None:
        self.duck = Duck(lowered=False)
        self.blocks_played = 0
        self._report = report
        self._gain = 1.0
        self._lock = threading.Lock()
        self._queue: deque[Sound | Finished] = deque()
        self._hushed_up_to = 0
        make = partial(sounddevice.OutputStream, callback=self._fill)
        wish = Wish("output", FORMATS, LATENCY_SECONDS)
        self._stream, self.is_stand_in = open_stream(device, wish, make)
        self._rate = int(self._stream.samplerate)
        self._frames_played = 0
        self._reference: soxr.ResampleStream | None = None
        self._reference_position = 0
        self._stream.start()

    def placed(self, samples: Sound, rate: int, pan: float = 0) -> Sound:
        """Mono sound in the device's format. `pan` runs from -1, left, to 1, right."""
        sound = soxr.resample(samples, rate, self._rate) if len(samples) else samples
        gains = [min(1, 1 - pan), min(1, 1 + pan)] if self._stream.channels == 2 else [1]
        return np.outer(sound, gains).astype(np.float32)

    def add(self, number: int, speech: Sound, effects: list[Sound]) -> None:
        """Effects play in a row beneath the speech, so that they never hold up its first word."""
        beneath = np.concatenate([speech[:0], *effects])
        mix = np.zeros((max(len(speech), len(beneath)), speech.shape[1]), np.float32)
        mix[: len(speech)] += speech
        mix[: len(beneath)] += beneath
        self._queue_up(number, mix.clip(-1, 1))

    def finish(self, number: int) -> None:
        self._queue_up(number, Finished(number))

    def is_hushed(self, number: int) -> bool:
        return number <= self._hushed_up_to

    def hush(self, up_to: int) -> None:
        with self._lock:
            self._hushed_up_to = up_to
            self._queue.clear()

    def _queue_up(self, number: int, item: Sound | Finished) -> None:
        with self._lock:
            if not self.is_hushed(number):
                self._queue.append(item)

    def _fill(self, block: Sound, frames: int, *_: object) -> None:
        """The device's callback: the next block of queued sound, at the gain that `duck` asks.

        A change of gain is spread over the block, or it would click. So speech that is held
        fades out through one more block, and only then stops leaving the queue.
        """
        block.fill(0)
        duck = self.duck
        with self._lock:
            paused = duck.held and self._gain == 0 and len(self._queue) > 0
            filled = 0 if paused else self._take_queued(block, frames)
        before, self._gain = self._gain, _gain_for(duck)
        if filled:
            block *= np.linspace(before, self._gain, frames, dtype=np.float32)[:, None]
        self._send_reference(block, sounding=filled > 0 or paused)
        self._frames_played += frames
        self.blocks_played += 1

    def _take_queued(self, block: Sound, frames: int) -> int:
        """Move sound from the queue into `block`, and return how many frames there were."""
        filled = 0
        while self._queue and filled < frames:
            item = self._queue.popleft()
            if isinstance(item, Finished):
                self._report(item)
                continue
            now, later = item[: frames - filled], item[frames - filled :]
            block[filled : filled + len(now)] = now
            filled += len(now)
            if len(later):
                self._queue.appendleft(later)
        return filled

    def _send_reference(self, block: Sound, *, sounding: bool) -> None:
        """Report what is played, in the listener's format, for its echo canceller.

        Silence is not sent. Each stretch of sound has its own resampler, which the first silent
        block flushes, and its position counts from the opening of the device.
        """
        if self._reference is None:
            if not sounding:
                return
            self._reference = soxr.ResampleStream(self._rate, SAMPLE_RATE, 1, quality="LQ")
            self._reference_position = self._frames_played * SAMPLE_RATE // self._rate
        samples = self._reference.resample_chunk(block.mean(axis=1), last=not sounding)
        pcm = (samples.clip(-1, 1) * 32767).astype(np.int16)
        self._report(Played(self._reference_position, pcm.tobytes(), last=not sounding))
        self._reference_position += len(pcm)
        if not sounding:
            self._reference = None
