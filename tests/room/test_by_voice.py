"""Synthetic speech into the unmodified program and real Vosk; pyttsx3's speech out."""

import json
import time

import numpy as np
import pytest
import vosk

from tests.support.model_files import publish
from tests.support.referee import check_record
from tests.support.room import RATE, wait_for
from tests.support.screen import OnTerminal
from tests.support.voice_player import answer, play_to_the_end


def test_bee_alert_from_launch_to_rematch_with_no_keyboard(room, launch):
    game = launch("--seed", 3, keyboard=False)
    room.wait_for_speech(0)
    answer(room, game, "bee alert", "Who is playing")
    answer(room, game, "just me", "computer players")
    answer(room, game, "one", "Shall we begin?")
    answer(room, game, "yes", "Six bees.")
    play_to_the_end(room, game)
    assert check_record(game.record)
    answer(room, game, "play again", "Six bees.")
    answer(room, game, "quit the game", "Quit voicegame?")
    answer(room, game, "yes", "Goodbye")
    assert game.wait() == 0
    assert np.count_nonzero(room.sound_since(0)) > 15 * RATE


@pytest.mark.quick
def test_zombee_to_the_end_with_no_keyboard(room, launch):
    game = launch("play", "zombee", "--players", "Ana,bot", "--seed", 26, keyboard=False)
    play_to_the_end(room, game)
    assert check_record(game.record)
    assert any(entry.get("rerolled") for entry in game.record if entry.get("seat") == 0)
    answer(room, game, "no", "Goodbye")
    assert game.wait() == 0
    assert np.count_nonzero(room.sound_since(0)) > 15 * RATE


def test_what_comes_out_of_the_speaker_is_the_narration(room, launch, english_model):
    game = launch(
        "play", "bee-alert", "--players", "Ana,bot", "--input", "keyboard", rate=150, effects=0
    )
    room.wait_for_speech(0)
    room.wait_for_quiet(1.5)
    colours = game.record[1]["hives"]
    other_words = "bee alert for anna and buzz six bees hive one two three four five say a to hear"
    grammar = json.dumps([*sorted(colours), *other_words.split(), "it again or ready"])
    listener = vosk.KaldiRecognizer(vosk.Model(str(english_model)), RATE, grammar)
    heard = []
    for chunk in np.array_split(room.sound_since(0), 100):
        if listener.AcceptWaveform(chunk.tobytes()):
            heard += json.loads(listener.Result())["text"].split()
    heard += json.loads(listener.FinalResult())["text"].split()
    assert [word for word in heard if word in colours] == colours


@pytest.mark.echo
def test_the_game_never_acts_on_its_own_voice(room, launch):
    room.leak()
    game = launch("play", "bee-alert", "--players", "Ana,bot", "--seed", 1, rate=175)
    for words in ("ready", "help"):
        game.expect("?" if words == "help" else "say ready")
        room.wait_for_speech(time.monotonic())
        room.wait_for_quiet()
        game.type(words)
    room.wait_for_speech(time.monotonic())
    room.wait_for_quiet(2)
    assert "Heard" not in game.text
    assert game.record[-1] == {"event": "ask", "seat": 0, "for": "lift"}
    answer(room, game, "lift hive three", "Hive three:")


def test_a_key_cuts_the_speech_off_and_typing_works_while_the_game_listens(room):
    arguments = ("play", "zombee", "--players", "Ana,bot", "--seed", 1)
    with OnTerminal(*arguments, variables=room.variables) as terminal:
        terminal.expect_prompt("Ana, roll?")
        asked = time.monotonic()
        terminal.press("all commands\r")
        terminal.expect("You can say:")
        room.wait_for_speech(time.monotonic())
        terminal.press("\x1b")
        room.wait_for_quiet(1)
        # Heard out, the list has more than twenty seconds of sound.
        assert np.count_nonzero(room.sound_since(asked)) < 8 * RATE
        terminal.press("sco")
        room.say("roll the dice", "rms")  # slt's is close to "roll all the dice"
        terminal.expect("Ana rolls")
        terminal.press("re\r")
        terminal.expect("Ana has two honey drops")


def test_the_first_voice_launch_fetches_the_model(room, launch, mirror, english_model, tmp_path):
    del room.variables["VOICEGAME_MODELS"]
    room.variables["VOICEGAME_LOCALES"] = publish(mirror, english_model, tmp_path / "locales")
    game = launch("play", "zombee", "--players", "Ana,bot", keyboard=False)
    for words in ("I need to download", "50 per cent", "model is installed", "Say roll"):
        game.expect(words)
    wait_for(lambda: room.last_sound, "speech")
    answer(room, game, "roll the dice", "Ana rolls")
    fetched = [path for path, _ in mirror.requests]
    assert fetched == [f"/{english_model.name}.zip", "/whisper-base-onnx.zip"]


def test_with_no_model_to_be_had_the_game_says_how_to_mend_it_and_takes_typing(room, launch):
    del room.variables["VOICEGAME_MODELS"]
    game = launch("play", "zombee", "--players", "Ana,bot")
    game.expect("voicegame models install en")
    game.type("roll")
    game.expect("Ana rolls")
    game.process.stdin.close()
    assert game.wait() == 0
