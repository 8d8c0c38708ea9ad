"""Nobody's words are played as somebody else's move."""

import pytest

from tests.support.chat import Chat, chat_at
from tests.support.referee import standing
from voicegame.core.inputs import Missed


@pytest.fixture
def chat():
    """Ana has just lifted a wrong hive, and Ben is asked."""
    chat = Chat("bee-alert", "Ana,Ben", cards="36,0,0")
    chat.type("everyone is ready")
    chat.wrong = next(
        n for n, bee in enumerate(chat.moves[1]["hives"], 1) if bee != chat.table.view.card
    )
    chat.say(f"lift hive {chat.wrong}")
    return chat


def lifters(chat):
    return [entry["seat"] for entry in chat.moves if entry["event"] == "lift"]


def lifts(chat):
    return [(e["seat"], e["hive"]) for e in standing(chat.record) if e["event"] == "lift"]


@pytest.mark.parametrize(("words", "after"), [("no, four", 0.3), ("sorry, I meant four", 3)])
def test_an_afterthought_replaces_the_move(chat, words, after):
    chat.say(words, after=after)
    assert lifts(chat) == [(0, 4)]


def test_never_mind_straight_after_a_move_takes_it_back(chat):
    assert chat.say("never mind", after=2).endswith("Ana, your card is yellow. Which hive?")
    assert lifts(chat) == []


def test_another_number_in_the_same_breath_is_offered_to_each_in_turn(chat):
    assert chat.say("six", after=0.5) == "Instead of Ana's last move: Hive six?"
    assert chat.say("no") == "It's Ben's turn. Hive six?"
    chat.say("no")
    assert lifts(chat) == [(0, chat.wrong)]


def test_the_bee_that_a_disputed_answer_talked_over_is_told_again(chat):
    said = chat.say("six", after=0.3, over_speech=True, before_the_question=True)
    assert f"{chat.moves[1]['hives'][chat.wrong - 1]}. " in said
    assert said.endswith("Hive six?")


def test_the_same_move_said_again_is_one_move_and_interrupts_nothing(chat):
    assert chat.say(str(chat.wrong), after=0.4) == ""
    assert lifters(chat) == [0]


@pytest.mark.parametrize(
    "how", [{"after": 1.5}, {"before_the_question": True}], ids=["very soon", "before the question"]
)
def test_a_move_that_may_be_either_players_is_asked_about(chat, how):
    assert chat.say("six", **how) == "It's Ben's turn. Hive six?"
    chat.say("yes")
    assert lifters(chat) == [0, 1]


def test_a_typed_correction_is_asked_about(chat):
    assert chat.type("no, six") == "Instead of Ana's last move: Hive six?"


def test_the_next_player_in_their_own_time_is_not_asked_twice(chat):
    chat.say("six", after=3)
    assert lifters(chat) == [0, 1]


def test_a_question_right_after_a_move_is_answered(chat):
    assert "Ana has" in chat.say("what's the score", after=0.3)


def test_an_afterthought_in_the_set_up_replaces_the_last_answer():
    chat = Chat()
    chat.say("zombie", "two")
    chat.say("no, three", after=0.4)
    assert [seat.bot for seat in chat.state.setup.seats] == [None] * 3
    assert "Who is playing" in chat.say("go back")


def test_patience_belongs_to_one_seat_and_can_be_undone():
    chat = Chat("bee-alert", "Ana,Ben")
    assert "wait longer" in chat.say("give me more time")
    assert chat.listening_for.patience == 1
    chat.say("ready")
    assert chat.listening_for.patience == 0
    again = Chat("zombee", "Ana,bot", store=chat.store)
    assert again.listening_for.patience == 1
    again.say("less time")
    assert again.listening_for.patience == 0


def test_patience_is_offered_to_whoever_breaks_off_twice():
    chat = chat_at("lift", "bee-alert")

    def break_off():
        number = chat.listening_for.number
        missed = Missed(text="lift hive", language="en", question_number=number, broke_off=True)
        return chat.after(chat.session.heard, missed)

    assert break_off().startswith("Sorry, I missed that.")
    assert "wait longer" in break_off()


def test_a_doubtful_illegal_move_is_not_met_with_silence():
    assert "missed" in chat_at("lift", "bee-alert").say("hive nine", sure=False)
