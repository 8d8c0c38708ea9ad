import re

import pytest

from tests.support.chat import Chat
from tests.support.program import SILENT
from tests.support.screen import OnTerminal


def playing(game, **options):
    return OnTerminal("play", game, "--players", "Ana,bot", "--seed", 1, *SILENT, **options)


def test_the_table_stands_above_the_captions_in_40_columns_and_names_its_colours():
    with playing("bee-alert", columns=40) as terminal:
        terminal.expect_prompt("Ana, ready?")
        assert len(re.findall(r"\[\d [a-z]+\]", terminal.text.partition("Six bees")[0])) == 6
        assert (
            len({cell.bg for row in terminal.screen.buffer.values() for cell in row.values()}) == 7
        )
        terminal.press("r\r")
        terminal.expect("The hives are down.")
        assert "Middle [1] [2] [3] [4] [5] [6]" in terminal.text
        assert not re.search(r"\[\d [a-z]+\]", terminal.text)


def test_dice_flowers_and_honey_are_drawn_and_no_color_is_honoured():
    with playing("zombee", columns=40, variables={"NO_COLOR": "1"}) as terminal:
        terminal.expect_prompt("Ana, roll?")
        terminal.press("r\r")
        terminal.expect("Ana rolls")
        assert len(re.findall(r"\[(bee|ZomBee|snooze|drop)\]", terminal.text)) == 5
        assert len(re.findall(r"\[[ 1]\d\]", terminal.text)) == 14
        assert terminal.text.count("[honey]") == 4
        assert not re.search(rb"\x1b\[[\d;]*\b(38|48|[349]\d)\b[\d;]*m", terminal.raw)


@pytest.mark.parametrize(
    ("game", "rules", "count"), [("bee-alert", {}, 8), ("zombee", {"tournament": "yes"}, 5)]
)
def test_every_cell_has_a_contrast_of_seven_to_one(game, rules, count):
    chat = Chat(game, "Ana,Ben", **rules)
    chat.play_until()
    cells = (cell for reply in chat.replies for row in reply.picture for cell in row.cells)
    colours = {colour for _, colour in cells if colour}
    assert len(colours) == count
    assert min(map(contrast_with_black, colours)) >= 7


def contrast_with_black(colour):
    channels = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    red, green, blue = (((channel + 0.055) / 1.055) ** 2.4 for channel in channels)
    return (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05) / 0.05


@pytest.mark.slow
def test_on_a_small_screen_the_picture_gives_way_to_the_lifted_bee():
    with playing("bee-alert", columns=40, rows=12) as terminal:
        terminal.expect_prompt("Ana, ready?")
        terminal.press("r\r")
        terminal.expect_prompt("Hive?")
        terminal.press("2\r")
        terminal.expect("Buzz")
        terminal.expect("Hive two")
        terminal.expect_prompt("?")
        assert re.search(r"Hive two\W+(is )?[a-z]+", " ".join(terminal.screen.display))


@pytest.mark.slow
def test_pasted_lines_are_taken_one_by_one():
    with playing("zombee") as terminal:
        terminal.expect_prompt("Ana, roll?")
        terminal.press("\x1b[200~score\r\nroll\nwhose turn\x1b[201~")
        terminal.expect("Buzz has two honey drops")
        terminal.expect("Ana rolls")
        terminal.expect_prompt("Keep? whose turn")
