"""A guest acts for one seat, and never as the host."""

from copy import deepcopy

import pytest

from tests.support.chat import Chat, chat_at, shared_locales
from tests.support.guests import Visitor, share
from tests.support.sweeps import sample
from voicegame.games.catalogue import GAMES
from voicegame.language.expectation import ALWAYS, RESCUE, Scope

EXAMPLES = shared_locales()["en"].phrases.examples(
    Scope(("setup", "saves", "after", "first-run", *GAMES, ALWAYS, RESCUE))
)
ALSO = ("Eve, Mal", "hives=moving", "quit or louder", "not one", "menu", "1", "1", "?!", "?!", "?!")
# What a seated guest may do out of turn.
OWN_RIGHTS = ("pause", "wait", "save", "leave", "come-back", "little", "not-little", "first-name")


def finished():
    chat = Chat("bee-alert", "Ana,Ben")
    chat.play_until()
    return chat


def typed(chat, *lines):
    chat.type(*lines)
    return chat


SITUATIONS = {
    "which game": Chat,
    "last look": lambda: typed(Chat(), "zombee", "Ana, Ben", "0", "1"),
    "memorising": lambda: Chat("bee-alert", "Ana,Ben"),
    "lifting": lambda: typed(Chat("bee-alert", "Ana,Ben"), "everyone is ready"),
    "dice": lambda: chat_at("reroll", "zombee", "Ana,Ben"),
    "saved games": lambda: typed(Chat("zombee", "Ana,Ben"), "list saved games"),
    "game over": finished,
}


def everything_of(chat):
    stored = (chat.state.settings, chat.store.games(), chat.store.family(), chat.record)
    return (
        (chat.state.position, chat.state.setup, chat.state.is_paused),
        chat.endings,
        chat.state.language,
        deepcopy(stored),
    )


def try_everything(chat, page, skipped=()):
    before = everything_of(chat)
    for words in (*(text for name, text in EXAMPLES.items() if name not in skipped), *ALSO):
        page.type("speak English", words, "yes") if words not in ALSO else page.type(words)
        assert everything_of(chat) == before, words
    page.type("yes")
    page.press(*"q1234ryun ", "Enter")
    assert everything_of(chat) == before


@pytest.mark.parametrize("situation", sample(SITUATIONS, quick=["which game", "lifting"]))
def test_nothing_that_a_watcher_can_say_changes_anything(situation):
    chat = share(SITUATIONS[situation]())
    try_everything(chat, Visitor(chat, "watch"))


@pytest.mark.parametrize(
    "situation", sample(["memorising", "lifting", "dice", "saved games"], quick=["dice"])
)
def test_out_of_turn_a_seat_changes_nothing_but_its_own_affairs(situation):
    chat = share(SITUATIONS[situation]())
    try_everything(chat, Visitor(chat, 1 - chat.table.decision.seat), OWN_RIGHTS)


@pytest.mark.parametrize(
    "words",
    [
        "quit",
        "list saved games",
        "louder",
        "forget Ben",
        "new game",
        "stop sharing",
        "Ben is leaving",
    ],
)
def test_even_in_turn_the_hosts_commands_are_refused(words):
    chat = share(Chat("zombee", "Ana,Ben"))
    before = everything_of(chat)
    assert "Only the host" in Visitor(chat, 0).type(words)
    assert everything_of(chat) == before


def test_no_to_a_rematch_does_not_quit_for_the_host():
    chat = share(finished())
    assert ("Only the host" in Visitor(chat, 0).type("no"), chat.endings) == (True, 0)


def test_a_seat_is_ready_and_undoes_only_for_itself():
    chat = share(Chat("bee-alert", "Ana,Ben,Cy"))
    ana, ben = Visitor(chat, 0), Visitor(chat, 1)
    ana.type("we're all ready")
    assert chat.table.decision.seat == 1
    assert "isn't your turn" in ben.type("undo")
    ana.type("undo")
    assert chat.table.decision.seat == 0


def test_two_phones_name_their_own_seats_in_any_order():
    chat = share(Chat())
    chat.type("zombee", "two", "no bots", "names")
    first, second = Visitor(chat, 0), Visitor(chat, 1)
    second.type("my name is Ben")
    first.type("my name is Ana")
    assert [seat.name for seat in chat.state.setup.seats] == ["Ana", "Ben"]


def test_the_hosts_list_of_saves_reaches_no_page():
    chat = share(Chat("zombee", "Ana,Ben"))
    page = Visitor(chat, 0)
    frames = len(page.frames)
    chat.type("list saved games")
    assert (page.told_since(frames), list(page.moves)) == ("", ["Roll"])
