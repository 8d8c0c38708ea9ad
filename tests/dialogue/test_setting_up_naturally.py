"""A table set in one breath, and names of any kind."""

import pytest

from tests.support.chat import Chat


def seats(chat):
    return [seat.name or ("bot" if seat.bot else "?") for seat in chat.state.setup.seats]


@pytest.mark.parametrize("way", [Chat.type, Chat.say])
@pytest.mark.parametrize(
    ("lines", "table"),
    [
        (["ZomBee with two people and a robot"], ["?", "?", "Buzz"]),
        (["a robot and two people for ZomBee"], ["?", "?", "Buzz"]),
        (["ZomBee against two robots", "just me"], ["?", "Buzz", "Fiona"]),
        (["ZomBee", "me and a computer"], ["?", "Buzz"]),
        (["ZomBee", "three, no, two", "no robots thanks"], ["?", "?"]),
        (["ZomBee", "me and my little brother", "none"], ["?", "?"]),
    ],
)
def test_several_answers_in_one_sentence(way, lines, table):
    chat = Chat()
    way(chat, *lines)
    assert (chat.listening_for.game, seats(chat)) == ("zombee", table)


@pytest.mark.parametrize(
    ("typed", "names"),
    [
        ("Mia, Tom and Oma", ["Mia", "Tom", "Oma"]),
        ("anne-marie and Big Ben", ["Anne-marie", "Big Ben"]),
        ("Will, Hope", ["Will", "Hope"]),
        ("we are Kofi and Zoë", ["Kofi", "Zoë"]),
    ],
)
def test_people_can_be_listed_by_name(typed, names):
    chat = Chat()
    chat.type("bee alert", typed)
    assert seats(chat) == names


def test_spoken_names_are_checked_before_they_are_kept():
    chat = Chat()
    assert chat.say("bee alert", "mia kofi and oma") == "Is it Mia, Kofi and Oma?"
    assert seats(chat) == []
    chat.say("yes")
    assert seats(chat) == ["Mia", "Kofi", "Oma"]


@pytest.fixture
def naming():
    chat = Chat()
    chat.type("zombee", "1", "1", "names")
    return chat


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("My name is Kofi", "Kofi"),
        ("i'm will", "Will"),
        ("K O F I", "Kofi"),
        ("Dr Pause", "Dr Pause"),
    ],
)
def test_a_typed_name_is_found_in_its_sentence(naming, typed, name):
    naming.type(typed)
    assert seats(naming)[0] == name


def test_a_name_that_was_misheard_can_be_spelled(naming):
    assert naming.say("elena") == "Is it Elena?"
    naming.say("no", "spell it")
    assert naming.say("oscar n") == "O, N. More, or done?"
    assert naming.say("go back", "mike", "a", after=0.5) == "O, M, A. More, or done?"
    assert naming.say("done") == "Is it Oma?"
    naming.say("yes")
    assert seats(naming)[0] == "Oma"


@pytest.mark.parametrize("words", ["let's play ZomBee now", "can we try the other game"])
def test_the_other_game_can_be_asked_for_at_the_rematch(words):
    chat = Chat("bee-alert", "Ana,bot", history="open")
    chat.play_until()
    chat.say(words)
    start = [entry for entry in chat.record if entry["event"] == "start"][-1]
    assert (start["game"], start["players"]) == ("zombee", ["Ana", "Buzz"])


def test_everyone_can_be_named_at_the_last_look():
    chat = Chat()
    chat.type("ZomBee with two people and a robot", "one")
    assert chat.say("kofi and oma") == "Is it Kofi and Oma?"
    assert "Ida starts" in chat.type("our names are Ida and Tom")
    assert seats(chat) == ["Ida", "Tom", "Buzz"]
