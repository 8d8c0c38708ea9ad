"""A name is whatever Whisper writes, so it must write only what was said."""

import numpy as np
import pytest
import soundfile

from tests.support.room import RATE, synthesise

TIME = np.arange(RATE) / RATE
NO_SPEECH = {
    "silence": np.zeros(RATE),
    "hiss": np.random.default_rng(0).normal(0, 0.1, RATE),
    "whistle": 0.3 * np.sin(2 * np.pi * 440 * TIME),
}


@pytest.mark.parametrize("kind", NO_SPEECH)
def test_a_sound_that_is_no_speech_is_not_written_down(whisper, kind):
    assert whisper.transcribe(NO_SPEECH[kind].astype(np.float32), "en", "") == ""


@pytest.mark.parametrize(("name", "voice"), [("Mia", "slt"), ("Ben", "kal16")])
def test_a_name_is_written_once(whisper, tmp_path, synthesisers, name, voice):
    sound, _ = soundfile.read(synthesise(name, tmp_path / "name.wav", voice), dtype="float32")
    assert whisper.transcribe(sound, "en", "") == name
