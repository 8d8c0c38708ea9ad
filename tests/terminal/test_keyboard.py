"""prompt_toolkit on a real pseudo-terminal."""

import pytest

from tests.support.chat import ON_A_TERMINAL, Chat
from tests.support.program import SILENT, run
from tests.support.screen import OnTerminal
from voicegame.dialogue.model.devices import Look
from voicegame.terminal import choice, interactive
from voicegame.terminal.pipe import PipeTerminal

ENTER, TAB, UP, F1 = "\r", "\t", "\x1b[A", "\x1bOP"
CTRL_C, CTRL_D, CTRL_Q, CTRL_S = "\x03", "\x04", "\x11", "\x13"


def playing(game, *more):
    return OnTerminal("play", game, "--players", "Ana,bot", "--seed", 1, *SILENT, *more)


@pytest.mark.parametrize("game", ["bee-alert", "zombee"])
@pytest.mark.quick
def test_a_whole_game_by_keyboard(game):
    twin = Chat(game, seed=1, launch=ON_A_TERMINAL)
    with playing(game) as terminal:
        while twin.table.decision:
            for line in twin.simple_lines():
                terminal.expect_prompt(twin.prompt)
                terminal.press(line)
                terminal.expect_prompt(f"{twin.prompt} {line}")
                terminal.press(ENTER)
                twin.type(line)
        terminal.expect_prompt("Play again? Yes or no?")
        terminal.press("no" + ENTER)
        assert terminal.wait() == 0
        assert b"\x1b[6n" not in terminal.raw  # no cursor query


def test_completion_and_history():
    with playing("zombee") as terminal:
        terminal.expect_prompt("Ana, roll?")
        terminal.press("whose t" + TAB)
        terminal.expect_prompt("whose turn")
        terminal.press(ENTER)
        terminal.expect("It's Ana's turn.")
        terminal.press(UP)
        terminal.expect_prompt("Ana, roll? whose turn")


def test_help_and_save_have_keys():
    with playing("zombee") as terminal:
        terminal.expect_prompt("Ana, roll?")
        terminal.press(F1)
        terminal.expect("Say roll to throw all five dice")
        terminal.press(CTRL_S)
        terminal.expect("The game is saved.")


@pytest.mark.parametrize("key", [CTRL_C, CTRL_D, CTRL_Q])
def test_leaving_by_key_saves(key):
    with playing("zombee") as terminal:
        terminal.expect_prompt("Ana, roll?")
        terminal.press("r" + ENTER)
        terminal.expect("Ana rolls")
        terminal.press(key)
        assert terminal.wait() == 0
        assert terminal.text.endswith("Thanks for playing. Goodbye!")
    assert "The dice show" in run("resume", *SILENT).stdout


@pytest.mark.parametrize(("history", "kept"), [("fair", False), ("open", True)])
def test_covered_bees_leave_the_screen_and_the_scrollback(history, kept):
    with playing("bee-alert", "--rule", f"history={history}") as terminal:
        terminal.expect_prompt("Ana, ready?")
        terminal.press(("repeat" + ENTER) * 12 + "ready" + ENTER)
        terminal.expect("The hives are down.")
        assert ("Hive two, " in terminal.text) == kept


def test_git_bash_which_has_no_console_gets_plain_lines(monkeypatch):
    class NoConsoleScreenBufferError(Exception):
        pass

    def no_console(*_, **__):
        raise NoConsoleScreenBufferError

    monkeypatch.setattr(choice, "is_interactive", lambda: True)
    monkeypatch.setattr(choice, "can_redraw", lambda: True)
    monkeypatch.setattr(interactive, "PromptSession", no_console)
    assert isinstance(choice.open_terminal(Look("speech")), PipeTerminal)
