"""Recordings as SpeechRecognition sources, and any source as blocks that the listener takes."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
import soxr
import speech_recognition as sr
from numpy.typing import NDArray

from voicegame.audio.process.wire import SAMPLE_RATE
from voicegame.textfile import reason_of
from voicegame.words import Problem

BLOCK = SAMPLE_RATE // 50
OFFSET_FOLLOWS = 0.05  # of the way to each block's mean
LONGEST_RECORDING_HOURS = 6
SAMPLE_RATES = range(4_000, 384_001)
Samples: TypeAlias = NDArray[np.int16]


def clipped(sound: NDArray[Any]) -> Samples:
    """Sound that is too loud for 16 bits would otherwise wrap round."""
    return sound.clip(-32768, 32767).astype(np.int16)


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


def recording(path: Path) -> sr.AudioSource:
    import soundfile

    try:
        with path.open("rb") as file:
            info = soundfile.info(file)
    except OSError as error:
        raise Problem("file-unreadable", path=str(path), reason=reason_of(error)) from error
    except soundfile.SoundFileError as error:
        raise Problem("not-a-recording", path=str(path)) from error
    if info.samplerate not in SAMPLE_RATES:
        raise Problem("not-a-recording", path=str(path))
    if info.duration > LONGEST_RECORDING_HOURS * 3600:
        raise Problem("recording-too-long", path=str(path), hours=LONGEST_RECORDING_HOURS)
    # AudioFile clips loud stereo, knows no float WAV, and holds a whole FLAC in memory.
    plain = info.format == "WAV" and info.subtype.startswith("PCM") and info.channels == 1
    return sr.AudioFile(str(path)) if plain else _DecodedFile(path)


class _DecodedFile(sr.AudioSource):  # type: ignore[misc]
    SAMPLE_WIDTH = 2
    CHUNK = 4096

    def __init__(self, path: Path) -> None:
        self._path = path
        self.stream = self

    def __enter__(self) -> "_DecodedFile":
        import soundfile

        self._file = soundfile.SoundFile(self._path)
        self.SAMPLE_RATE = self._file.samplerate
        return self

    def __exit__(self, *_: Any) -> None:
        self._file.close()

    def read(self, frames: int) -> bytes:
        import soundfile

        try:
            mono = self._file.read(frames, dtype="float32", always_2d=True).mean(axis=1)
        except soundfile.SoundFileError as error:
            raise Problem("not-a-recording", path=str(self._path)) from error
        return clipped(np.nan_to_num(mono) * 32768).tobytes()
