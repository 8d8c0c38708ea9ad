"""Synthetic speakers. What they say is cached, since Piper is slow."""

import hashlib
import subprocess
import wave
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from tests.support.speech_models import CACHE
from voicegame.audio.process.wire import SAMPLE_RATE

Sound = NDArray[np.float32]
PIPER = {
    "john": "en/en_US/john/medium/en_US-john-medium",
    "ljspeech": "en/en_US/ljspeech/medium/en_US-ljspeech-medium",
    "cori": "en/en_GB/cori/high/en_GB-cori-high",
}
SPEECH_ENDS_BELOW = 0.03  # of the loudest 10 ms


def say(voice: str, text: str) -> Sound:
    path = CACHE / "speech" / voice / f"{hashlib.sha256(text.encode()).hexdigest()[:16]}.wav"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        if voice in PIPER:
            with wave.open(str(draft), "wb") as file:
                # After two full stops, Piper begins its next sentence with the word "dot".
                ending = "" if text.endswith((".", "?", "!")) else "."
                _piper(voice).synthesize_wav(text.capitalize() + ending, file)
        else:
            subprocess.run(["flite", "-voice", voice, "-t", text, "-o", draft], check=True)
        draft.rename(path)
    return load(path)


def load(path: Path) -> Sound:
    samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
    sound: Sound = soxr.resample(samples.mean(axis=1), rate, SAMPLE_RATE)
    return sound


def speech_in(sound: Sound) -> slice:
    """Delays are counted from its end. Softer sound is still played: it holds the x of "six"."""
    step = SAMPLE_RATE // 100
    levels = np.sqrt((sound[: len(sound) // step * step].reshape(-1, step) ** 2).mean(axis=1))
    loud = np.flatnonzero(levels > SPEECH_ENDS_BELOW * levels.max())
    return slice(loud[0] * step, (loud[-1] + 1) * step)


@cache
def _piper(voice: str) -> Any:
    from huggingface_hub import hf_hub_download
    from piper import PiperVoice

    files = [
        hf_hub_download("rhasspy/piper-voices", f"{PIPER[voice]}.{kind}")
        for kind in ("onnx", "onnx.json")
    ]
    return PiperVoice.load(*files)
