"""Several flowers at once, automatic moves, and skipping the bots."""

import pytest
from msgspec.structs import replace

from tests.support.chat import ON_A_TERMINAL, REGULAR, Chat, chat_at
from tests.support.referee import check_record
from voicegame.games.talk import blind_choice
from voicegame.table.seats import Seat

AUTOMATIC = replace(REGULAR, automatic=("flower", "roll"))


def owes_three(chat):
    return chat.table.view.owed[:3] == (chat.table.decision.seat,) * 3


def owes_three_and_is_lucky(chat):
    backs, table = chat.table.snapshot().state["backs"], chat.table
    return owes_three(chat) and backs[blind_choice(table.log, table.view.hidden) - 1] == "bee"


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("en", "turn them all"),
        ("en", "turn them for me"),
        ("en", "could you just flip them all"),
        ("de", "alle aufdecken"),
        ("es", "gira todas"),
        ("ko", "모두 뒤집어"),
    ],
)
def test_all_that_are_owed_are_turned_one_by_one(tag, words):
    chat = chat_at("flower", "zombee", "Ana,Ben", when=owes_three_and_is_lucky, lang=tag)
    seat, before = chat.table.decision.seat, len(chat.record)
    said = chat.say(words)
    turned = [entry for entry in chat.record[before:] if entry["event"] == "flower"]
    assert [entry["seat"] for entry in turned] == [seat] * len(turned)
    assert said.count("...") == len(turned) > 1


@pytest.mark.parametrize("seed", range(8))
def test_they_stop_where_the_rules_stop(seed):
    chat = Chat("zombee", "Ana,Ben,Oma", seed=seed)
    while decision := chat.table.decision:
        before = len(chat.record)
        chat.type("turn them all" if decision.kind == "flower" else chat.simple_move())
        turned = [entry for entry in chat.record[before:] if entry["event"] == "flower"]
        assert all(entry["seat"] == decision.seat for entry in turned)
        assert all(entry["shows"] == "bee" for entry in turned[:-1])
    assert check_record(chat.record)


@pytest.mark.parametrize("seed", range(8))
def test_automatic_moves_leave_only_real_choices(seed):
    chat = Chat("zombee", "Ana,Ben,Oma", seed=seed, settings=AUTOMATIC)
    chat.play_until()
    asks = [entry["for"] for entry in chat.record if entry["event"] == "ask"]
    assert set(asks) <= {"reroll", "player"}
    assert len(asks) <= 35
    assert check_record(chat.record)


def test_they_are_switched_on_and_off_by_voice_and_in_the_settings():
    chat = Chat("zombee", "Ana,Ben")
    assert "Ana rolls" in chat.say("automatic rolls")
    assert "Automatic flowers: off" in chat.type("settings", "other")
    chat.type("2", "no", "automatic rolls off")
    assert chat.state.settings.automatic == ("flower",)


def test_each_is_mentioned_once_when_it_would_help():
    chat = Chat("zombee", "Ana,Ben,Oma")
    said = chat.play_until() + chat.type("yes") + chat.play_until()
    assert (said.count("say automatic flowers"), said.count("Say automatic rolls")) == (1, 1)


def test_a_pause_holds_the_automatic_moves():
    chat = chat_at("reroll", "zombee", "Ana,Ben", settings=AUTOMATIC)
    chat.bots_wait = True
    chat.type("stay", "pause")
    before = len(chat.table.log)
    chat.finish_speaking()
    assert len(chat.table.log) == before


def test_why_a_flower_is_owed():
    def two_bees_next(chat):
        view = chat.table.view
        return (
            view.owed == (1, 1)
            and "zombee" not in view.dice
            and view.active == 0
            and view.dice.count("bee") == 2
        )

    for seed in range(100):
        chat = Chat("zombee", "Mia,Tom", seed=seed)
        while chat.table.decision and not two_bees_next(chat):
            said = chat.type(chat.simple_move())
        if chat.table.decision and "question mark" not in said:
            break
    assert "For Mia's two bees: Tom," in said


def with_only_bots_left(**rules):
    for seed in range(100):
        chat = Chat("zombee", "Ana,bot,bot", seed=seed, launch=ON_A_TERMINAL, **rules)
        chat.bots_wait = True
        while chat.table.decision:
            if chat.table.bot_is_next:
                said = chat.finish_speaking()
            else:
                said = [chat.type(line) for line in chat.simple_lines()][-1]
            if "Only bots are left" in said:
                return chat
    raise AssertionError("Ana never goes out first")


def test_skip_gives_the_ending_in_two_sentences():
    chat = with_only_bots_left()
    winner = chat.say("skip").partition(" ")[0]
    told = [line.text for line in chat.replies[-1].lines]
    assert told == [f"{winner} has the last honey. {winner} wins!"]
    assert check_record(chat.record)
    assert chat.store.family().profile_of(Seat("Ana")).total.games == 1


def test_in_a_tournament_it_skips_only_to_the_next_game():
    chat = with_only_bots_left(tournament="yes")
    said = chat.say("skip")
    assert "wins this game" in said
    assert "Everyone has one honey drop" in said
    assert (" with " in said.partition("Everyone has")[2]) == bool(chat.table.view.dice)


def test_nothing_is_skipped_while_a_person_is_in():
    chat = Chat("zombee", "Ana,bot")
    chat.type("skip")
    assert chat.asked == "roll"


def test_a_run_of_flowers_is_turned_in_order():
    chat = chat_at("flower", "zombee", "Ana,Ben", when=owes_three)
    chat.say("flowers twelve to fourteen")
    assert [entry["flower"] for entry in chat.record if entry["event"] == "flower"] == [12, 13, 14]
