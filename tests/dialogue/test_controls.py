import pytest
from msgspec.structs import replace

from tests.support.chat import REGULAR, Chat, chat_at
from voicegame.dialogue.model.devices import Voice


def rolling():
    def flowers_and_no_honey(chat):
        return "zombee" in chat.table.view.dice and "drop" not in chat.table.view.dice

    return chat_at("reroll", "zombee", when=flowers_and_no_honey)


def test_stop_over_the_games_speech_only_silences_it():
    chat = rolling()
    assert chat.say("stop", over_speech=True) == ""
    assert chat.replies[-1].hush
    assert chat.table.decision.kind == "reroll"


def test_bots_wait_for_the_narration_and_pause_holds_them():
    chat = chat_at("lift", "bee-alert", "Ana,bot,bot")
    chat.bots_wait = True
    chat.type("1")
    assert chat.replies[-1].bots_next
    assert "Buzz's turn" in chat.type("2")
    chat.say("pause")
    moves = chat.moves
    assert chat.replies[-1].hush
    assert not chat.replies[-1].bots_next
    assert chat.finish_speaking() == ""
    assert chat.moves == moves
    chat.say("continue")
    assert chat.replies[-1].bots_next


def test_no_move_is_made_during_a_pause():
    chat = chat_at("lift", "bee-alert")
    moves = chat.moves
    assert chat.say("pause", "three") == ""
    assert "paused" in chat.type("three")
    assert chat.moves == moves


def test_a_spoken_quit_is_confirmed_and_a_typed_one_is_not():
    chat = Chat("zombee")
    assert chat.say("quit") == "Quit voicegame?"
    assert "saved" in chat.say("yes")
    assert chat.replies[-1].leave
    assert "Goodbye" in Chat("zombee").type("quit")


def test_a_new_game_is_confirmed_and_the_old_one_can_be_continued():
    chat = chat_at("lift", "bee-alert")
    before = chat.table.snapshot()
    assert "stay saved" in chat.say("new game")
    assert "Which shall we play?" in chat.say("yes")
    assert chat.say("continue").startswith("Back to Bee Alert")
    assert chat.table.snapshot() == before


@pytest.mark.parametrize("words", ["yes", "same again", "rematch"])
def test_a_rematch_has_the_same_table_and_new_chance(words):
    chat = Chat("bee-alert", "Ana,bot:easy", history="open")
    assert chat.play_until().endswith("Play the same again?")
    chat.say(words)
    starts, bees = ([e for e in chat.record if e["event"] == kind] for kind in ("start", "bees"))
    assert starts[0] == starts[1]
    assert bees[0] != bees[1]


def test_rate_and_volume_have_limits_that_keep_the_game_audible():
    chat = Chat("zombee")
    assert "as quiet as I go" in chat.say(*["quieter"] * 9)
    assert "as fast as I go" in chat.say(*["faster"] * 12)
    assert chat.state.settings.volume == 20
    assert chat.state.settings.rate >= 450
    chat.say("louder", "slower")
    assert (chat.state.settings.volume, chat.state.settings.rate) == (35, 450)


def test_voice_detail_and_speech_change_by_voice():
    chat = Chat("zombee")
    chat.audio.offer(voices={"en": (Voice("a", "Alto"), Voice("b", "Bass"))})
    assert chat.say("next voice") == "This is Bass."
    chat.say("brief detail", "speech off", "yes")
    assert chat.state.settings == replace(
        REGULAR, output="text", voices={"en": "b"}, detail="brief"
    )


def test_reset_settings_is_understood_after_any_mishearing():
    chat = Chat("zombee")
    chat.say("quieter", "speak German", "hör nicht mehr zu")
    assert chat.listening_for.scope.topics == ("rescue",)
    assert "back to normal" in chat.type("reset settings")
    assert chat.state.settings == REGULAR
    assert "zombee" in chat.listening_for.scope.topics


def test_stop_listening_leaves_only_the_way_back():
    chat = Chat("zombee")
    chat.say("stop listening")
    assert chat.listening_for.scope.topics == ("rescue",)
    assert chat.say("start listening") == "I'm listening."
    assert "rolls" in chat.say("roll")


def test_completion_offers_the_answers_to_the_question_first():
    chat = chat_at("lift", "bee-alert")
    assert chat.session.completions("")[0] == "lift"
    assert chat.session.completions("lift hive t") == ["two", "three"]
