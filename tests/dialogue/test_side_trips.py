"""The list of saves, the tutorial and pending questions, and the game beneath them."""

import pytest
from msgspec.structs import replace

from tests.support.chat import REGULAR, Chat, chat_at, setup_of
from tests.support.guests import Visitor, share
from tests.support.stand_ins import MemoryStore
from voicegame.core.messages import Problem
from voicegame.table.seats import Setup


@pytest.mark.parametrize("answer", ["skip", "next", "no"])
def test_skipping_the_coachs_advice_plays_nothing(answer):
    chat = chat_at("reroll", "zombee")
    before = chat.table.snapshot()
    assert "left" in chat.type("what should I do", answer)
    assert chat.table.snapshot() == before


@pytest.mark.parametrize("words", ["hint", "what should I do", "do it"])
def test_with_hints_off_zombee_gives_no_advice(words):
    assert "switched off" in chat_at("reroll", "zombee").type("hints off", words)


@pytest.mark.parametrize(
    ("words", "back"), [("tutorial", "überspringen"), ("gespeicherte Spiele", "zurück")]
)
def test_a_side_trip_keeps_the_seats_language(words, back):
    chat = Chat("zombee", "Ana:de,bot")
    chat.type(words)
    assert chat.situation.question.kind != "roll"
    assert {line.language for line in chat.lines} == {chat.listening_for.language} == {"de"}
    chat.say(back)
    assert chat.situation.question.kind == "roll"


def test_the_first_tutorial_is_in_the_seats_language_and_still_takes_the_tables():
    draft = replace(setup_of("zombee", "Ana:de,bot"), game="", rules={})
    chat = Chat(draft=draft, settings=replace(REGULAR, tutorials_offered=()))
    chat.type("zombee", "yes", "yes")
    assert {line.language for line in chat.lines} == {"de"}
    chat.type("skip")
    assert chat.asked == "roll"


@pytest.mark.parametrize("trip", ["list saved games", "tutorial"])
@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("score", "Ana has two honey drops"),
        ("rules", "Fourteen flowers"),
        ("whose turn is it", "Ana's turn"),
        ("quit", "saved for next time"),
        ("continue", "roll"),
    ],
)
def test_the_game_beneath_a_side_trip_still_answers(trip, words, answer):
    said = Chat("zombee").type(trip, words)
    assert answer in said


@pytest.mark.parametrize("game", ["bee-alert", "zombee"])
@pytest.mark.parametrize("words", ["odds", "hint"])
def test_after_a_game_the_coach_says_that_it_is_over(game, words):
    chat = Chat(game)
    chat.play_until()
    assert chat.type(words).startswith("The game is over.")


@pytest.mark.parametrize("trips", [["saves"], ["saves", "saves"], ["tutorial", "saves"]])
def test_a_deleted_game_cannot_be_played_on(trips):
    chat = Chat("zombee")
    said = chat.type(*trips, "delete game one", "yes")
    assert said.startswith("Deleted.") and "Which shall we play?" in said
    assert "no unfinished game" in chat.type("continue")


def test_the_offer_to_resume_ends_with_its_save():
    chat = Chat(store=Chat("zombee").store)
    assert "Which shall we play?" in chat.type("saves", "delete game one", "yes")


@pytest.mark.parametrize("doubtful", ["yes", "delete game one"])
def test_a_doubtful_yes_deletes_nothing(doubtful):
    chat = Chat("zombee")
    chat.say("list saved games", "delete game one")
    assert chat.say(doubtful, sure=False).endswith("Delete it for good?")
    assert len(chat.store.games()) == 1
    chat.say("yes")
    assert chat.store.games() == []


def test_a_save_that_cannot_be_deleted_is_not_called_deleted():
    class ReadOnly(MemoryStore):
        def delete(self, save_id):
            raise Problem("save-not-deleted", reason="Read-only file system")

    chat = Chat("zombee", store=ReadOnly())
    said = chat.type("saves", "delete game one", "yes")
    assert "Read-only file system" in said and "Deleted" not in said
    assert "Ana rolls" in chat.type("go back", "roll")


@pytest.mark.parametrize(
    ("game", "before", "words"),
    [
        ("bee-alert", ["ready"], "lift hive 25"),
        ("bee-alert", ["ready", "2"], "13"),
        ("bee-alert", ["ready", "2", "1"], "give back hive five"),
        ("zombee", ["roll", "keep the bees", "stop"], "99"),
    ],
)
def test_the_tutorial_takes_only_the_right_answer(game, before, words):
    chat = Chat(game)
    chat.type("tutorial", *before)
    step = chat.state.position
    assert "Try again" in chat.type(words)
    assert chat.state.position == step


def test_continue_asks_the_open_question_and_retells_only_what_the_pause_cut_off():
    chat = Chat("zombee")
    assert chat.type("faster", "pause", "continue") == "Ana, it's your turn. Say roll."
    chat.say("roll")
    chat.say("pause", over_speech=True)
    assert chat.say("continue").startswith("Ana rolls")


def test_a_house_rule_of_the_other_game_is_not_dropped_in_silence():
    chat = Chat(draft=Setup("", (), {"tournament": "yes"}))
    assert "Bee Alert has no house rule called tournament" in chat.type("bee alert")


def test_rules_that_nobody_chose_are_dropped_in_silence():
    chat = Chat(settings=replace(REGULAR, tutorials_offered=()))
    assert "practice" in chat.type("zombee", "Tom", "start")
    assert "house rule" not in chat.type("bee alert").partition("Bee Alert, for Tom")[0]


def test_narration_is_for_all_languages_and_the_question_for_its_seats():
    chat = Chat("zombee", "Ana,Ben:de")
    chat.type("roll")
    assert [line.language for line in chat.lines] == ["en", "en"]
    assert "Ana hat" in chat.type("stop", "turn them all")


def test_a_sender_with_a_seat_moves_only_for_that_seat():
    chat = share(Chat("zombee", "Ana,Ben"))
    ana, ben = Visitor(chat, 0), Visitor(chat, 1)
    assert (ben.type("roll"), ben.in_the_room) == ("It isn't your turn.", "")
    ana.type("roll")
    assert "Ana rolls" in ana.in_the_room
