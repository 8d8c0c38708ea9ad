"""Short sound effects, computed here. They decorate: every fact is also told in words."""

from collections.abc import Callable
from functools import cache, partial
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

RATE = 22_050
PEAK = 0.5
Sound: TypeAlias = NDArray[np.float64]
# Each bee's own buzz: its pitch in hertz, how often it wavers, and how far it glides.
BUZZES = {
    "red": (131, 0, 1.0),
    "orange": (165, 9, 1.0),
    "yellow": (196, 0, 1.5),
    "green": (262, 22, 1.0),
    "blue": (392, 0, 0.67),
    "purple": (494, 14, 1.0),
}


def _tone(pitch: float, seconds: float, glide: float = 1, overtones: int = 1) -> Sound:
    count = int(RATE * seconds)
    phase = 2 * np.pi * np.cumsum(np.geomspace(pitch, pitch * glide, count)) / RATE
    wave: Sound = np.sum([np.sin(n * phase) / n for n in range(1, overtones + 1)], axis=0)
    fade = np.minimum(1, np.minimum(np.arange(count), np.arange(count)[::-1]) / (0.01 * RATE))
    return wave * fade


def _chimes(*pitches: float, each: float = 0.07) -> Sound:
    fading = np.exp(-2 * np.linspace(0, 1, int(RATE * each)))
    return np.concatenate([_tone(pitch, each, overtones=2) * fading for pitch in pitches])


def _wavering(sound: Sound, times_a_second: float) -> Sound:
    return sound * (1 + 0.8 * np.cos(2 * np.pi * times_a_second * np.arange(len(sound)) / RATE))


def _buzz(pitch: float, wavers: float, glide: float) -> Sound:
    return _wavering(_tone(pitch, 0.22, glide, overtones=8), wavers)


def _dice() -> Sound:
    noise = np.random.default_rng(0)
    lengths = (int(RATE * seconds) for seconds in (0.04, 0.03, 0.05, 0.035, 0.06))
    return np.concatenate([noise.normal(size=n) * np.exp(-np.arange(n) / 90) for n in lengths])


RECIPES: dict[str, Callable[[], Sound]] = {
    "your-turn": partial(_chimes, 660, 880),
    "heard": partial(_chimes, 1175, each=0.03),
    "not-understood": partial(_chimes, 330, 330, each=0.09),
    "dice": _dice,
    "found": partial(_chimes, 523, 659, 784),
    "missed": partial(_tone, 330, 0.18, 0.7, 2),
    "bear": lambda: _wavering(_tone(85, 0.4, 0.8, 14), 26),
    "zombee": lambda: _wavering(_tone(233, 0.55, 0.45, 10), 7),
    "victory": partial(_chimes, 523, 659, 784, 1047, 784, 1047, each=0.11),
    **{f"buzz-{colour}": partial(_buzz, *buzz) for colour, buzz in BUZZES.items()},
}


@cache
def effect(name: str) -> NDArray[np.float32]:
    sound = RECIPES[name]()
    scaled: NDArray[np.float32] = (sound * PEAK / np.abs(sound).max()).astype(np.float32)
    return scaled
