import pytest

from tests.support.chat import Chat


def started(chat):
    return next(entry for entry in chat.record if entry["event"] == "start")


def test_players_first_seat_and_house_rules_are_all_set_by_voice():
    chat = Chat()
    chat.say("zombie", "two people", "one", "player two", "names", "my name is Emma", "yes", "skip")
    chat.say("house rules", "yes", "no", "yes", "three", "hard bots", "start")
    assert started(chat) == {
        "event": "start",
        "format": 1,
        "game": "zombee",
        "players": ["Emma", "Player 2", "Buzz"],
        "first": 1,
        "rules": {"tournament": "yes", "yellow": "opponents", "die": "3,1,1,1"},
    }
    assert chat.table.setup.seats[2].bot == "hard"


def test_names_languages_and_rules_can_be_typed():
    chat = Chat()
    chat.type("bee alert", "Ana, José:de", "0", "jose", "cards=18,9,9", "memory aid", "yes")
    assert (started(chat)["players"], started(chat)["first"]) == (["Ana", "José"], 1)
    assert started(chat)["rules"] == {"cards": "18,9,9", "hives": "numbered", "history": "open"}
    assert chat.table.setup.seats[1].language == "de"


def test_a_table_can_be_set_with_nothing_but_yes_after_failed_attempts():
    chat = Chat()
    for _ in range(4):
        chat.type("xyzzy", "xyzzy", "xyzzy", "yes")
    assert started(chat)["players"] == ["Player 1", "Buzz"]


def test_a_house_rule_can_be_named_while_another_is_asked_about():
    chat = Chat()
    chat.say("bee alert", "one", "one", "house rules", "moving hives", "start")
    assert started(chat)["rules"]["hives"] == "moving"


def test_undo_goes_back_a_step():
    chat = Chat()
    assert "Who is playing" in chat.say("bee alert", "three", "go back")


@pytest.mark.parametrize(
    ("before", "words", "reason"),
    [
        ([], "six", "room for one to five"),
        ([], "Ana, ana", "cannot both be called"),
        ([], "Ana, Ben:xx", 'no language "xx"'),
        (["one"], "zero", "one to four bots"),
        (["four"], "two", "zero to one bots"),
        (["two", "no"], "player three", "no player three"),
        (["one", "one", "house rules", "yes"], "seven", "multiple of six"),
        (["one", "one", "names"], "x" * 41, "at most 40"),
        (["one", "one"], "tournament", 'no house rule "tournament"'),
    ],
)
def test_an_impossible_table_is_explained(before, words, reason):
    assert reason in Chat().type("bee alert", *before, words)


def test_the_launch_offers_an_unfinished_game():
    earlier = Chat("zombee")
    earlier.type("roll")
    chat = Chat(store=earlier.store)
    assert "unfinished game of ZomBee, for Ana and Buzz" in chat.opening
    assert "The dice show" in chat.say("yes")
    assert chat.table.snapshot() == earlier.table.snapshot()
    assert [entry["event"] for entry in chat.record] == ["ask"]
