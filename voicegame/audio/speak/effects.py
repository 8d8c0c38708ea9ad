"""Renders sound effects from their recipes. They decorate: every fact is also told in words."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from voicegame.core.sounds import Knock, Sound, Tone

RATE = 22_050
PEAK = 0.5
EDGE_SECONDS = 0.01  # a tone fades in and out, or it would click
KNOCK_DECAY_SAMPLES = 90


@cache
def effect(sound: Sound) -> NDArray[np.float32]:
    noise = np.random.default_rng(0)
    wave = np.concatenate(
        [_tone(part) if isinstance(part, Tone) else _knock(part, noise) for part in sound.parts]
    )
    scaled: NDArray[np.float32] = (wave * PEAK / np.abs(wave).max()).astype(np.float32)
    return scaled


def _tone(tone: Tone) -> NDArray[np.float64]:
    count = int(RATE * tone.seconds)
    steps = np.arange(count)
    phase = 2 * np.pi * np.cumsum(np.geomspace(tone.pitch, tone.pitch * tone.glide, count)) / RATE
    wave = np.sum([np.sin(n * phase) / n for n in range(1, tone.overtones + 1)], axis=0)
    edges = np.minimum(1, np.minimum(steps, steps[::-1]) / (EDGE_SECONDS * RATE))
    wavering = 1 + 0.8 * np.cos(2 * np.pi * tone.wavers * steps / RATE)
    shaped: NDArray[np.float64] = wave * edges * wavering * np.exp(-tone.decay * steps / count)
    return shaped


def _knock(knock: Knock, noise: np.random.Generator) -> NDArray[np.float64]:
    count = int(RATE * knock.seconds)
    return noise.normal(size=count) * np.exp(-np.arange(count) / KNOCK_DECAY_SAMPLES)
