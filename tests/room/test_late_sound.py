"""Sound that comes late: a distant speaker's echo, and a game that is busy or suspended."""

import signal
import time

import pytest

from tests.support.faults import planted
from tests.support.room import wait_for
from tests.support.voice_player import answer

GAME = ("play", "bee-alert", "--players", "Ana,bot", "--rule", "cards=36,0,0", "--seed", 1)
ASKING = {"event": "ask", "seat": 0, "for": "lift"}
# The game's own process takes until a file exists to read its phrases, as on a slow machine.
SLOW_TO_READ = """
import os, sys, time
if "play" in sys.orig_argv:
    from voicegame.language.locales import Locale
    load = Locale.load
    def load_slowly(self):
        while not os.path.exists({until!r}):
            time.sleep(0.05)
        load(self)
    Locale.load = load_slowly
"""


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


@pytest.mark.echo
def test_the_listener_knows_the_games_voice_while_the_game_is_busy(room, launch, tmp_path):
    read, log = tmp_path / "read", tmp_path / "log"
    room.variables.update(planted(SLOW_TO_READ.format(until=str(read)), tmp_path))
    room.leak()
    game = launch(*GAME, "--log", log, rate=175)
    game.expect("say ready")
    wait_for(lambda: "The speaker is heard after" in log.read_text(), "the echo to be found")
    read.touch()
    room.wait_for_quiet(2)
    assert "Heard" not in game.text
    answer(room, game, "ready", "Heard: ready")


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
    answer(room, game, "lift hive two", "Hive two:", voice="rms")
    assert game.child("listener").pid == listener
