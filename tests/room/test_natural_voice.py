"""The real Piper, fetched and heard in the room."""

import time

import psutil
import pytest

from tests.support.faults import planted
from tests.support.model_files import zipped
from tests.support.room import wait_for
from tests.support.speech_models import VOICE, voice_folder

ZOMBEE = ("play", "zombee", "--players", "Ana,Ben", "--seed", 1, "--input", "keyboard")


def is_heard_after(room, game, words):
    room.wait_for_quiet(1)
    asked = time.monotonic()
    game.type(words)
    return room.wait_for_speech(asked) > asked


def test_it_is_fetched_and_used_and_the_system_voice_takes_over_when_it_dies(
    room, launch, mirror, home
):
    mirror.files[f"/{VOICE}.zip"] = zipped(voice_folder() / VOICE)
    log = home.parent / "log"
    game = launch(*ZOMBEE, "--log", log)
    game.type("natural voice")
    game.expect("fetching a natural voice")
    game.expect("natural voice for English is ready", 90)
    room.wait_for_quiet(2)
    by_espeak = log.read_text().count("Audio saved")
    assert is_heard_after(room, game, "roll")
    room.wait_for_quiet(2)
    assert log.read_text().count("Audio saved") == by_espeak > 0
    (piper,) = game.child("speaker").children()
    piper.kill()
    game.expect("natural voice has stopped working")
    assert is_heard_after(room, game, "score")
    wait_for(lambda: log.read_text().count("Audio saved") > by_espeak, "the system's voice")


def test_its_process_ends_with_the_game(room, launch, home):
    (home / "models").mkdir(parents=True)
    (home / "models" / VOICE).symlink_to(voice_folder() / VOICE)
    game = launch(*ZOMBEE, natural_voice=True)
    (piper,) = wait_for(game.child("speaker").children, "Piper")
    game.process.kill()
    wait_for(lambda: not piper.is_running() or piper.status() == psutil.STATUS_ZOMBIE, "its end")


@pytest.mark.parametrize(
    ("trouble", "told"),
    [
        ("no Piper", "natural-voice]"),
        ("no file", "could not be fetched"),
        ("wrong file", "not the published"),
    ],
)
def test_without_one_the_game_says_why_and_goes_on_speaking(
    room, launch, mirror, tmp_path, trouble, told
):
    if trouble == "no Piper":
        room.variables |= planted("import sys; sys.modules['piper'] = None", tmp_path)
    if trouble == "wrong file":
        (tmp_path / VOICE).mkdir()
        (tmp_path / VOICE / f"{VOICE}.onnx").write_bytes(b"something else")
        mirror.files[f"/{VOICE}.zip"] = zipped(tmp_path / VOICE)
    game = launch(*ZOMBEE)
    game.type("natural voice")
    game.expect(told)
    assert is_heard_after(room, game, "roll")
