"""Sounds beside a screen reader, on a machine with no synthesiser."""

import time

from tests.support.faults import planted

NO_SYNTHESISER = "import sys\nsys.modules['pyttsx3'] = None\n"


def test_effects_play_once_asked_for(room, launch, tmp_path):
    room.variables |= planted(NO_SYNTHESISER, tmp_path)
    game = launch(
        "play", "zombee", "--players", "Ana,Ben", "--input", "keyboard", output="screen-reader"
    )
    game.type("r")
    game.expect("Ana rolls")
    room.wait_for_quiet(1)
    assert room.last_sound == 0
    game.type("effects on")
    game.expect("effects are on")
    room.wait_for_quiet(3)
    asked = time.monotonic()
    game.type("roll everything")
    assert room.wait_for_speech(asked) > asked
    assert "can't" not in game.text
