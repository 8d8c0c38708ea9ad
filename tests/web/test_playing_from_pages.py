"""What guests are told and can do, in the real conversation."""

import random

import pytest
from msgspec.structs import replace

from tests.support.chat import REGULAR, Chat, chat_at
from tests.support.guests import Visitor, share
from tests.support.referee import check_record
from tests.support.sweeps import sample
from voicegame.dialogue.play import showing
from voicegame.web.protocol import Choose, Prefer, Sit, Stand, Type


def table(game="zombee", players="Mia,Oma:de,bot", **options):
    chat = share(Chat(game, players, **options))
    return chat, Visitor(chat, 0), Visitor(chat, 1)


@pytest.mark.parametrize("language", sample(["en", "de", "es", "ko"], quick=["de"]))
@pytest.mark.parametrize(
    ("game", "rules"),
    [("bee-alert", {}), ("bee-alert", {"hives": "moving"}), ("zombee", {"tournament": "yes"})],
)
def test_any_taps_on_the_buttons_make_a_legal_game_all_in_the_pages_language(game, rules, language):
    chat, chance = share(Chat(game, "Mia,Tom,bot", seed=4, **rules)), random.Random(1)
    pages = [Visitor(chat, seat, language) for seat in (0, 1, "watch")]
    while chat.table.decision:
        chat.wait(10)
        for page in pages:
            if page.moves and chat.table.decision:
                page.tap(chance.choice(sorted(page.moves)))
    assert check_record(chat.record)
    for page in pages:
        assert page.everything.count('"lang":') == page.everything.count(f'"lang":"{language}"')
    assert pages[2].moves == {}


def test_taps_give_the_same_record_as_typing():
    chat, mia, oma = table(players="Mia,Oma")
    mia.tap("Roll")
    mia.tap("Stop")
    typed = Chat("zombee", "Mia,Oma")
    typed.type("roll", "stop")
    assert chat.record == typed.record
    assert "Mia rolls" in oma.told_since(0)


def test_a_move_is_told_to_its_maker_to_the_others_and_to_the_room_each_in_their_way():
    chat, mia, oma = table()
    korean, before = Visitor(chat, "watch", "ko"), len(oma.frames)
    assert mia.tap("Roll").startswith("You roll")
    assert "Mia rolls" in mia.in_the_room
    assert oma.told_since(before).startswith("Mia würfelt")
    assert oma.view.question.text == "Mia ist dran."
    assert "Mia" in korean.frames[-1].told[0].words.text
    assert "Mia rolls" in chat.type("repeat")
    mia.tap("Stop")
    assert "Mia hat" in chat.type("turn them all")


def test_questions_and_menus_stay_with_whoever_asked():
    chat, mia, oma = table()
    frames = len(mia.frames)
    assert "Honigtropfen" in oma.type("Spielstand")
    assert "Menü" in oma.press("m")
    assert (oma.in_the_room, len(mia.frames)) == ("", frames)
    chat.type("score", "settings")
    assert len(mia.frames) == frames
    assert "You roll" in mia.press(" ")


def test_language_and_detail_are_the_pages_own():
    chat, mia, _ = table()
    assert "Eres Mia" in mia.send(Prefer("es", "full"))
    mia.type("speak English", "brief")
    assert (mia.view.language, mia.view.detail) == ("en", "brief")
    assert (chat.state.settings.detail, chat.table.setup.seats[0].language) == ("normal", None)


def test_a_table_is_set_and_practised_by_buttons_alone_in_another_language():
    chat = share(Chat(settings=replace(REGULAR, tutorials_offered=())))
    page = Visitor(chat, language="es")
    for label in ("ZomBee", "1 persona", "1 robot", "Empezar la partida", "Sí", "Tirar"):
        page.tap(label)
        assert "¿" not in page.in_the_room
    for label in ("Guardar las abejas", "Plantarse", "Cualquier flor"):
        page.tap(label)
    page.send(Sit(0))
    assert "Tirar" in page.moves


def test_dice_are_picked_by_tap_or_by_digit():
    chat = share(chat_at("reroll", "zombee", when=lambda c: "zombee" not in c.table.view.dice))
    ana, dice = Visitor(chat, 0), chat.table.view.dice
    ana.send(Choose("die-1", ana.stamp))
    ana.press("2", "3", "3")
    states = [piece.state for piece in ana.view.places[0].pieces]
    assert states == ["picked"] * 2 + ["unpicked"] * 3
    ana.tap("Roll the rest")
    assert [e for e in chat.record if e["event"] == "roll"][-1]["rerolled"] == dice[2:]


def test_a_rematch_keeps_the_seats():
    chat, mia, oma = table("bee-alert")
    chat.play_until()
    labels = [piece.label.text for place in mia.view.places for piece in place.pieces]
    assert labels.count("Winner") == len(chat.table.winners) > 0
    oma.tap("ZomBee")
    assert (mia.view.role, "Roll" in mia.moves) == ("seated", True)


def test_a_pause_from_a_page_holds_the_whole_table():
    chat, mia, oma = table()
    oma.type("Pause")
    assert "Paused" in oma.in_the_room
    assert "paused" in chat.type("roll")
    mia.tap("Continue")
    assert "Roll" in mia.moves


def test_a_second_tap_and_a_stale_page_make_no_move():
    chat, mia, _ = table()
    stamp, roll = mia.stamp, mia.moves["Roll"]
    mia.send(Choose(roll, stamp))
    record = list(chat.record)
    assert mia.send(Choose(roll, stamp)) == ""
    assert "had moved on" in mia.send(Type("roll", stamp))
    assert "honey" in mia.send(Type("score", stamp))
    assert chat.record == record


def test_a_page_that_slept_is_told_what_it_missed_and_no_more():
    chat, _, oma = table()
    oma.sleep()
    assert oma.wake() == ""
    oma.sleep()
    chat.type("roll")
    caught_up = oma.wake()
    assert (caught_up.count("Mia würfelt"), "Honigtropfen" in caught_up) == (1, False)


def test_the_host_frees_a_seat_and_its_token_dies():
    chat, mia, _ = table()
    late = Visitor(chat, 0)
    assert [seat.is_free for seat in late.view.seats] == [False, False, True]  # the bot's
    assert "free for another phone" in chat.type("free Mia's seat")
    assert (mia.refusal, Visitor(chat, token=mia.token).refusal) == ("seat-freed", "unknown")
    late.send(Sit(0))
    assert "Roll" in late.moves
    late.send(Stand())
    assert late.view.seats[0].is_free


def test_a_guest_leaves_the_seat_to_a_bot_and_takes_it_back():
    chat, _, oma = table()
    oma.type("ich steige aus")
    assert chat.table.setup.seats[1].bot
    oma.tap("Meinen Platz zurücknehmen")
    assert chat.table.setup.seats[1].name == "Oma"


def test_only_the_same_game_takes_its_guests_back():
    chat = share(Chat("zombee", "Mia,Oma:de"))
    token = Visitor(chat, 1).token
    chat.type("roll", "quit")
    assert token not in str(chat.store.guests())
    again = share(Chat(store=chat.store))
    again.type("yes")
    assert Visitor(again, token=token).view.you.text == "Du bist Oma."
    again.type("new game", "yes")
    other = share(Chat("zombee", "Mia,Oma:de", store=chat.store))
    assert Visitor(other, token=token).refusal == "unknown"


def test_a_guests_introduction_names_their_own_seat():
    chat = share(Chat(settings=REGULAR))
    chat.type("zombee", "three people", "no bots", "1")
    first, second = Visitor(chat, 0), Visitor(chat, 1)
    second.type("my name is Tom")
    assert (first.view.you.text, second.view.you.text) == ("You are Player one.", "You are Tom.")
    assert "Begin the game" in second.moves


def test_why_a_flower_is_owed_is_a_whole_sentence_on_the_other_pages():
    chat, mia, tom = table(players="Mia,Tom", seed=4)
    watcher = Visitor(chat, "watch")
    mia.tap("Roll")
    assert mia.tap("Stop").endswith(":")
    for page in (tom, watcher):
        assert page.frames[-1].told[-1].words.text.endswith("Mia turns three flowers.")


def test_help_on_a_page_offers_only_what_that_page_can_do():
    _, mia, tom = table("bee-alert", "Mia,Tom")
    assert "ready" in mia.type("help")
    tom.tap("Ready")
    assert tom.type("help").startswith("At any time")
    assert "quit" not in tom.told_since(0)


def test_the_kind_word_calls_each_loser_by_name():
    chat, mia, oma = table("bee-alert", "Mia,Oma,Tom")
    chat.play_until()
    names = [
        name for seat, name in enumerate(("Mia", "Oma", "Tom")) if seat not in chat.table.winners
    ]
    for page in (mia, oma):
        assert " and ".join(names) in page.told_since(len(page.frames) - 1)


def test_a_question_mark_is_no_longer_owed_while_its_player_is_being_named():
    for seed in range(40):
        chat = Chat("zombee", "Ana,Ben,Cy", seed=seed)
        chat.play_until("player")
        if decision := chat.table.decision:
            break
    badge = showing.board(chat.state).pieces[f"owed-{decision.seat}"].look.caption or 0
    assert badge == chat.table.view.owed.count(decision.seat) - 1
