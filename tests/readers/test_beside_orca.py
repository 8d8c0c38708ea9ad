"""Braille mode, status keys, and Orca's voice in the microphone."""

import json
import time

from tests.support.program import moves_in
from tests.support.room import wait_for

ZOMBEE = ("play", "zombee", "--players", "Sam,bot", "--seed", 3)
BEE_ALERT = ("play", "bee-alert", "--players", "Sam,bot", "--seed", 3)
USUAL_RATE = 55


def test_result_and_question_share_the_cells_and_a_status_key_leaves_its_answer(desk):
    desk.open(cells=20)
    desk.launch(*BEE_ALERT, "--keys", "single", "--braille", 20)
    desk.expect_cells("Ready?")
    desk.press("space")
    desk.expect_cells("purple?")
    desk.press("1")
    desk.expect_speech("Hive one: blue.")
    desk.expect_cells("yellow?")
    assert desk.display.cells.startswith("1")
    desk.press("s")
    desk.expect_speech("Sam has no hives.")
    desk.expect_cells("Sam 0")
    assert "yellow" not in desk.spoken + desk.display.cells
    desk.press("F1")
    desk.expect_speech("At any time")


def test_the_cells_are_never_blank_while_bots_play(desk):
    desk.open()
    desk.launch("play", "bee-alert", "--players", "bot:hard,bot:hard", "--seed", 2, "--braille", 40)
    wait_for(lambda: "Play again?" in desk.display.cells, "the end", 90)
    shown = desk.display.shown
    first = next(number for number, cells in enumerate(shown) if "hives are down" in cells)
    assert len(set(shown[first:])) > 2
    assert all(shown[first:])


def test_a_full_window_does_not_make_orca_read_the_old_line_again(desk):
    desk.open()
    desk.launch(*ZOMBEE, "--keys", "single")
    desk.expect_cells("Sam, roll?")
    for key, answer in [("s", "Buzz has two honey drops."), ("t", "It's Sam's turn.")] * 10:
        desk.press(key)
        desk.expect_speech(answer)
    assert desk.spoken == "It's Sam's turn."


def test_orca_leaking_into_an_open_microphone_makes_no_move_and_a_player_does(desk, room, home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "listening": "always"}))
    desk.open(rate=USUAL_RATE)
    room.leak()
    desk.launch(*BEE_ALERT, "--keys", "single")
    desk.expect_speech("Sam, ready?")
    answers = {"space": "purple", "question": "For more", "1": "one: blue", "2": "two: purple"}
    for key, answer in answers.items():
        room.wait_for_quiet(2)
        desk.press(key)
        desk.expect_speech(answer)
        room.wait_for_speech(time.monotonic())
    room.wait_for_quiet(2)

    def lifts():
        return [e["hive"] for e in desk.record if e["event"] == "lift" and e["seat"] == 0]

    assert lifts() == [1, 2]
    assert desk.spoken.endswith("orange. Hive?")
    room.say("lift hive three")
    wait_for(lambda: lifts() == [1, 2, 3], lambda: desk.spoken)


def test_the_first_launch_is_silent_and_deaf_while_orca_reads_it(desk, room):
    desk.open(rate=USUAL_RATE)
    room.leak()
    desk.launch()
    desk.expect_speech("or nobody?")
    room.wait_for_quiet(3)
    assert desk.spoken.endswith("Game, screen reader or nobody?")
    assert room.pactl("list", "short", "source-outputs").count("protocol-native") == 1  # the room's
    assert "python" not in room.pactl("list", "sink-inputs").lower()


def test_push_to_talk_gives_orca_nothing_to_read_until_it_has_heard(desk, room):
    desk.open()
    room.leak()
    desk.launch(*ZOMBEE)
    desk.expect_speech("The microphone is shut")
    desk.enter("push to talk")
    desk.expect_speech("Enter")
    room.wait_for_quiet(3)
    before, pushed = moves_in(desk.record), time.monotonic()
    desk.press("Return")
    room.wait_for_speech(pushed)
    room.wait_for_quiet(1.5)  # on a busy computer, the chime's echo can be a second late
    assert (desk.spoken, moves_in(desk.record)) == ("", before)
    room.say("roll the dice", "rms")  # slt's is close to "roll all the dice"
    desk.expect_speech("Heard: roll the dice")
    desk.expect_cells("Keep?")


def test_announcing_says_why_not_and_orca_reads_the_print(desk):
    desk.open()
    desk.launch(*ZOMBEE, "--announce", "--input", "keyboard")
    desk.expect_speech("so I'll print")
    desk.expect_cells("Sam, roll?")
    desk.enter("r")
    desk.expect_speech("Keep?")
    assert desk.spoken.count("Sam rolls") == 1


def test_orca_running_under_text_output_gets_an_offer_to_switch(desk):
    desk.open()
    desk.launch(*ZOMBEE, "--output", "text", "--input", "keyboard")
    desk.expect_cells("Switch to that?")
    desk.enter("yes")
    desk.expect_speech("plain lines for your screen reader")
    desk.expect_cells("Sam, roll?")
