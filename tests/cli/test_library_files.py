"""Where libraries are told to write. tests/room/test_privacy.py sees that they do."""

import os
import sys

import pytest

from tests.support.program import SILENT, run
from voicegame.cli import library_files

TELL_WHEN_TURNED_OFF = """
import onnxruntime
onnxruntime.disable_telemetry_events = lambda: print("off")
import {}
"""


@pytest.fixture
def variables(home, tmp_path, monkeypatch):
    variables = {"HOME": str(tmp_path), "VOICEGAME_HOME": str(home)}
    monkeypatch.setattr(os, "environ", variables)
    return variables


@pytest.mark.parametrize(
    ("file", "text", "left_unset"),
    [
        (".config/pulse/cookie", "", "PULSE_COOKIE"),
        (".pulse-cookie", "", "PULSE_COOKIE"),
        (".config/pulse/client.conf", "cookie-file = /srv/cookie", "PULSE_COOKIE"),
        (".config/pulse/0123-runtime", "", "PULSE_RUNTIME_PATH"),
    ],
)
def test_the_way_to_the_players_sound_server_is_kept(variables, tmp_path, file, text, left_unset):
    (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / file).write_text(text)
    library_files.keep_in_cache()
    assert {"PULSE_COOKIE", "PULSE_RUNTIME_PATH"} - set(variables) == {left_unset}


def test_only_long_abandoned_scratch_folders_are_removed(variables, home):
    for name in ("voicegame-old", "voicegame-in-use", "other"):
        (home / "scratch" / name).mkdir(parents=True)
        if name != "voicegame-in-use":
            os.utime(home / "scratch" / name, (0, 0))
    library_files.keep_in_cache()
    assert {path.name for path in (home / "scratch").iterdir()} == {"voicegame-in-use", "other"}


def test_a_cache_that_cannot_be_written_does_not_stop_the_game(home):
    home.mkdir()
    (home / "scratch").touch()
    done = run("play", "zombee", "--players", "Ana,Ben", "--seed", 1, *SILENT, typed=["roll"])
    assert "Ana rolls" in done.stdout


@pytest.mark.parametrize("module", ["listen.recognise.whisper.whisper", "speak.natural_process"])
def test_the_telemetry_of_the_windows_build_is_turned_off_too(module):
    code = TELL_WHEN_TURNED_OFF.format(f"voicegame.audio.{module}")
    done = run("-c", code, command=[sys.executable], variables={"ORT_DISABLE_TELEMETRY": "1"})
    assert done.stdout == "off\n"
