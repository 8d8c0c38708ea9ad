"""Nothing leaves the computer, and nothing is written outside the game's own folders."""

import json
import subprocess
import sys

import pytest

from tests.conftest import require_programs
from tests.support.isolation import NAMESPACE, OWN_FOLDERS, Isolation
from tests.support.program import Running, run
from tests.support.room import synthesise, wait_for
from tests.support.speech_models import SECOND, VOICE, voice_folder
from tests.support.voice_player import answer

ENCODER = "encoder_model_quantized.onnx"


@pytest.fixture
def isolation(tmp_path):
    require_programs("unshare", "strace")
    if refusal := subprocess.run([*NAMESPACE, "true"], capture_output=True, text=True).stderr:
        pytest.skip(f"this system gives no namespaces: {refusal}")
    return Isolation(tmp_path)


def assert_private(isolation):
    assert (isolation.contacts(), isolation.written_elsewhere()) == ([], [])


def test_a_contact_and_a_stray_file_are_noticed(isolation):
    code = "import socket; open('stray', 'w'); socket.socket().connect_ex(('127.0.0.1', 9))"
    run(command=isolation.command(sys.executable, "-c", code))
    assert len(isolation.contacts()) == 1
    assert isolation.written_elsewhere() == [str(isolation.home / "stray")]


def test_voice_play_with_whisper_and_the_natural_voice(room, isolation, second_models):
    isolation.add_model(second_models / SECOND)
    isolation.add_model(voice_folder() / VOICE)
    settings = isolation.home / OWN_FOLDERS[0]
    settings.mkdir(parents=True)
    (settings / "settings.json").write_text(
        json.dumps({"format": 1, "rate": 390, "output": "speech", "natural_voice": True})
    )
    log = settings / "log"
    arguments = ("play", "zombee", "--players", "Ana,Ben", "--seed", 1, "--log", log)
    with Running(*arguments, variables=room.variables, command=isolation.command()) as game:
        wait_for(lambda: log.exists() and "second model takes" in log.read_text(), "Whisper", 90)
        wait_for(lambda: isolation.has_opened(f'{VOICE}.onnx"'), "Piper", 90)
        answer(room, game, "I think I'll roll", "Ana rolls")
        assert "natural voice has stopped" not in game.text
    assert_private(isolation)


def test_hear(isolation, models, second_models, synthesisers, tmp_path):
    isolation.add_model(second_models / SECOND)
    sound = synthesise("lift hive three", tmp_path / "move.wav")
    variables = {"VOICEGAME_MODELS": str(models)}
    done = run(
        "hear", sound, "--game", "bee-alert", variables=variables, command=isolation.command()
    )
    assert (done.returncode, isolation.has_opened(ENCODER)) == (0, True)
    assert_private(isolation)


def test_models_install(isolation, second_models):
    done = run("models", "install", "second", "--from", second_models, command=isolation.command())
    assert "is installed" in done.stdout
    assert_private(isolation)


@pytest.mark.parametrize("has_sound_server", [True, False])
def test_doctor(room, isolation, second_models, has_sound_server):
    isolation.add_model(second_models / SECOND)
    command = isolation.command()
    if not has_sound_server:  # libpulse then looks for one, and makes folders as it does
        command = ["env", "--unset=PULSE_SERVER", *command]
    run("doctor", "--output", "text", variables=room.variables, command=command)
    assert isolation.has_opened(ENCODER)
    assert_private(isolation)
