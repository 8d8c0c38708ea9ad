"""Sound that comes late: a distant speaker's echo, and words said to a suspended game."""

import signal
import time

import pytest

from tests.support.voice_player import answer

GAME = ("play", "bee-alert", "--players", "Ana,bot", "--rule", "cards=36,0,0", "--seed", 1)
ASKING = {"event": "ask", "seat": 0, "for": "lift"}


@pytest.mark.parametrize("talk_over", [True, False])
@pytest.mark.echo
def test_the_game_does_not_obey_a_speaker_that_is_600_ms_late(room, launch, talk_over):
    room.leak(delay_ms=600)
    game = launch(*GAME, rate=175, talk_over=talk_over)
    game.expect("say ready")
    room.wait_for_speech(0)
    for words in ("ready", "help"):
        room.wait_for_quiet(1.5)
        game.type(words)
        room.wait_for_speech(time.monotonic())
    room.wait_for_quiet(2.5)
    assert "lift hive" in game.text
    assert "Heard" not in game.text
    assert game.record[-1] == ASKING
    answer(room, game, "lift hive three", "Hive three:")


def test_a_move_said_to_a_suspended_game_is_not_played_and_the_next_one_is(room, launch):
    game = launch(*GAME)
    game.expect("say ready")
    answer(room, game, "ready", "Heard: ready")
    room.wait_for_quiet()
    listener = game.child("listener").pid
    game.process.send_signal(signal.SIGSTOP)
    room.say("lift hive three")
    time.sleep(1)
    game.process.send_signal(signal.SIGCONT)
    room.wait_for_quiet(2)
    assert game.record[-1] == ASKING
    answer(room, game, "lift hive two", "Hive two:")
    assert game.child("listener").pid == listener
