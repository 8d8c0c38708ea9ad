from itertools import pairwise

import pytest

from tests.support.chat import Chat, chat_at


@pytest.fixture
def chat():
    return chat_at("lift", "bee-alert")


def lifts(chat):
    return [entry["hive"] for entry in chat.moves if entry["event"] == "lift" and not entry["seat"]]


def test_failures_get_a_new_wording_an_example_and_then_a_walk(chat):
    first, second, third = (chat.type("xyzzy") for _ in range(3))
    assert "Which hive hides" in first
    assert "as in: lift hive one" in second
    assert third.endswith("Just say yes or no. Hive one?")
    assert chat.type("no") == "Hive two?"
    chat.type("yes")
    assert lifts(chat) == [2]


@pytest.mark.parametrize("words", ["xyzzy", "hive nine"])
def test_no_sentence_comes_twice_running(chat, words):
    replies = [chat.type(words) for _ in range(8)]
    assert all(one != other for one, other in pairwise(replies))


def test_an_illegal_move_gets_its_reason_and_costs_nothing(chat):
    before = chat.table.snapshot()
    assert chat.say("lift hive seven").startswith(
        "There is no hive seven. They go from one to six."
    )
    assert "99" in chat.type("hive 99")
    chat.type("-3")
    assert chat.table.snapshot() == before


def test_a_move_that_may_mean_something_else_is_asked_about(chat):
    assert chat.say("take hive two") == "With a bee card, you lift a hive. Hive two?"
    assert lifts(chat) == []


@pytest.mark.parametrize("answer", ["yes", "three", "lift hive three"])
def test_a_doubtful_move_waits_for_a_yes_or_the_same_move(chat, answer):
    assert chat.say("hive three", sure=False) == "Hive three?"
    assert (chat.asked, lifts(chat)) == ("confirm", [])
    chat.say(answer, sure=answer == "yes")
    assert lifts(chat) == [3]


def test_no_to_a_doubtful_move_asks_afresh(chat):
    chat.say("hive three", sure=False)
    chat.say("no")
    assert (chat.asked, lifts(chat)) == ("lift", [])


def test_another_move_replaces_a_doubtful_one(chat):
    chat.say("hive three", sure=False)
    chat.say("hive four")
    assert lifts(chat) == [4]


@pytest.mark.parametrize("talk", ["yes", "no", "pass the salt", "ready"])
def test_table_talk_gets_no_reply(chat, talk):
    assert chat.say(talk) == ""


def test_an_answer_to_an_earlier_question_is_asked_about(chat):
    earlier = chat.listening_for.number
    chat.say("hive one")
    assert chat.say("hive two", question=earlier, after=0.1).endswith("last move: Hive two?")
    assert lifts(chat) == [1]


def test_a_mistyped_command_gets_a_suggestion(chat):
    assert chat.type("lfit hive two") == 'Did you mean "lift hive two"?'
    chat.type("y")
    assert lifts(chat) == [2]


@pytest.mark.parametrize(
    ("typed", "meant"), [("hlep", "help"), ("lfit 3", "lift 3"), ("hiev 3", "hive 3")]
)
def test_a_slip_in_a_short_word_gets_a_suggestion_too(chat, typed, meant):
    assert chat.type(typed) == f'Did you mean "{meant}"?'


def test_repeat_gives_the_latest_message_even_after_a_failed_attempt(chat):
    chat.type("hive one")
    told = [line.text for line in chat.lines[:-1]]
    chat.type("xyzzy", "repeat")
    assert [line.text for line in chat.lines[:-1]] == told


def test_questions_shorten_with_success_and_grow_after_an_error():
    chat = Chat("zombee", "Ana,Ben")
    assert "Say roll" in chat.opening
    asked = []
    for error in (False, False, True, False, False):
        if error:
            chat.type("xyzzy")
        chat.type("roll")
        asked.append("Say roll" in chat.play_until("roll"))
    assert asked == [True, False, False, True, False]


def test_silence_gets_a_reminder_and_costs_nothing(chat):
    chat.audio.offer(can_speak=True)
    before = chat.table.snapshot()
    assert chat.wait(30).startswith("Take your time.")
    assert chat.table.snapshot() == before


def test_an_overlong_line_is_refused(chat):
    assert chat.type("hive " * 200).startswith("That line is longer than 500 characters.")
