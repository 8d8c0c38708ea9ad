"""Sound as Whisper takes it: the logarithm of 80 mel bands, a hundred times a second."""

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.process.wire import SAMPLE_RATE

WINDOW, HOP, BANDS = 400, 160, 80


def _mel_filters() -> NDArray[np.float64]:
    """Slaney's scale: even steps up to 1 kHz, which is mel 15, and even ratios above."""
    ratio = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SAMPLE_RATE / 2 / 1000) / ratio, BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * ratio))[:, None]
    hertz = np.fft.rfftfreq(WINDOW, 1 / SAMPLE_RATE)
    low, centre, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.minimum((hertz - low) / (centre - low), (high - hertz) / (high - centre))
    filters: NDArray[np.float64] = triangles.clip(0) * 2 / (high - low)
    return filters


FILTERS = _mel_filters()


def log_mel(sound: NDArray[np.float32], seconds: int) -> NDArray[np.float32]:
    """Padded with silence, or cut, to this many seconds."""
    length = seconds * SAMPLE_RATE
    padded = np.pad(np.pad(sound, (0, length))[:length], WINDOW // 2, "reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, WINDOW)[::HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(WINDOW + 1)[:-1])) ** 2
    level = np.log10((FILTERS @ power.T).clip(1e-10))
    scaled: NDArray[np.float32] = ((level.clip(level.max() - 8) + 4) / 4).astype(np.float32)
    return scaled
