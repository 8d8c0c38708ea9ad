"""What is on the cursor's line in braille mode."""

import pytest
from msgspec.structs import replace
from wcwidth import wcswidth

from tests.support.chat import ON_A_TERMINAL, REGULAR, Chat
from tests.support.program import run
from tests.support.screen import OnTerminal
from voicegame.terminal.braille import Page, fit

BRAILLE = ("--input", "keyboard", "--seed", 3, "--braille")


@pytest.mark.parametrize("tag", ["en", "de", "es", "ko"])
@pytest.mark.parametrize("game", ["bee-alert", "zombee"])
def test_the_line_always_fits_and_is_never_blank(game, tag):
    settings = replace(REGULAR, output="screen-reader", braille=40)
    chat = Chat(game, "Benjamin,bot,bot", lang=tag, settings=settings, launch=ON_A_TERMINAL)
    while chat.table.decision:
        chat.type("d", "s", "t")
        for line in chat.simple_lines():
            chat.type(line)
    for reply in chat.display.shown:
        page = Page([line.text for line in reply.lines], reply.prompt)
        for cells in (14, 18, 20, 32, 40, 80):
            assert 0 < wcswidth(fit(page, reply, reply.short_prompts, cells).cursor_line) < cells


@pytest.mark.parametrize(("cells", "line"), [(14, "1b +2 yellow?"), (40, "1 blue, Buzz +2. ")])
def test_result_and_question_share_the_line(cells, line):
    with OnTerminal("play", "bee-alert", "--players", "Sam,bot", *BRAILLE, cells) as terminal:
        terminal.expect_prompt("eady?")
        terminal.press("r\r1\r")
        terminal.expect(line)
        assert terminal.cursor_line.startswith(line)
        assert "yellow" in terminal.cursor_line


def test_the_table_stays_under_the_fingers():
    with OnTerminal("play", "zombee", "--players", "Sam,bot", *BRAILLE, 40) as terminal:
        terminal.expect_prompt("oll?")
        terminal.press("r\rd\r")
        terminal.expect("14 hidden")
        assert terminal.cursor_line.startswith("B Z Z Z S, 14 hidden, honey 2 2")


@pytest.mark.parametrize("cells", [13, 81, 0])
def test_a_width_that_no_display_has_is_refused(cells):
    done = run("--braille", cells)
    assert (done.returncode, "14 to 80 cells" in done.stderr) == (2, True)


@pytest.mark.parametrize(
    ("game", "keys", "line"),
    [
        ("bee-alert", "5", "5y"),
        ("bee-alert", "d", "1b2p3o4r5y6g"),
        ("bee-alert", "  9", "No! purple?"),
        ("zombee", " b", "Stop? y/n"),
        ("zombee", " by5f", "1-4 6-14"),
    ],
)
@pytest.mark.slow
def test_the_narrowest_line_keeps_the_answer(game, keys, line):
    arguments = ("play", game, "--players", "Sam,Al", "--keys", "single", *BRAILLE, 14)
    with OnTerminal(*arguments) as terminal:
        terminal.expect_prompt("?")
        terminal.press(keys)
        terminal.expect_prompt(line)
