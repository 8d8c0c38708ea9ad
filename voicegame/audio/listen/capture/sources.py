"""Any SpeechRecognition source, as the blocks that the listener takes."""

from collections.abc import Iterable, Iterator
from typing import Any, TypeAlias

import numpy as np
import soxr
import speech_recognition as sr
from numpy.typing import NDArray

from voicegame.audio.process.wire import SAMPLE_RATE

BLOCK = SAMPLE_RATE // 50
OFFSET_FOLLOWS = 0.05  # of the way to each block's mean
OPPOSED_BELOW = -0.5  # the correlation of a channel that is wired the wrong way round
Samples: TypeAlias = NDArray[np.int16]


def level_of(frame: Samples) -> float:
    samples = frame.astype(np.float32)
    return float(np.sqrt(np.dot(samples, samples) / len(samples)))


def clipped(sound: NDArray[Any]) -> Samples:
    """Sound that is too loud for 16 bits would otherwise wrap round."""
    return sound.clip(-32768, 32767).astype(np.int16)


class Downmix:
    """The mean of the channels. One that is inverted would cancel the first, so it is turned."""

    def __init__(self) -> None:
        self._products: Any = 0.0  # of each two channels, summed over all the sound so far

    def mono(self, channels: NDArray[np.float32]) -> NDArray[np.float32]:
        self._products = self._products + channels.T.astype(np.float64) @ channels
        powers = self._products.diagonal()
        is_opposed = self._products[0] < OPPOSED_BELOW * np.sqrt(powers[0] * powers)
        return np.asarray(np.where(is_opposed, -channels, channels).mean(axis=1), np.float32)


def blocks(source: sr.AudioSource) -> Iterator[Samples]:
    """16 kHz mono in blocks of 20 ms, from an open source. Vosk refuses lower rates."""
    return without_offset(_resampled(source))


def without_offset(sound: Iterable[Samples]) -> Iterator[Samples]:
    """Some microphones add a constant, which would pass for loudness."""
    offset = None
    for block in sound:
        mean = float(block.mean())
        offset = mean if offset is None else offset + OFFSET_FOLLOWS * (mean - offset)
        yield clipped(block.astype(np.int32) - round(offset)) if block.any() else block


def _resampled(source: sr.AudioSource) -> Iterator[Samples]:
    resampler = soxr.ResampleStream(source.SAMPLE_RATE, SAMPLE_RATE, 1, quality="MQ")
    waiting: Samples = np.zeros(0, np.int16)
    data = b"?"
    while data:
        data = source.stream.read(source.CHUNK)
        data = data[: len(data) - len(data) % source.SAMPLE_WIDTH]  # a file can end in mid-sample
        audio = sr.AudioData(data, source.SAMPLE_RATE, source.SAMPLE_WIDTH)
        samples = np.frombuffer(audio.get_raw_data(convert_width=2), np.int16)
        if source.SAMPLE_RATE != SAMPLE_RATE:
            resampled = resampler.resample_chunk(samples.astype(np.float32), last=not data)
            samples = clipped(resampled)
        waiting = np.concatenate((waiting, samples))
        if not data:
            waiting = np.pad(waiting, (0, -len(waiting) % BLOCK), "edge")
        while len(waiting) >= BLOCK:
            yield waiting[:BLOCK]
            waiting = waiting[BLOCK:]
