"""Small children, and people who come and go."""

import re

import pytest

from tests.support.chat import Chat, chat_at
from tests.support.referee import check_record
from voicegame.table.seats import Seat


def names(chat):
    return [seat.name for seat in chat.table.setup.seats]


def test_the_bees_are_told_again_slowly_and_the_whole_table_knows_why():
    chat = Chat("bee-alert", "Mia,Oma:de")
    said = chat.say("Mia is little")
    assert "Mia gets extra help" in said
    assert "Mia bekommt mehr Hilfe" in said
    assert sum(line.is_slow and "bee is under hive" in line.text for line in chat.lines) == 6


@pytest.mark.parametrize("seed", range(4))
def test_only_the_child_gets_three_hives_and_one_of_them_is_right(seed):
    chat = Chat("bee-alert", "Mia,Tom", seed=seed)
    chat.type("Mia is little")
    bees = next(entry["hives"] for entry in chat.record if entry["event"] == "bees")
    while decision := chat.table.decision:
        offered = re.findall(r"\d", chat.prompt)
        if decision.kind == "lift" and decision.seat == 0:
            assert len(offered) == 3
            assert str(bees.index(chat.table.view.card) + 1) in offered
        elif decision.kind == "lift":
            assert offered == []
        chat.type(chat.simple_move())


def test_a_child_can_play_zombee_with_yes_and_any():
    chat = Chat("zombee", "Mia,bot")
    chat.say("I'm little")
    while decision := chat.table.decision:
        before = len(chat.table.log)
        chat.say("any flower" if decision.kind == "flower" else "yes")
        assert len(chat.table.log) > before
    assert check_record(chat.record)


def test_help_is_given_in_the_set_up_and_can_end():
    chat = Chat()
    chat.type("bee alert", "Mia and Tom", "0", "Mia", "Mia is little")
    assert "The red bee is under" in chat.type("yes")
    chat.type("Mia is big now")
    assert not chat.store.family().profile_of(Seat("Mia")).little


def test_a_resumed_game_allows_one_more_look_until_somebody_moves():
    chat = Chat(store=chat_at("lift", "bee-alert", "Mia,Oma:de").store)
    assert "one more look" in chat.say("yes")
    said = chat.type("one more look")
    assert min(said.count("Hive "), said.count("Korb ")) >= 6
    chat.type(chat.simple_move())
    assert chat.replies[-1].wipe
    assert "No peeking" in chat.type("one more look")


@pytest.mark.parametrize(
    ("tag", "leaving", "back"),
    [
        ("en", "Tom has to go", "Tom is back"),
        ("en", "Tom's leaving", "Tom's back"),
        ("de", "Tom hört auf", "Tom ist zurück"),
        ("en", "player two is leaving", "I'm back"),
        ("de", "Tom muss ins Bett", "Tom ist wieder da"),
        ("es", "Tom se va", "Tom ha vuelto"),
        ("ko", "Tom 자리 비움", "다시 왔어"),
    ],
)
@pytest.mark.parametrize("game", ["bee-alert", "zombee"])
def test_a_bot_keeps_the_seat_through_a_save(game, tag, leaving, back):
    before = Chat(game, "Mia,Tom", lang=tag)
    before.say(leaving)
    before.type(before.simple_move())
    assert names(before) == ["Mia", "Buzz"]
    chat = Chat(store=before.store, lang=tag)
    chat.type("j" if tag == "de" else "y")
    chat.say(back)
    assert names(chat) == ["Mia", "Tom"]
    chat.play_until()
    assert check_record(before.record + chat.record)
    assert chat.store.family().profile_of(Seat("Tom")).total.games == 1


def test_leaving_is_asked_about_when_it_is_not_known_who_leaves_or_nobody_would_be_left():
    chat = Chat("zombee", "Mia,Tom")
    assert chat.say("I'm leaving") == "Shall a bot take Mia's seat?"
    chat.say("yes")
    assert chat.say("Tom is leaving").startswith("Only bots would be left")
    chat.say("yes")
    assert chat.table.winners
    assert chat.store.family().profile_of(Seat("Tom")).total.games == 0
    assert Chat(store=chat.store).opening.endswith("Mia and Tom again?")


@pytest.mark.parametrize(
    ("lines", "seated"),
    [
        (["Kofi joins"], ["Mia", "Kofi", "Fiona"]),
        (["Kofi takes over from Fiona"], ["Mia", "Buzz", "Kofi"]),
        (["can I join", "Big Ben"], ["Mia", "Big Ben", "Fiona"]),
        (["let me join", "go back"], ["Mia", "Buzz", "Fiona"]),
        (["Mia joins"], ["Mia", "Buzz", "Fiona"]),
    ],
)
def test_a_newcomer_takes_over_a_bot(lines, seated):
    chat = Chat("zombee", "Mia,bot,bot")
    chat.type(*lines)
    assert chat.prompt == "Mia, roll?"
    assert names(chat) == seated


def test_a_newcomer_whose_name_was_heard_is_checked_and_hears_how_things_stand():
    chat = chat_at("lift", "bee-alert", "Mia,bot")
    assert chat.say("Kofi wants to join") == "Shall Kofi take over from Buzz?"
    assert "cards left" in chat.say("yes")
    assert "needs a bot's seat" in chat.type("Oma joins")


def test_a_named_player_and_not_the_one_who_is_asked_changes_language():
    chat = Chat("zombee", "Mia,Tom")
    chat.say("Tom speaks German")
    assert [seat.language for seat in chat.table.setup.seats] == [None, "de"]


def test_leaving_is_not_taken_for_picking_that_player():
    chat = chat_at("player", "zombee", "Mia,Tom,Oma", when=lambda c: c.table.decision.seat == 0)
    chat.say("Tom's leaving")
    assert (names(chat)[1], chat.table.decision.kind) == ("Buzz", "player")


def test_a_sulk_gets_the_offer_of_a_bot_and_keeps_the_seat_until_then():
    chat = Chat("zombee", "Mia,Tom")
    assert chat.type("Tom doesn't want to play any more").endswith("take Tom's seat?")
    assert names(chat) == ["Mia", "Tom"]
    chat.type("yes")
    assert names(chat) == ["Mia", "Buzz"]


def test_undo_just_after_a_change_of_seats_asks_whether_the_move_is_meant():
    chat = Chat("bee-alert", "Sarah,Tom,Mia", seed=2)
    chat.type("everyone is ready", "four", "Mia is going to bed")
    assert chat.type("undo") == "Take back Sarah's last move?"
    assert not chat.table.taken_back


def test_a_newcomer_gets_a_kept_seat_only_after_a_question():
    chat = Chat("zombee", "Mia,Tom")
    assert "kept for Tom" in chat.type("Tom is leaving", "Grandpa wants to play too")
    assert names(chat) == ["Mia", "Buzz"]
    chat.type("yes")
    assert names(chat) == ["Mia", "Grandpa"]


def test_wanting_to_play_something_else_takes_no_seat():
    chat = Chat("zombee", "Ben,bot")
    chat.type("Tom wants to play today's game")
    assert names(chat) == ["Ben", "Buzz"]
