"""The steps that a page is sent are true, and come in order."""

import pytest

from tests.support.chat import Chat, chat_at
from tests.support.guests import Visitor, share
from tests.support.stand_ins import QuietAudio
from voicegame.games.zombee.public import Roll
from voicegame.games.zombee.replay import views_after
from voicegame.web.protocol import Choose


def looks_in(frame):
    return {piece.id: piece.look for place in frame.view.places for piece in place.pieces}


def moments_of(page):
    return [(step, looks_in(f) | step.looks) for f in page.frames for step in f.steps]


def watched(game, **options):
    chat = share(Chat(game, "Ana,Ben,bot", **options))
    page = Visitor(chat, "watch")
    while chat.table.decision:
        chat.type(chat.simple_move())
        chat.wait(10)
    return chat, page


@pytest.mark.parametrize("seed", range(3))
def test_a_moving_hive_is_lifted_where_it_stands_and_then_travels(seed):
    chat, page = watched("bee-alert", seed=seed, hives="moving")

    def name(place):
        return "-".join(
            str(part) for part in ("hive", place.owner, place.position) if part is not None
        )

    lifted = [
        (piece, look.face, looks["card"].face)
        for _, looks in moments_of(page)
        for piece, look in looks.items()
        if look.drawing == "hive" and look.face
    ]
    lifts = [event for event in chat.table.log if hasattr(event, "wanted")]
    assert lifted == [(name(e.place), f"bee-{e.bee}", f"bee-{e.wanted}") for e in lifts]
    travels = [travel[1:] for step, _ in moments_of(page) for travel in step.travels]
    assert travels == [(name(e.was), name(e.now)) for e in chat.table.log if hasattr(e, "was")]
    assert page.view.winners == list(chat.table.winners)


@pytest.mark.parametrize("seed", range(3))
def test_every_roll_and_flower_is_shown_once(seed):
    chat, page = watched("zombee", seed=seed, tournament="yes")
    shown = []
    for step, looks in moments_of(page):
        if "tumbles" in step.motions.values():
            shown.append([len(step.motions), *(looks[f"die-{n}"].face for n in range(1, 6))])
        elif len(step.motions) == 1 and (name := next(iter(step.motions))).startswith("flower"):
            shown.append([name, looks[name].face])
    assert shown == [
        [len(e["rerolled"]) or 5, *e["dice"]]
        if "dice" in e
        else [f"flower-{e['flower']}", e["shows"]]
        for e in chat.record
        if e["event"] in ("roll", "flower")
    ]


def test_the_replayed_view_is_the_one_that_the_rules_gave():
    chat = Chat("zombee", "Ana,Ben,Cy", tournament="yes")
    while decision := chat.table.decision:
        if decision.kind in ("reroll", "flower"):
            assert [*views_after(chat.table.log, chat.table.view)][-1] == chat.table.view
        chat.table.play(decision.options[len(chat.table.log) % len(decision.options)])
    assert any(isinstance(event, Roll) and event.rerolled for event in chat.table.log)


def test_steps_last_as_long_as_the_narration():
    def seconds(*commands):
        chat = share(chat_at("lift", "bee-alert", "Ana,Ben", audio=QuietAudio(can_speak=True)))
        page = Visitor(chat, "watch")
        chat.type(*commands, "1")
        return page.frames[-1].steps[0].seconds

    assert seconds("slower", "slower") > seconds("faster", "faster")


def test_dice_that_cannot_be_rolled_are_locked_and_no_roll_is_spent_on_nothing():
    def has_both(chat):
        return (
            chat.table.view.dice.count("zombee") == 2 and chat.table.view.dice.count("sleep") == 1
        )

    chat = share(chat_at("reroll", "zombee", when=has_both))
    ana, dice = Visitor(chat, 0), chat.table.view.dice

    def locked():
        return [
            dice[n] for n, die in enumerate(ana.view.places[0].pieces) if die.look.mark == "lock"
        ]

    assert locked() == ["zombee"]
    for position in (n for n, face in enumerate(dice, 1) if face != "zombee"):
        ana.send(Choose(f"die-{position}", ana.stamp))
    assert (locked(), ana.view.choices[0].is_off) == (["zombee", "zombee"], True)
    record = list(chat.record)
    ana.tap("Roll the rest")
    assert chat.record == record


def test_a_small_childs_three_hives_are_marked():
    chat = share(chat_at("lift", "bee-alert", "Ana,Ben"))
    chat.type(f"player {chat.table.decision.seat + 1} is little")
    looks = looks_in(Visitor(chat, "watch").frames[-1])
    right = chat.record[1]["hives"].index(chat.table.view.card) + 1
    marked = [name for name, look in looks.items() if look.mark == "hint"]
    assert (len(marked), f"hive-{right}" in marked) == (3, True)
