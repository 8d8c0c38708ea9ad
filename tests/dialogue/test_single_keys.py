"""Keys that need no Enter, dice by their letters, and moving a key."""

import pytest
from msgspec.structs import replace

from tests.support.chat import ON_A_TERMINAL, REGULAR, Chat, chat_at
from voicegame.core.commands import Command, Common
from voicegame.core.inputs import KeyUse, NamedKey

SINGLE = {"settings": replace(REGULAR, keys="single"), "launch": ON_A_TERMINAL}


def with_two_bees_and_a_drop(**options):
    def is_so(chat):
        dice = next(e for e in reversed(chat.record) if e["event"] == "roll")["dice"]
        return tuple(dice) == ("bee", "bee", "sleep", "drop", "drop")

    return chat_at("reroll", "zombee", when=is_so, **options)


def rerolled(chat):
    return next(e["rerolled"] for e in reversed(chat.record) if e["event"] == "roll")


def flowers(chat):
    return [e["flower"] for e in chat.record if e["event"] == "flower" and e["seat"] == 0]


@pytest.mark.parametrize("tag", ["en", "de", "es", "ko"])
def test_bee_alert_takes_one_press_an_answer(tag):
    for seed in range(5):
        chat = Chat("bee-alert", seed=seed, lang=tag, **SINGLE)
        presses = 0
        while chat.table.decision:
            for key in chat.simple_keys():
                chat.press(key)
                presses += 1
        assert presses == sum(entry["event"] == "ask" for entry in chat.record)


@pytest.mark.parametrize("key", [" ", "r", "R", "ㄱ"])
def test_keys_that_roll(key):
    assert "Ana rolls" in Chat("zombee", **SINGLE).press(key)


@pytest.mark.parametrize(("key", "answer"), [("ㄴ", "two honey drops"), ("ㅅ", "Ana's turn")])
def test_a_korean_letter_on_a_line_is_the_key_that_it_is_on(key, answer):
    assert answer in Chat("zombee").type(key)


@pytest.mark.parametrize("finish", [" ", "r", NamedKey.ENTER])
def test_digits_toggle_dice_and_say_what_is_kept(finish):
    chat = with_two_bees_and_a_drop(**SINGLE)
    twin = with_two_bees_and_a_drop()
    assert chat.press("1", "2", "4") == "Keeping two bees and a drop."
    assert chat.press("2") == "Keeping a bee and a drop."
    chat.press("s", finish)
    twin.type("keep a bee and a drop")
    assert chat.moves == twin.moves
    assert len(rerolled(chat)) == 3


@pytest.mark.parametrize(("letters", "words"), [("bb", "the bees"), ("BBD", "two bees and a drop")])
def test_dice_are_kept_by_their_letters(letters, words):
    chat, twin = with_two_bees_and_a_drop(), with_two_bees_and_a_drop()
    chat.type(letters)
    twin.type(f"keep {words}")
    assert chat.moves == twin.moves
    assert len(rerolled(chat)) == 5 - len(letters)


def test_a_lone_b_stays_on_a_pipe_and_is_asked_about_on_a_terminal():
    piped, asked = with_two_bees_and_a_drop(), with_two_bees_and_a_drop(launch=ON_A_TERMINAL)
    assert "Ana stops" in piped.type("b")
    assert asked.type("b").endswith("Stop, and keep everything?")
    assert asked.table.decision.kind == "reroll"
    assert "Ana stops" in asked.type("b")


@pytest.mark.parametrize(
    ("keys", "flower"),
    [(["1", "2"], 12), (["1", NamedKey.ENTER], 1), (["7"], 7), (["1", NamedKey.ESCAPE, "4"], 4)],
)
def test_flowers_above_and_below_nine(keys, flower):
    chat = chat_at("flower", "zombee", when=lambda c: len(c.table.decision.options) == 14, **SINGLE)
    chat.press(*keys)
    assert flowers(chat)[-1] == flower


def test_a_status_key_does_not_repeat_the_question_and_enter_does():
    chat = Chat("zombee", **SINGLE)
    assert chat.press("t") == "It's Ana's turn."
    chat.press(NamedKey.ENTER)
    assert chat.replies[-1].question


def test_an_unknown_key_says_so():
    assert "That key does nothing" in Chat("zombee", **SINGLE).press("z")


def test_slash_opens_one_line_and_the_question_comes_back():
    chat = Chat("zombee", **SINGLE)
    chat.press("/")
    assert chat.session.key_use() is KeyUse.LINE
    chat.type("effects on")
    assert (chat.session.key_use(), chat.prompt) == (KeyUse.SINGLE, "Ana, roll?")


def test_a_pipe_gives_lines_whatever_the_setting():
    assert Chat("zombee", settings=SINGLE["settings"]).session.key_use() is KeyUse.LINE


def test_a_moved_key_changes_places_is_remembered_and_can_be_reset():
    chat = Chat("zombee", **SINGLE)
    chat.type("change a key", "1")
    assert "Give one letter or sign" in chat.press("5")
    assert "T is now: ready or roll" in chat.press("t")
    again = Chat("zombee", settings=chat.state.settings, launch=ON_A_TERMINAL)
    assert again.press("r") == "It's Ana's turn."
    assert "T is now" in again.type("keys")
    assert "Ana rolls" in again.press("t")
    again.type("reset the keys")
    assert again.state.settings.key_map == {}


def test_help_names_every_key_of_the_game():
    said = Chat("zombee").type("keys")
    assert all(f"{key} " in said for key in "TSDRBFAO")


@pytest.mark.parametrize("tag", ["en", "de", "es", "ko"])
@pytest.mark.parametrize(("game", "keys"), [("zombee", " 12 b7"), ("bee-alert", " 211")])
def test_the_tutorial_takes_single_keys(game, keys, tag):
    chat = Chat(game, lang=tag, **SINGLE)
    before = chat.prompt
    chat.after(chat.session.command_key, Command(Common.TUTORIAL))
    chat.press(*keys[:-1])
    assert chat.prompt != before
    chat.press(keys[-1])
    assert (chat.prompt, chat.table) == (before, chat.table)


def test_picked_dice_lapse_with_their_question_and_a_digit_closes_a_doubt():
    chat = with_two_bees_and_a_drop(**SINGLE)
    before = chat.moves
    chat.press("1", "b", "n", NamedKey.ENTER)
    assert chat.moves == before
    chat = with_two_bees_and_a_drop(**SINGLE)
    assert "Keeping a bee." in chat.press("b", "1")
    assert chat.prompt.endswith("Keep?")


def test_a_lone_b_is_explained_once():
    chat = with_two_bees_and_a_drop(**SINGLE)
    before = chat.moves
    chat.press("b", "n")
    assert chat.moves == before
    chat.press("b")
    assert chat.asked != "confirm"
    assert chat.table.decision.kind != "reroll"


def test_q_asks_before_it_quits_and_escape_always_says_something():
    chat = Chat("zombee", **SINGLE)
    assert chat.press(NamedKey.ESCAPE) == "Nothing to cancel."
    assert "Quit voicegame?" in chat.press("q")
    assert not chat.endings
    chat.press("y")
    assert chat.endings


def test_a_first_digit_outlasts_a_status_key():
    chat = chat_at("flower", "zombee", when=lambda c: len(c.table.decision.options) == 14, **SINGLE)
    chat.press("1", "s", "2")
    assert flowers(chat)[-1] == 12


def test_single_keys_are_named_in_place_of_words():
    chat = Chat("zombee", **SINGLE)
    assert "Space rolls the rest" in chat.press(" ")
    assert "Press C" in chat.press("p")
