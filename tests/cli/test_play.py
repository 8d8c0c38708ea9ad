"""The program on pipes, on a machine with no sound."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.chat import Chat
from tests.support.program import COMMAND, SILENT, moves_in, read_record, run
from tests.support.referee import check_record

GAMES = ["bee-alert", "zombee"]


def whole_game(game, players="Ana,bot,Ben", seed=7):
    chat, typed = Chat(game, players, seed=seed), []
    while chat.table.decision:
        typed.append(chat.simple_move())
        chat.type(typed[-1])
    return ["play", game, "--players", players, "--seed", seed], typed


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.quick
def test_a_machine_with_no_sound_says_why_and_plays_in_plain_text(game, tmp_path, mirror):
    arguments, typed = whole_game(game)
    result = run(*arguments, "--record", tmp_path / "r", typed=[*typed, "no"])
    assert (result.returncode, result.stderr) == (0, "")
    assert "I can't find a speaker" in result.stdout
    assert "I can't find a microphone, so please type. To play by voice, connect" in result.stdout
    assert "\x1b" not in result.stdout
    assert result.stdout.endswith("Play the same again?\nThanks for playing. Goodbye!\n")
    assert mirror.requests == []
    record = read_record(tmp_path / "r")
    assert check_record(record)
    assert sum(entry["event"] == "ask" for entry in record) == len(typed)


@pytest.mark.parametrize("game", GAMES)
def test_the_record_is_the_same_in_every_language_and_is_appended(game, tmp_path):
    arguments, typed = whole_game(game)
    for lang in ("en", "de"):
        run(*arguments, *SILENT, "--lang", lang, "--record", tmp_path / "r", typed=typed)
    record = read_record(tmp_path / "r")
    assert record[: len(record) // 2] == record[len(record) // 2 :]
    assert check_record(record[: len(record) // 2])


@pytest.mark.parametrize("game", GAMES)
def test_the_end_of_input_saves_and_resume_goes_on_as_if_unbroken(game, tmp_path):
    arguments, typed = whole_game(game)
    run(*arguments, *SILENT, "--record", tmp_path / "whole", typed=typed)
    first = run(*arguments, *SILENT, "--record", tmp_path / "broken", typed=typed[:4])
    assert (first.returncode, "saved for next time" in first.stdout) == (0, True)
    run("resume", *SILENT, "--record", tmp_path / "broken", typed=typed[4:])
    assert moves_in(read_record(tmp_path / "broken")) == moves_in(read_record(tmp_path / "whole"))
    finished = run("resume", *SILENT)
    assert (finished.returncode, finished.stderr) == (1, "There is no unfinished game.\n")


@pytest.mark.quick
def test_settings_are_remembered():
    run("play", "zombee", "--players", "Ana,bot", *SILENT, typed=["speak German"])
    assert "Willkommen" in run(*SILENT).stdout
    assert "Welcome" in run(*SILENT, "--lang", "en").stdout


@pytest.mark.quick
def test_bytes_that_are_no_text_and_endless_lines_give_no_traceback():
    result = subprocess.run(
        [sys.executable, "-m", "voicegame", "play", "zombee", "--players", "Ana,bot", *SILENT],
        input=b"\xff\xfe\x00\x1b[2J\n" + b"x" * 3_000_000 + b"\n\xef\xbb\xbfroll\r\n",
        capture_output=True,
        timeout=60,
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert result.stdout.count(b"longer than 500") == 1
    assert b"Ana rolls" in result.stdout


@pytest.mark.quick
def test_keyboard_play_imports_no_audio_library():
    arguments = ["play", "zombee", "--players", "Ana,bot", *SILENT]
    imports = run(*arguments, typed=["roll"], variables={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "hassil" in imports
    assert not any(name in imports for name in ("numpy", "vosk", "pyttsx3", "sounddevice"))


@pytest.mark.parametrize("game", GAMES)
def test_simulate_prints_shares_that_follow_the_seed(game, tmp_path):
    arguments = ["simulate", game, "--players", "bot,bot:easy", "--games", 40, "--seed", 1]
    result = run(*arguments, "--record", tmp_path / "r")
    record = read_record(tmp_path / "r")
    wins = sum(entry.get("winners") == [0] for entry in record)
    assert f"Seat 0, bot:normal, wins {wins / 40:.1%}" in result.stdout
    assert [entry["first"] for entry in record if entry["event"] == "start"] == [0] * 40
    assert run(*arguments).stdout == result.stdout


def test_output_to_a_full_disk_names_the_cause():
    with Path("/dev/full").open("w") as full:
        command = [*COMMAND, "locales", "list"]
        done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1
    assert done.stderr == "The output can't be written: No space left on device.\n"
