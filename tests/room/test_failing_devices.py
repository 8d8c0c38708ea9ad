"""Each failure is brought about for real. How soon it is noticed is in benchmarks/."""

import signal
import time

import psutil
import pytest

from tests.support.model_files import altered_copy
from tests.support.program import SILENT, run
from tests.support.room import wait_for
from tests.support.screen import OnTerminal
from tests.support.voice_player import answer

ZOMBEE = ("play", "zombee", "--players", "Ana,bot", "--seed", 1)
ENDINGS = pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGSTOP], ids=["crash", "hang"])


@pytest.fixture
def game(room, launch):
    game = launch(*ZOMBEE)
    game.expect("Say roll")
    answer(room, game, "whose turn is it", "Ana's turn")
    room.wait_for_quiet()
    return game


def typing_still_works(game):
    game.type("score")
    game.expect("Ana has two honey drops")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@ENDINGS
def test_a_failed_recogniser_is_announced_and_comes_back(room, game, ending):
    listener = game.child("listener")
    listener.send_signal(ending)
    game.expect("I can't hear you just now")
    game.expect("I can hear you again")
    typing_still_works(game)
    answer(room, game, "roll the dice", "Ana rolls")
    assert has_ended(listener)


@ENDINGS
def test_a_failed_synthesiser_is_announced_and_comes_back(room, game, ending):
    game.child("speaker").send_signal(ending)
    game.expect("My voice has stopped")
    stopped = time.monotonic()
    game.expect("I can speak again")
    assert room.wait_for_speech(stopped)
    typing_still_works(game)


def test_an_unplugged_microphone_is_not_mistaken_for_the_speakers_monitor(room, game):
    room.unplug_microphone()
    game.expect("The microphone has stopped")
    assert room.wait_for_speech(time.monotonic())
    typing_still_works(game)
    room.plug_in_microphone()
    game.expect("I can hear you again")
    answer(room, game, "roll the dice", "Ana rolls")


def test_a_sound_server_that_stops_leaves_text_and_typing_until_it_is_back(room, game):
    room.stop()
    wait_for(lambda: "go on in text" in game.text and "lease type" in game.text, lambda: game.text)
    typing_still_works(game)
    room.start()
    wait_for(lambda: "speak again" in game.text and "you again" in game.text, lambda: game.text)
    answer(room, game, "roll the dice", "Ana rolls")


def test_a_truncated_model_is_diagnosed(room, launch, english_model, tmp_path):
    start = (english_model / "graph/HCLr.fst").read_bytes()[:100_000]
    altered_copy(english_model, tmp_path / "models" / english_model.name, {"graph/HCLr.fst": start})
    room.variables["VOICEGAME_MODELS"] = str(tmp_path / "models")
    game = launch(*ZOMBEE)
    game.expect("damaged or cut short")
    typing_still_works(game)


@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGKILL", "closed terminal"])
def test_however_the_game_ends_it_leaves_a_save_and_no_child(room, ending):
    with OnTerminal(*ZOMBEE, variables=room.variables) as terminal:
        terminal.expect_prompt("Ana, roll?")
        terminal.press("roll\r")
        terminal.expect("Ana rolls")
        game = psutil.Process(terminal.process.pid)
        children = game.children(recursive=True)
        assert len(children) == 2
        if ending == "closed terminal":
            terminal.process.ptyproc.fileobj.close()
        else:
            game.send_signal(getattr(signal, ending))
        wait_for(lambda: all(map(has_ended, [game, *children])), "every process to end")
    assert "The dice show" in run("resume", *SILENT).stdout
