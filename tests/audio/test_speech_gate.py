"""What opens the gate when Silero does not."""

import numpy as np
import pytest

from voicegame.audio.listen.segment.speech_gate import FRAME, SpeechGate


def opened_by(levels):
    """Hiss, which Silero never takes for speech, at one level for each frame."""
    gate, chance = SpeechGate(), np.random.default_rng(0)
    return sum(gate.is_speech(chance.normal(0, n, FRAME).astype(np.int16)) for n in levels)


def test_a_word_that_plainly_stands_out_of_a_noisy_room_opens_it():
    assert opened_by([250] * 60 + [2500] * 8 + [700] * 3 + [250] * 20) == 10


@pytest.mark.parametrize(
    "levels",
    [[250] * 60 + [2500] + [250] * 20, [250] * 60 + [700] * 10, [5] * 60 + [2500] * 8],
    ids=["a click", "a swell", "a quiet room"],
)
def test_other_noise_does_not(levels):
    assert opened_by(levels) == 0
