import json

import numpy as np
import pytest
import soundfile
import soxr

from tests.support.program import run
from tests.support.room import synthesise


@pytest.fixture
def hear(models, synthesisers):
    def hear(game, *files):
        variables = {"VOICEGAME_MODELS": str(models)}
        result = run("hear", *files, "--game", game, "--json", variables=variables)
        assert (result.returncode, result.stderr) == (0, "")
        lines = [json.loads(line) for line in result.stdout.splitlines()]
        assert [line["file"] for line in lines] == list(map(str, files))
        return [[(one["command"], one["sure"]) for one in line["heard"]] for line in lines]

    return hear


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (
            "bee-alert",
            {
                "lift hive three": "lift 3",
                "five": "lift 5",
                "open the second hive please": "lift 2",
                "where are the hives": "table",
                "whose turn is it": "turn",
                "what is the score": "score",
                "lift hive seven": None,
                "don't lift hive three": None,
                "five more minutes": None,
                "me too": None,
            },
        ),
        (
            "zombee",
            {
                "keep two bees and the drops": "keep bee bee drop",
                "roll a zombie and a snooze": "roll zombee sleep",
                "keep everything": "stop",
                "stop": "stop",
                "repeat": "repeat",
                "what can I say": "help",
                "can you pass the salt": None,
            },
        ),
    ],
)
def test_hear_says_what_the_game_would_do(hear, tmp_path, game, expected):
    files = [synthesise(words, tmp_path / f"{words}.wav", "rms") for words in expected]
    heard = dict(zip(expected, hear(game, *files), strict=True))
    assert heard == {words: [(c, True)] if c else [] for words, c in expected.items()}


def test_recordings_come_in_many_formats_and_levels(hear, tmp_path):
    speech, rate = soundfile.read(synthesise("lift hive three", tmp_path / "source.wav"))
    speech /= np.abs(speech).max()
    forms = [
        ("8k.wav", 8000, 1, "PCM_16", 0.5),
        ("8bit.wav", 16_000, 1, "PCM_U8", 0.9),
        ("24bit.wav", 48_000, 1, "PCM_24", 0.5),
        ("float.wav", 44_100, 2, "FLOAT", 0.5),
        ("loud stereo.wav", 48_000, 2, "PCM_16", 3),
        ("quiet.wav", 16_000, 1, "PCM_16", 0.01),
        ("a.aiff", 22_050, 1, "PCM_16", 0.5),
        ("José.flac", 44_100, 2, "PCM_24", 0.5),
    ]
    for name, new_rate, channels, subtype, gain in forms:
        sound = (soxr.resample(speech, rate, new_rate) * gain).clip(-1, 1)
        soundfile.write(tmp_path / name, np.tile(sound[:, None], channels), new_rate, subtype)
    assert hear("bee-alert", *(tmp_path / form[0] for form in forms)) == [[("lift 3", True)]] * 8


def test_a_file_that_is_no_recording_is_named_and_the_others_are_heard(models, tmp_path):
    (tmp_path / "notes.wav").write_text("hello")
    soundfile.write(tmp_path / "empty.wav", [], 16_000)
    files = tmp_path / "notes.wav", tmp_path / "empty.wav"
    result = run("hear", *files, "--game", "zombee", variables={"VOICEGAME_MODELS": str(models)})
    assert result.returncode == 1
    assert "notes.wav isn't a readable WAV" in result.stderr
    assert "empty.wav: the game would do nothing" in result.stdout


@pytest.mark.quick
def test_hear_downloads_nothing(tmp_path, mirror):
    soundfile.write(tmp_path / "a.wav", [0.0], 16_000)
    result = run("hear", tmp_path / "a.wav", "--game", "zombee")
    assert (result.returncode, mirror.requests) == (1, [])
    assert "voicegame models install en" in result.stderr


def test_recordings_as_other_programs_leave_them_are_heard(hear, tmp_path):
    whole = synthesise("lift hive three", tmp_path / "whole.wav", "rms")
    data, (sound, rate) = whole.read_bytes(), soundfile.read(whole)
    (tmp_path / "cut.wav").write_bytes(data[:-1])
    (tmp_path / "unsized.wav").write_bytes(data[:4] + bytes(4) + data[8:])
    soundfile.write(tmp_path / "big.wav", sound, rate, endian="BIG")
    soundfile.write(tmp_path / "inverted.wav", np.stack([sound, -sound], 1), rate)
    soundfile.write(tmp_path / "piped.flac", sound, rate)
    flac = bytearray((tmp_path / "piped.flac").read_bytes())
    flac[22:42] = bytes(20)  # the length and checksum, which a pipe cannot go back to write
    (tmp_path / "piped.flac").write_bytes(flac)
    names = ("cut.wav", "unsized.wav", "big.wav", "inverted.wav", "piped.flac")
    assert hear("bee-alert", *(tmp_path / name for name in names)) == [[("lift 3", True)]] * 5
