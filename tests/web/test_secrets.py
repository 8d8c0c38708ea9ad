"""No frame tells more than the room has heard."""

import re

import msgspec
import pytest
from msgspec.structs import replace

from tests.support.chat import Chat, chat_at
from tests.support.guests import Visitor, share
from voicegame.games.bee_alert.public import COLOURS, Lift

ASKED = ("table", "what happened", "earlier", "earlier", "repeat", "score", "show the bees", "menu")


def frames_for_a_new_guest(chat):
    page = Visitor(share(chat), chat.table.decision.seat)
    page.type(*ASKED)
    page.sleep()
    page.wake()
    return [replace(frame, stamp="") for frame in page.frames]


def test_where_the_zombee_lies_makes_no_difference_to_any_frame():
    one, other = (chat_at("flower", "zombee") for _ in range(2))
    state = other.table._state
    moved = replace(state, backs=state.backs[1:] + state.backs[:1])
    assert moved != state
    other.table._state = moved
    assert frames_for_a_new_guest(one) == frames_for_a_new_guest(other)


@pytest.mark.parametrize("hives", ["numbered", "moving"])
@pytest.mark.parametrize("seed", [918273645, 2, 3])
def test_a_frame_shows_only_the_card_and_the_bees_lifted_since_a_person_moved(hives, seed):
    chat = share(Chat("bee-alert", "Ana,Ben,bot", seed=seed, hives=hives))
    watcher = Visitor(chat, "watch")
    chat.type("ready", "ready")
    while chat.table.decision:
        before = len(watcher.frames)
        chat.type(chat.simple_move())
        chat.wait(10)
        if not chat.table.decision:
            break
        watcher.type(*ASKED[:-1])
        late = Visitor(chat, "watch")
        recent = chat.table.log[max(chat.table.last_moves.values()) :]
        lifts = [event for event in recent if isinstance(event, Lift)]
        cards = {getattr(event, "card", None) for event in recent} | {chat.table.view.card}
        allowed = {lift.bee for lift in lifts} | {lift.wanted for lift in lifts} | cards
        sent = msgspec.json.encode([*watcher.frames[before:], *late.frames]).decode()
        assert set(re.findall(rf"\b({'|'.join(COLOURS)})\b", sent)) <= allowed
        assert "918273645" not in sent
        hives_drawn = [
            p.look
            for place in watcher.view.places
            for p in place.pieces
            if p.look.drawing == "hive"
        ]
        assert not any(piece.face for piece in hives_drawn)


def test_each_move_wipes_the_page_only_under_fair_history():
    for history, wipes in (("fair", True), ("open", False)):
        chat = share(chat_at("lift", "bee-alert", history=history))
        ana = Visitor(chat, 0)
        before = len(ana.frames)
        ana.tap("Hive 1")
        assert ana.frames[before].wipe is wipes


def test_a_moving_hive_is_known_by_its_place_and_not_by_its_old_number():
    def has_moved(chat):
        return chat.table.view.hives_of(1) not in ((), (1,))

    chat = share(chat_at("lift", "bee-alert", when=has_moved, hives="moving"))
    row = next(place for place in Visitor(chat, 0).view.places if place.seat == 1)
    assert [piece.id for piece in row.pieces] == [f"hive-1-{n + 1}" for n in range(len(row.pieces))]
