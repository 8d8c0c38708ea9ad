"""The loop itself: its phases, its timers, and the order in which it does things."""

import pytest

from tests.support.chat import Chat, chat_at
from tests.support.stand_ins import MemoryStore, QuietAudio
from voicegame.core.commands import Command, Common
from voicegame.core.inputs import Missed
from voicegame.core.messages import msg
from voicegame.session.ports import Readiness
from voicegame.session.session import Phase


def test_lines_typed_before_the_devices_are_ready_wait_and_keep_their_order():
    chat = Chat("zombee", "Ana,Ben", audio=QuietAudio(Readiness.WAITING))
    assert chat.type("roll", "score") == ""
    assert (chat.session.phase, chat.listening_for) == (Phase.STARTING, None)
    chat.audio.readiness = Readiness.READY
    said = chat.after(chat.session.devices_changed)
    assert said.index("Say roll") < said.index("Ana rolls") < said.index("Ben has two")


def test_a_download_is_told_of_and_holds_the_first_question_until_somebody_types():
    chat = Chat("zombee", audio=QuietAudio(Readiness.DOWNLOADING))
    assert chat.after(chat.session.notice, msg("download-progress", percent=25)) == "25 per cent."
    assert "Ana rolls" in chat.type("roll")
    assert chat.after(chat.session.notice, msg("download-progress", percent=50)) == "50 per cent."


def test_news_comes_in_each_seated_language_and_the_question_follows():
    chat = Chat("zombee", "Ana,Ben:de")
    chat.after(chat.session.notice, msg("listening-is-back"))
    assert [line.language for line in chat.lines] == ["en", "de", "en"]
    assert chat.lines[-1].text.endswith("Say roll.")


def test_there_is_one_reminder_for_each_answer_and_none_in_print():
    assert Chat("zombee").wait(600) == ""
    chat = Chat("zombee", audio=QuietAudio(can_speak=True))
    assert chat.wait(29) == ""
    assert chat.wait(1).startswith("Take your time.")
    chat.after(chat.session.notice, msg("listening-is-back"))
    assert (chat.wait(600), chat.session.phase) == ("", Phase.REMINDED)
    chat.type("roll")
    assert chat.wait(30).startswith("No hurry.")


def test_each_bot_waits_for_the_narration_before_it():
    chat = chat_at("lift", "bee-alert", "Ana,bot,bot", cards="36,0,0")
    chat.bots_wait = True
    chat.type("1")
    assert (chat.wait(600), chat.session.phase) == ("", Phase.BOTS_NEXT)
    first = chat.finish_speaking()
    assert ("Buzz" in first, "Fiona" in first) == (True, False)
    assert "Fiona" in chat.finish_speaking()


def test_in_print_a_long_run_of_bots_leaves_time_to_read():
    chat = Chat("bee-alert", "bot,bot", audio=QuietAudio(Readiness.WAITING))
    chat.display.seconds_to_read, chat.audio.readiness = 3, Readiness.READY
    chat.after(chat.session.devices_changed)
    assert (chat.wait(2.9), chat.session.phase) == ("", Phase.READING)
    assert chat.wait(0.2)


def test_a_move_is_stored_before_it_is_told():
    class Watching(MemoryStore):
        def write(self, reply, settings):
            if reply.save and chat:
                shown_by_then.append(list(chat.lines))

    chat, shown_by_then = None, []
    chat = Chat("zombee", store=Watching())
    assert "Ana rolls" in chat.type("roll")
    assert shown_by_then == [[]]


@pytest.mark.parametrize(("can_still_hear", "endings"), [(False, 1), (True, 0)])
def test_the_end_of_input_ends_the_game_only_when_nobody_can_speak(can_still_hear, endings):
    chat = Chat("zombee")
    chat.audio.may_yet_listen = can_still_hear
    chat.after(chat.session.input_ended)
    assert chat.endings == endings


def test_the_goodbye_is_heard_out_and_nothing_is_taken_meanwhile():
    chat = Chat("zombee")
    chat.bots_wait = True
    chat.type("quit")
    assert (chat.say("roll"), chat.session.phase, chat.endings) == ("", Phase.LEAVING, 0)
    chat.finish_speaking()
    assert (chat.after(chat.session.stop), chat.endings) == ("", 1)


def test_push_to_talk_lapses():
    chat = Chat("zombee")
    chat.type("push to talk", "")
    chat.wait(7)
    assert "zombee" in chat.listening_for.scope.topics
    chat.wait(2)
    assert chat.listening_for.scope.topics == ("rescue",)


def test_doubtful_words_that_the_game_is_saying_are_an_echo():
    chat = Chat("zombee", audio=QuietAudio(can_speak=True))
    missed = Missed(text="", language="en", question_number=0, over_speech=True)
    assert chat.after(chat.session.heard, missed) == ""
    assert chat.say("roll", sure=False, over_speech=True) == ""
    assert chat.say("roll", sure=False) == "Roll all the dice?"
    assert chat.display.captions == ["Heard: roll"]


def test_a_key_is_a_command_even_with_a_player_called_help():
    chat = chat_at("player", "zombee", "Ana,Help,Cy", when=lambda c: c.table.decision.seat != 1)
    before = chat.table.snapshot()
    assert "The question mark lets you" in chat.after(
        chat.session.command_key, Command(Common.HELP)
    )
    assert chat.table.snapshot() == before
