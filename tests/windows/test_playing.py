"""voicegame.exe under Wine, whose speech synthesiser is only a stub."""

import json
import subprocess

import pytest

from tests.cli.test_play import whole_game
from tests.support.program import SILENT, Running, read_record, run
from tests.support.referee import check_record
from tests.support.room import synthesise, wait_for
from tests.support.screen import OnTerminal
from tests.support.voice_player import answer

ZOMBEE = ("play", "zombee", "--players", "José,bot", "--seed", 1)


def test_a_typed_game_is_left_resumed_and_finished(exe, tmp_path):
    arguments, typed = whole_game("bee-alert", "José,bot,Ben")
    record = ("--record", f"Z:{tmp_path}/record")
    first = run(*arguments, *SILENT, *record, typed=typed[:4], command=exe)
    assert (first.returncode, "saved for next time" in first.stdout) == (0, True), first.stderr
    rest = run("resume", *SILENT, *record, typed=[*typed[4:], "no"], command=exe)
    assert (rest.returncode, "José" in rest.stdout) == (0, True)
    assert check_record(read_record(tmp_path / "record"))


def test_a_model_is_installed_and_a_recording_heard_with_both_models(
    exe, english_model, second_models, synthesisers, tmp_path
):
    installed = run("models", "install", "en", "--from", f"Z:{english_model}", command=exe)
    assert installed.returncode == 0, installed.stderr
    words = synthesise("lift hive three", tmp_path / "añejo.wav", "rms")
    variables = {"VOICEGAME_MODELS": f"Z:{second_models}"}
    result = run(
        "hear", f"Z:{words}", "--game", "bee-alert", "--json", variables=variables, command=exe
    )
    assert result.stderr == ""
    assert [one["command"] for one in json.loads(result.stdout)["heard"]] == ["lift 3"]


def test_a_move_is_spoken_in_the_virtual_room(exe, room, models, tmp_path):
    variables = room.variables | {"VOICEGAME_MODELS": f"Z:{models}"}
    log = ("--log", f"Z:{tmp_path}/log")
    with Running(*ZOMBEE, "--output", "text", *log, variables=variables, command=exe) as game:
        game.expect("Say roll", seconds=90)
        wait_for(lambda: "Loaded the model" in (tmp_path / "log").read_text("utf-8"), "Vosk", 90)
        answer(room, game, "roll the dice", "José rolls")
        game.type("quit")
        assert game.wait() == 0
    assert "speech detector" not in game.text
    assert "echo canceller" not in game.text
    assert "Sound Mapper - Input" in (tmp_path / "log").read_text("utf-8")


def test_the_libraries_for_speech_and_screen_readers_load(python):
    code = "import comtypes.client, prism, pythoncom, ssl; print(prism.BackendId.SENSE_READER.name)"
    assert run("-c", code, command=python).stdout == "SENSE_READER\n"


def test_a_closed_pipe_ends_it_quietly(exe):
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*exe, "play", "--help"], **pipes) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait(60)) == (b"", 0)


def test_a_file_that_a_scanner_holds_for_a_moment_is_still_replaced(python, tmp_path):
    code = """if True:
        import pathlib, sys, threading
        from voicegame.storage.stored_file import StoredFile
        file = StoredFile(pathlib.Path(sys.argv[1]), 1, [])
        file.write({"move": 1})
        threading.Timer(0.4, file.path.open().close).start()
        file.write({"move": 2})
    """
    assert run("-c", code, f"Z:{tmp_path}/save.json", command=python).stderr == ""
    assert json.loads((tmp_path / "save.json").read_text())["move"] == 2


def test_after_a_fault_its_own_window_stays_open_until_enter(exe):
    with OnTerminal("resume", command=exe) as terminal:
        terminal.expect("There is no unfinished game.")
        terminal.expect("Press Enter to close this window.")
        assert terminal.process.isalive()
        terminal.press("\r")
        assert terminal.wait() == 1


@pytest.mark.usefixtures("wine")
def test_in_a_shell_a_fault_asks_for_no_key(app):
    shell = ["wine", "cmd", "/c", f"Z:{app}/voicegame.exe".replace("/", "\\")]
    with OnTerminal("resume", command=shell) as terminal:
        terminal.expect("There is no unfinished game.")
        terminal.wait()
        assert "Press Enter" not in terminal.text
