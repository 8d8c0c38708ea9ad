"""Menus by number, by arrows and by voice."""

import pytest

from tests.support.chat import ON_A_TERMINAL, REGULAR, Chat, chat_at
from tests.support.sweeps import sample
from voicegame.core.inputs import NamedKey
from voicegame.dialogue.menus.menu import ITEMS_AT_ONCE
from voicegame.dialogue.model.actions import Style


def test_the_menu_holds_the_moves_that_can_be_made_now():
    chat = chat_at("lift", "bee-alert")
    assert "1: Your choices" in chat.type("menu")
    chat.type("1", "3")
    assert [e["hive"] for e in chat.record if e["event"] == "lift" and e["seat"] == 0] == [3]


def test_a_number_in_a_menu_is_no_move():
    chat = chat_at("lift", "bee-alert")
    before = chat.moves
    chat.type("menu", "2", "1")
    assert chat.moves == before
    assert chat.prompt.endswith("Hive?")


def test_a_setting_is_shown_and_changed_by_number_by_arrows_and_by_voice():
    by_number, by_arrows, by_voice = (Chat("zombee", launch=ON_A_TERMINAL) for _ in range(3))
    assert "Single keys: off" in by_number.type("settings", "4")
    by_number.type("1")
    by_arrows.type("settings")
    by_arrows.press(NamedKey.UP, NamedKey.UP, NamedKey.ENTER, NamedKey.DOWN, NamedKey.ENTER)
    by_voice.say("settings", "keys and braille", "one")
    assert [chat.state.settings.keys for chat in (by_number, by_arrows, by_voice)] == ["single"] * 3


def test_left_leaves_a_list_and_escape_the_menu():
    chat = Chat("zombee", launch=ON_A_TERMINAL)
    chat.type("settings", "4")
    assert "Keys and braille" in chat.press(NamedKey.LEFT)
    chat.press(NamedKey.ESCAPE)
    assert chat.prompt == "Ana, roll?"


def test_long_lists_come_in_sections():
    chat = Chat("zombee")
    chat.type("change a key")
    assert len(chat.replies[-1].lines) == ITEMS_AT_ONCE + 1
    assert chat.type("skip").startswith("10:")
    chat.type("no", "all commands")
    assert len(chat.lines) > 5
    assert max(len(line.text) for line in chat.lines) < 200


def paths(tag, path):
    """Every way through the menus, with the chat that has taken it."""
    chat = Chat("zombee", lang=tag, settings=REGULAR, launch=ON_A_TERMINAL)
    chat.world.change(keys="single")
    chat.press("m")
    menus = [chat.situation.pending]
    for number in path:
        said = chat.type(str(number))
        menus.append(chat.situation.pending)
    if path:
        yield path, said
    titles = [menu.message.args.get("title") for menu in menus if menu and menu.style is Style.LIST]
    is_deeper = len(titles) == len(menus) and titles[-1] and titles[-1] not in titles[:-1]
    for number in menus[-1].numbers if is_deeper else ():
        yield from paths(tag, [*path, number])


@pytest.mark.parametrize("tag", sample(["en", "de", "es", "ko"], quick=["en"]))
def test_every_item_of_every_menu_answers(tag):
    answers = list(paths(tag, []))
    assert len(answers) > 80
    assert [path for path, said in answers if not said or "{" in said] == []
