"""Recordings as SpeechRecognition sources."""

from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import speech_recognition as sr

from voicegame.audio.listen.capture.sources import Downmix, clipped
from voicegame.core.messages import Problem
from voicegame.system.textfile import reason_of

LONGEST_RECORDING_HOURS = 6
SAMPLE_RATES = range(4_000, 384_001)
UNKNOWN_LENGTH = 2**63 - 1  # libsndfile's count of frames for a FLAC that was written to a pipe
LONGEST_HEADER = 4096  # bytes


def recording(path: Path) -> sr.AudioSource:
    try:
        size = path.stat().st_size
        with path.open("rb") as file:
            is_whole_wav = file.read(8) == b"RIFF" + ((size - 8) % 2**32).to_bytes(4, "little")
            file.seek(0)
            info = soundfile.info(file)
    except OSError as error:
        raise Problem("file-unreadable", path=str(path), reason=reason_of(error)) from error
    except soundfile.SoundFileError as error:
        raise Problem("not-a-recording", path=str(path)) from error
    if info.samplerate not in SAMPLE_RATES or (not info.frames and size > LONGEST_HEADER):
        raise Problem("not-a-recording", path=str(path))
    if info.frames != UNKNOWN_LENGTH:
        _check_length(path, info.duration)
    # AudioFile clips loud stereo, knows no float WAV, and holds a whole FLAC in memory.
    plain = info.format == "WAV" and info.subtype.startswith("PCM") and info.channels == 1
    return sr.AudioFile(str(path)) if plain and is_whole_wav else _DecodedFile(path)


def _check_length(path: Path, seconds: float) -> None:
    if seconds > LONGEST_RECORDING_HOURS * 3600:
        raise Problem("recording-too-long", path=str(path), hours=LONGEST_RECORDING_HOURS)


class _ReadOnce(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """soundfile seeks after each read, which fails where the length is unknown."""
        return False


class _DecodedFile(sr.AudioSource):  # type: ignore[misc]
    SAMPLE_WIDTH = 2
    CHUNK = 4096

    def __init__(self, path: Path) -> None:
        self._path = path
        self._downmix = Downmix()
        self._frames_read = 0
        self.stream = self

    def __enter__(self) -> "_DecodedFile":
        self._file = _ReadOnce(self._path)
        self.SAMPLE_RATE = self._file.samplerate
        return self

    def __exit__(self, *_: Any) -> None:
        self._file.close()

    def read(self, frames: int) -> bytes:
        try:
            channels = self._file.read(frames, dtype="float32", always_2d=True)
        except soundfile.SoundFileError as error:
            raise Problem("not-a-recording", path=str(self._path)) from error
        self._frames_read += len(channels)
        _check_length(self._path, self._frames_read / self.SAMPLE_RATE)
        return clipped(self._downmix.mono(np.nan_to_num(channels).clip(-1, 1)) * 32768).tobytes()
