"""A game that lives here plays in the unchanged program, found as if it were in its folder."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.program import COMMAND, SILENT, run
from tests.support.screen import OnTerminal
from voicegame.system.folders import shipped

HERE = Path(__file__).parent
LAUNCH = f"""
import sys, voicegame.games
voicegame.games.__path__.append({str(HERE / "games")!r})
from voicegame.cli.entry import main
sys.exit(main())
"""


@pytest.fixture(autouse=True)
def with_pebbles(tmp_path, monkeypatch):
    english = shutil.copytree(shipped("locales") / "en", tmp_path / "locales/en")
    shutil.copytree(HERE / "locale", english, dirs_exist_ok=True)
    monkeypatch.setenv("VOICEGAME_LOCALES", str(english.parent))
    usual, COMMAND[1:] = COMMAND[1:], ["-c", LAUNCH]
    yield
    COMMAND[1:] = usual


def test_from_the_menu_to_the_statistics_on_a_terminal(tmp_path):
    dialogue = [
        ("Bee Alert, ZomBee or Pebbles?", "pebbles", "Pebbles it is."),
        ("how many people?", "four", "room for one to three people"),
        ("how many people?", "one", "How many bots"),
        ("How many bots, 1 to 2?", "one", "Pebbles, for you and Buzz."),
        ("Begin? Yes or no?", "house rules", "There are none"),
        ("Begin? Yes or no?", "yes", "[o] [o] [o] [o] [o] [o] [o]"),
        ("grab?", "grab three", "That is too many."),
        ("grab?", "help", "Say grab one, or grab two."),
        ("grab?", "rules", "Whoever grabs the last pebble wins."),
        ("grab?", "keys", "In Pebbles, a digit grabs that many."),
        ("grab?", "tutorial", "no practice round"),
        ("grab?", "grab two", "The heap has four."),
        ("grab?", "2", "The heap has one."),
        ("grab?", "one", "has the last pebble!"),
        ("Play again? Yes or no?", "statistics", "Pebbles grabbed: 5."),
    ]
    colours = set()
    with OnTerminal(*SILENT, "--record", tmp_path / "record") as terminal:
        for prompt, typed, answer in dialogue:
            terminal.expect_prompt(prompt)
            terminal.press(f"{typed}\r")
            terminal.expect(answer)
            colours |= {cell.bg for row in terminal.screen.buffer.values() for cell in row.values()}
    assert "afd7d7" in colours
    record = [json.loads(line) for line in (tmp_path / "record").read_text().splitlines()]
    assert [e["count"] for e in record if e["event"] == "took"] == [2, 1, 2, 1, 1]


def test_it_is_saved_resumed_and_simulated():
    run("play", "pebbles", "--players", "Ana,Ben", *SILENT, typed=["grab two"])
    assert "The heap has five.\nBen, one or two?" in run("resume", *SILENT).stdout
    assert "wins 100.0%" in run("simulate", "pebbles", "--players", "bot,bot").stdout


def test_its_limits_and_help_reach_the_command_line():
    assert "two to three players" in run("play", "pebbles", "--players", "a,b,c,d").stderr
    assert "no house rules" in run("play", "pebbles", "--rule", "heap=9").stderr
    assert "Pebbles is for two or three" in run("play", "--help").stdout


@pytest.mark.slow
def test_it_is_spoken_with_its_own_sound(room):
    arguments = ("play", "pebbles", "--players", "Ana,bot", "--input", "keyboard")
    done = run(*arguments, typed=["grab two"], variables=room.variables)
    assert "Buzz grabs one." in done.stdout
    assert "stopped" not in done.stdout
    assert room.last_sound
