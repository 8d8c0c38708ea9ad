"""What changes when a screen reader is running, or may be speaking."""

import pytest
from msgspec.structs import replace

from tests.support.chat import REGULAR, Chat
from voicegame.dialogue.model.devices import Launch
from voicegame.profile.settings import Settings
from voicegame.session.reader_echo import READER_STARTS_WITHIN, SLOWEST_READING

BESIDE = Launch(on_terminal=True, beside_a_reader=True, holds_microphone=True)
READ_ALOUD = replace(REGULAR, output="screen-reader", listening="always")


def lifting():
    chat = Chat("bee-alert", settings=READ_ALOUD, cards="36,0,0")
    chat.type("ready")
    return chat


def own_lifts(chat):
    return [e["hive"] for e in chat.record if e["event"] == "lift" and e["seat"] == 0]


def test_the_first_launch_neither_speaks_nor_listens_and_mentions_keys_and_sounds_once():
    chat = Chat(settings=Settings(), launch=BESIDE)
    assert not chat.audio.wanted.speech
    assert not chat.audio.wanted.microphone
    said = chat.type("screen reader", "keyboard")
    assert "single keys" in said
    assert "effects on" in said
    assert not chat.audio.wanted.microphone
    assert "single keys" not in Chat(settings=chat.state.settings, launch=BESIDE).opening
    chat.type("push to talk")
    assert chat.audio.wanted.microphone


def test_a_reader_under_other_output_gets_one_offer():
    launch = Launch(on_terminal=True, beside_a_reader=True)
    declined, accepted = Chat("zombee", launch=launch), Chat("zombee", launch=launch)
    assert declined.opening.endswith("Switch to that?")
    declined.type("no")
    assert "Switch" not in Chat("zombee", settings=declined.state.settings, launch=launch).opening
    accepted.type("yes")
    assert accepted.state.settings.output == "screen-reader"


def test_push_to_talk_sounds_prints_nothing_and_then_says_what_it_heard():
    chat = Chat("zombee", settings=replace(READ_ALOUD, listening="push-to-talk"))
    assert chat.type("") == ""
    assert chat.audio.signals == ["listening"]
    assert "Ana rolls" in chat.say("roll")
    assert chat.display.captions == ["Heard: roll"]


def test_words_just_printed_make_no_move_until_the_reader_has_had_time():
    chat = lifting()
    chat.type("1")
    chat.wait(1)
    chat.say("hive one")
    assert own_lifts(chat) == [1]
    chat.wait(90)
    chat.say("lift hive one")
    assert own_lifts(chat) == [1, 1]


def test_effects_are_wanted_beside_a_reader_only_once_asked_for():
    chat = Chat("zombee", settings=READ_ALOUD)
    assert not chat.audio.wanted.effects
    chat.type("effects on")
    assert chat.audio.wanted.effects
    assert not chat.audio.wanted.speech


@pytest.mark.parametrize("garbled", ["no I think hive six", "I think what should I do"])
def test_a_sentence_in_the_middle_of_the_reading_is_the_readers_however_it_was_misheard(garbled):
    chat = lifting()
    chat.type("1")
    chat.wait(5)
    assert chat.say(garbled, quiet_before=0) == ""
    chat.type("2")
    assert own_lifts(chat) == [1, 2]


def test_a_usual_phrase_that_was_not_printed_is_asked_about_over_the_reading():
    chat = lifting()
    chat.type("1")
    chat.wait(5)
    assert chat.say("lift hive four", quiet_before=0).endswith("four?")
    assert own_lifts(chat) == [1]


def test_a_scrap_of_the_text_before_a_key_is_still_the_readers():
    chat = Chat("bee-alert", settings=replace(READ_ALOUD, mentioned=()), cards="36,0,0")
    chat.type("ready")
    chat.wait(90)
    assert "say undo" in chat.say("lift hive one")
    chat.type("2")
    chat.wait(5)
    assert chat.say("undo", quiet_before=0) == ""


def test_a_reader_that_runs_late_is_still_known_by_leaving_no_lull():
    chat = lifting()
    printed = chat.type("1")
    chat.wait(READER_STARTS_WITHIN + len(printed.split()) / SLOWEST_READING + 4)
    assert chat.say("hive one", quiet_before=0) == ""
    chat.say("hive one", quiet_before=2)
    assert own_lifts(chat) == [1, 1]


def test_the_readers_words_are_known_however_long_the_listener_waited_for_more():
    chat = lifting()
    chat.type("1")
    chat.wait(4)
    assert chat.say("no I think hive six", seconds=3.8) == ""
    assert own_lifts(chat) == [1]
