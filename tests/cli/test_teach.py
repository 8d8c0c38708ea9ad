"""`teach` and `hear --player`, with the real second model."""

import json

import numpy as np
import pytest
import soundfile

from tests.support.program import run
from tests.support.room import synthesise

SOUNDS = {"1": "banana", "2": "tiger", "3": "window"}


@pytest.fixture
def voicegame(second_models, synthesisers):
    return lambda *words: run(*words, variables={"VOICEGAME_MODELS": str(second_models)})


@pytest.mark.slow
def test_any_sound_can_be_taught_for_a_word(voicegame, tmp_path, home):
    later = []
    for words, sound in SOUNDS.items():
        takes = [synthesise(sound, tmp_path / f"{sound}{n}.wav") for n in range(3)]
        for path, speed in zip(takes, (0.95, 1.05, 1), strict=True):
            samples, rate = soundfile.read(path)
            soundfile.write(path, samples, int(rate * speed))
        done = voicegame("teach", "Ana", "--says", words, *takes[:2])
        assert (done.returncode, done.stderr) == (0, "")
        later.append(takes[2])

    def heard(*options):
        done = voicegame("hear", *later, "--game", "bee-alert", "--json", *options)
        lines = map(json.loads, done.stdout.splitlines())
        return [[one["command"] for one in line["heard"] if one["sure"]] for line in lines]

    assert heard("--player", "Ana") == [["lift 1"], ["lift 2"], ["lift 3"]]
    assert heard() == [[], [], []]
    assert len(list((home / "voices").glob("*.json"))) == 1


def test_files_with_no_good_take_are_named_and_nothing_is_stored(voicegame, tmp_path, home):
    silence, text = tmp_path / "silence.wav", tmp_path / "text.wav"
    soundfile.write(silence, np.zeros(16000), 16000)
    text.write_text("no sound")
    done = voicegame("teach", "Ana", "--says", "stop", silence, text)
    assert done.returncode == 1
    assert [path.name in done.stderr for path in (silence, text)] == [True, True]
    assert not ((home / "voices").exists() or (home / "statistics.json").exists())


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["teach"], 2, "Give a name"),
        (["teach", "Ana", __file__], 2, "--says"),
        (["teach", "Ana", "--says", "3"], 2, "recording"),
        (["teach", "Ana", "--says", "3", "gone.wav"], 2, "gone.wav"),
        (["teach", "Ana", "--says", "wombat", __file__], 2, "means nothing"),
        (["teach", "Ana", "--says", "3", __file__], 1, "models install second"),
        (["teach", "Ana"], 1, "models install second"),
        (["hear", __file__, "--game", "zombee", "--player", "Ana"], 2, "No profile"),
    ],
)
def test_bad_input_gets_a_clear_error(arguments, status, words):
    done = run(*arguments)
    assert done.returncode == status
    assert words in done.stderr
