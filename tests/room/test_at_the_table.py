"""Talking over the game, two languages, and devices by name."""

import shutil
import time

import numpy as np
import pytest

from tests.support.program import run
from tests.support.referee import check_record
from tests.support.room import RATE, wait_for
from tests.support.voice_player import answer, in_english, play_to_the_end, wait_for_the_question
from voicegame.system.folders import shipped


@pytest.mark.echo
def test_stop_cuts_in_over_the_leaking_speaker_and_does_not_end_the_rolling(room, launch):
    room.leak()
    game = launch("play", "zombee", "--players", "Ana,bot", "--seed", 1, rate=175)
    game.expect("Say roll")
    answer(room, game, "roll the dice", "Ana rolls")
    game.type("all commands")
    asked = time.monotonic()
    time.sleep(2.5)
    room.say("stop", "rms")
    game.expect("Heard: stop")
    room.wait_for_quiet()
    # Heard out, the list has more than twenty seconds of sound.
    assert np.count_nonzero(room.sound_since(asked)) < 14 * RATE
    asks = [entry["for"] for entry in game.record if entry["event"] == "ask"]
    assert asks[-2:] == ["reroll", "confirm"]  # whether to hear more


def test_the_narration_goes_on_after_talk_that_was_not_for_the_game(room, launch):
    game = launch("play", "zombee", "--players", "Ana,bot", "--seed", 1, rate=175)
    game.expect("Say roll")
    room.wait_for_speech(0)
    room.wait_for_quiet()
    game.type("help")
    time.sleep(1)
    room.say("who wants some tea", "rms")
    talked = time.monotonic()
    time.sleep(4)
    assert room.last_sound > talked + 3
    assert "Heard:" not in game.text


def test_english_and_korean_seats_are_heard_by_their_own_models(room, launch):
    arguments = ("--players", "Ana:en,Min:ko", "--rule", "cards=36,0,0", "--seed", 1)
    game = launch("play", "bee-alert", *arguments, keyboard=False, detail="brief")

    def speak(ask, target):
        if ask["for"] == "ready":
            return "everyone is ready", "slt"
        if ask["seat"] == 0:
            return in_english(ask, target)
        # Min sounds much like the game, so a prompt answer can be taken for its late echo.
        wait_for_the_question(room, game)
        room.wait_for_quiet(1)
        # Of espeak-ng's Korean, the model is sure only of this. Said again, it is also a yes.
        return "넷 열어", "ko"

    play_to_the_end(room, game, speak)
    assert check_record(game.record)
    assert "Heard: lift hive" in game.text
    assert "들은 말: 넷 열어" in game.text


def test_a_language_with_no_model_is_typed_and_the_way_back_is_heard(room, launch):
    game = launch("play", "zombee", "--players", "Ana,bot", "--seed", 1)
    answer(room, game, "speak german", "voicegame models install de")
    game.type("würfeln")
    game.expect("Ana würfelt")
    answer(room, game, "speak english", "English it is")


def test_a_language_with_no_voice_is_announced_and_left_unspoken(room, launch, tmp_path):
    run("locales", "new", "tlh", tmp_path / "locales")
    shutil.copy(shipped("locales") / "de/zombee.ftl", tmp_path / "locales/tlh")
    room.variables["VOICEGAME_LOCALES"] = str(tmp_path / "locales")
    game = launch("play", "zombee", "--players", "Ana:tlh,bot", "--input", "keyboard")
    game.expect("has no voice for tlh")
    room.wait_for_speech(0)
    room.wait_for_quiet()
    typed = time.monotonic()
    game.type("roll")
    game.expect("Ana würfelt")
    room.wait_for_quiet()
    assert room.last_sound < typed


def test_a_microphone_is_chosen_by_name(room, launch):
    game = launch(
        "play", "zombee", "--players", "Ana,bot", "--microphone", "head", "--speaker", "nowhere"
    )
    game.expect('No speaker is called "nowhere"')
    sources = {
        name: number
        for number, name, *_ in map(str.split, room.pactl("list", "short", "sources").splitlines())
    }
    pid = f'application.process.id = "{game.child("listener").pid}"'
    capture = wait_for(
        lambda: [b for b in room.pactl("list", "source-outputs").split("#") if pid in b], "it"
    )
    assert f"Source: {sources['air.monitor']}\n" in capture[0]
