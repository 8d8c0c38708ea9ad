"""Editing, encodings and single keys, on a real pseudo-terminal."""

import os
import shlex
import subprocess

import pexpect
import pytest

from tests.support.program import COMMAND
from tests.support.screen import OnTerminal

LEFT, UP, HOME, ESCAPE, F1 = "\x1b[D", "\x1b[A", "\x1b[H", "\x1b", "\x1bOP"
CTRL_Q, CTRL_S, CTRL_Z = "\x11", "\x13", "\x1a"
ZOMBEE = ("play", "zombee", "--players", "Ana,bot", "--seed", "1", "--input", "keyboard")
READER = ("--output", "screen-reader")


@pytest.mark.quick
def test_a_line_is_edited_and_recalled_with_no_escape_sequence():
    with OnTerminal(*ZOMBEE, *READER) as terminal:
        terminal.expect_prompt("Ana, roll?")
        terminal.press(f"cre{LEFT}{LEFT}o{HOME}s")
        terminal.expect_prompt("Ana, roll? score")
        terminal.press("\r")
        terminal.expect("Buzz has two honey drops")
        terminal.press(f"junk{ESCAPE}")
        terminal.expect_prompt("Ana, roll?")
        terminal.press(UP)
        terminal.expect_prompt("Ana, roll? score")
        assert b"\x1b" not in terminal.raw


@pytest.mark.parametrize("output", ["screen-reader", "text"])
@pytest.mark.parametrize("keys", ["line", "single"])
def test_help_save_and_quit_keys(output, keys):
    with OnTerminal(*ZOMBEE, "--output", output, "--keys", keys) as terminal:
        terminal.expect_prompt("Ana, roll?")
        terminal.press(F1)
        terminal.expect("At any time")
        terminal.press(CTRL_S)
        terminal.expect("aved")
        terminal.press(CTRL_Q)
        assert terminal.wait() == 0


@pytest.mark.parametrize("output", ["screen-reader", "text"])
def test_single_keys_and_a_line_for_words(output):
    with OnTerminal(*ZOMBEE, "--output", output, "--keys", "single") as terminal:
        terminal.expect_prompt("Ana, roll?")
        terminal.press(" 1")
        terminal.expect("Keeping a bee.")
        terminal.press("/score\r")
        terminal.expect("Buzz has two honey drops")
        terminal.press("m")
        terminal.expect_prompt("Choose 1 to 6?")
        terminal.press(ESCAPE)
        terminal.expect_prompt("Keep?")


@pytest.mark.parametrize(
    ("name", "encoding", "tag", "typed", "answer"),
    [("de_DE", "ISO-8859-1", "de", "fünf", "fünf"), ("ko_KR", "EUC-KR", "ko", "준비", "덮었")],
)
def test_words_are_in_the_terminals_own_encoding(tmp_path, name, encoding, tag, typed, answer):
    subprocess.run(["localedef", "-i", name, "-f", encoding, tmp_path / "own"], check=True)
    arguments = ["play", "bee-alert", "--players", "Ana,bot", "--input", "keyboard", "--lang", tag]
    game = pexpect.spawn(
        COMMAND[0],
        [*COMMAND[1:], *arguments, "--rule", "cards=36,0,0", *READER],
        env=os.environ | {"LOCPATH": str(tmp_path), "LANG": "own"},
        encoding=encoding,
    )
    with game:
        game.expect(r"\? $")
        game.send(f"{typed}\r")
        game.expect(f"\n.*{answer}")
        assert typed in game.before


def test_the_terminal_does_not_freeze_after_suspending():
    shell = pexpect.spawn("bash", ["--norc", "-i"], env=os.environ | {"PS1": "shell: "})
    with shell:
        shell.sendline(shlex.join([*COMMAND, *ZOMBEE, *READER]))
        shell.expect_exact("Ana, roll?")
        shell.send(CTRL_Z)
        shell.expect_exact("Stopped")
        shell.sendline("fg")
        shell.expect_exact("Ana, roll?")
        shell.send(f"{CTRL_S}r\r")
        assert shell.expect_exact("Ana rolls") == 0


def test_each_question_of_the_set_up_is_printed_once():
    with OnTerminal("play", "zombee", "--input", "keyboard", *READER) as terminal:
        terminal.expect_prompt("how many people?")
        terminal.press("1\r")
        terminal.expect_prompt("How many bots, 1 to 4?")
        assert terminal.text.count("Who is playing") == terminal.text.count("How many bots") == 1
