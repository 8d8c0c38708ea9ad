"""Nobody who joins is left with nothing to do and no word of why."""

from tests.support.chat import Chat
from tests.support.guests import Visitor, share
from voicegame.profile.settings import Settings
from voicegame.web.protocol import Sit


def test_the_very_first_table_is_set_from_phones_and_each_gives_its_own_name():
    chat = share(Chat(settings=Settings()))
    first, second, television = Visitor(chat), Visitor(chat), Visitor(chat, "watch")
    assert television.view.question.text == "Waiting for any player: Bee Alert or ZomBee?"
    for label in ("ZomBee", "2 people", "0 bots", "Player one", "Give names"):
        first.tap(label)
    first.send(Sit(0))
    second.send(Sit(1))
    second.type("Ben")
    assert second.view.question.text == "Waiting for a name from Player one."
    first.type("Ana")
    for label in ("Begin the game", "No"):
        second.tap(label)
    assert [seat.name for seat in chat.table.setup.seats] == ["Ana", "Ben"]
    assert (list(first.moves), chat.state.settings.output) == (["Roll"], None)


def test_each_phone_that_gives_a_name_sits_down_under_it():
    chat = share(Chat())
    mia, leo = Visitor(chat), Visitor(chat)
    mia.type("zombee", "Mia")
    leo.type("Leo")
    assert leo.view.question.text == "Is it Mia and Leo?"
    leo.tap("Yes")
    assert (mia.view.you.text, leo.view.you.text) == ("You are Mia.", "You are Leo.")


def test_everyone_is_ready_when_they_like():
    chat = share(Chat("bee-alert", "Ana,Ben,bot,Cy"))
    ana, ben, cy = (Visitor(chat, seat) for seat in (0, 1, 3))
    cy.tap("Ready")
    assert (cy.moves, "blue" in ben.everything) == ({}, True)
    ben.type("ready")
    assert chat.table.view.card is None
    assert "The hives are down" in ana.tap("Ready")


def test_a_latecomer_takes_a_bots_seat_once_the_host_allows_it():
    chat = share(Chat("zombee", "Ana,bot"))
    Visitor(chat, 0)
    late = Visitor(chat)
    assert [seat.label.text for seat in late.view.seats if seat.is_free] == [
        "Ask to take over from Buzz"
    ]
    assert "The host decides" in late.send(Sit(1))
    assert "Shall they take over from Buzz?" in late.in_the_room
    chat.type("no")
    assert "Buzz plays on" in late.told_since(0)
    assert "asked already" in late.send(Sit(1))
    assert (late.in_the_room, late.view.role) == ("", "choosing")
    chat.type("roll")
    late.send(Sit(1))
    chat.type("yes")
    late.type("call me Kofi")
    assert (late.view.you.text, chat.table.setup.seats[1].bot) == ("You are Kofi.", None)


def test_a_full_table_says_what_a_latecomer_can_do():
    chat = share(Chat("zombee", "Ana,Ben"))
    Visitor(chat, 0), Visitor(chat, 1)
    assert "You can watch" in Visitor(chat).view.about_the_seats.text


def test_after_a_resume_at_another_address_the_seats_can_be_had_and_the_game_is_recapped():
    chat = share(Chat("zombee", "Mia,Oma"))
    old = Visitor(chat, 0)
    chat.type("roll", "quit")
    again = share(Chat(store=chat.store))
    new = Visitor(again)
    assert "unfinished game of ZomBee, for Mia and Oma" in new.told_since(0)
    new.tap("Yes")
    assert [seat.is_free for seat in new.view.seats] == [True, True]
    assert "two honey drops" in new.send(Sit(0))
    assert ("Stop" in new.moves, Visitor(again, token=old.token).refusal) == (True, "unknown")


def test_a_guest_says_which_language_they_speak():
    page = Visitor(share(Chat("zombee", "Mia,Oma")), 1)
    page.type("I speak German")
    assert page.view.language == "de"


def test_a_guest_is_told_of_no_command_that_is_the_hosts():
    chat = share(Chat("zombee", "Mia,Tom"))
    mia = Visitor(chat, 0)
    mia.type("all commands")
    chat.play_until()
    assert "automatic flowers" in " ".join(line.text for r in chat.replies for line in r.lines)
    assert not any(words in mia.told_since(0) for words in ("automatic", "louder", "quit"))


def test_a_latecomers_request_stays_open_while_other_phones_move():
    chat = share(Chat("zombee", "Ana,bot"))
    ana, late = Visitor(chat, 0), Visitor(chat)
    late.send(Sit(1))
    ana.tap("Roll")
    assert ana.in_the_room.endswith("Shall they take over from Buzz?")
    chat.type("yes")
    assert late.view.seat == 1


def test_the_phone_that_begins_the_game_of_the_day_has_its_seat():
    phone = Visitor(share(Chat()))
    phone.type("today's zombee")
    assert (phone.view.seat, list(phone.moves)) == (0, ["Roll"])


def test_while_the_table_is_being_set_a_further_phone_is_told_to_give_its_name():
    chat = share(Chat())
    mia, leo = Visitor(chat), Visitor(chat)
    mia.type("zombee", "Mia")
    assert ("type your name" in leo.view.about_the_seats.text, leo.view.needs_words) == (True, True)


def test_nobody_is_said_to_have_a_turn_while_the_bees_are_on_show():
    chat = share(Chat("bee-alert", "Ana,Ben"))
    assert Visitor(chat, "watch").view.question.text == "Waiting for Ana to be ready."
