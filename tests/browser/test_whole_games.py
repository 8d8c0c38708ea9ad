"""Two browsers in two languages and a third seat by voice, from the first move to the rematch."""

import json
import re

import pytest

from tests.support.browser import MOVES
from tests.support.referee import check_record
from tests.support.room import wait_for
from tests.support.voice_player import in_english, next_target, say_once

COLOURS = "red|orange|yellow|green|blue|purple"
SEEDS = {"bee-alert": 31415909, "zombee": 27182836}


def next_ask(game):
    wait_for(lambda: game.record and game.record[-1]["event"] in ("ask", "end"), "a question", 90)
    return game.record[-1]


def button_for(phone, ask, record):
    """The right hive, and for ZomBee the first flower and no second roll."""
    if ask["for"] in ("lift", "take", "return"):
        return phone.page.locator(f"[data-control=hive-{next_target(record)}]")
    return (
        phone.page.locator(MOVES).last
        if ask["for"] == "reroll"
        else phone.page.locator(MOVES).first
    )


def words_for(ask, record):
    if ask["for"] == "player":
        is_out = any((e["event"], e.get("seat"), e.get("drops")) == ("honey", 0, 0) for e in record)
        return "player two" if is_out else "player one"
    return "stop" if ask["for"] == "reroll" else in_english(ask, next_target(record))[0]


def check_for_secrets(phone, record, seed):
    """Frame by frame: a bee or a flower's back is shown only while the table can see it."""
    assert str(seed) not in json.dumps(phone.frames)
    lifts = [(e["hive"], e["bee"]) for e in record if e["event"] == "lift"]
    turned = {(e["flower"], e["shows"]) for e in record if e["event"] == "flower"}
    glimpsed, is_covered = [], False
    for update in phone.updates:
        final = {p["id"]: p["look"] for place in update["view"]["places"] for p in place["pieces"]}
        is_covered = is_covered or final.get("card", {}).get("drawing") == "card"
        for looks in (*(step["looks"] for step in update["steps"]), final):
            for name, look in looks.items():
                kind, _, number = name.partition("-")
                if kind == "flower" and "face" in look:
                    assert (int(number), look["face"]) in turned
                elif kind == "hive" and is_covered and looks is final:
                    assert not re.search(COLOURS, json.dumps(look))
                elif kind == "hive" and is_covered and "face" in look:
                    glimpsed.append((int(number), look["face"].removeprefix("bee-")))
    assert glimpsed == lifts


@pytest.mark.parametrize("name", SEEDS)
def test_a_whole_game(name, shared, phone, room, home):
    home.mkdir()
    settings = {"format": 1, "rate": 450, "output": "speech", "detail": "brief"}
    (home / "settings.json").write_text(json.dumps(settings))
    arguments = ("play", name, "--players", "Mia,Oma:de,Tom", "--seed", SEEDS[name])
    game = shared(*arguments, variables=room.variables)
    phones = [phone(game).join(0), phone(game).join(1)]
    phones[1].page.wait_for_selector("html[lang=de]")
    before_sitting = [0, len(phones[1].page.evaluate("announced"))]
    while (ask := next_ask(game))["event"] == "ask":
        record = game.record
        if ask["seat"] == 2:
            say_once(
                room,
                game,
                words_for(ask, record),
                lambda before=record: game.record != before,
                "rms",
            )
        else:
            own = phones[ask["seat"]]
            own.wait_until(lambda own=own: own.is_asked, "the question")
            own.tap(button_for(own, ask, record))
    assert check_record(game.record)
    assert {e["seat"] for e in game.record if e["event"] == "ask"} == {0, 1, 2}
    for own, language, again, since in zip(
        phones, ("en", "de"), ("Play again", "Noch einmal"), before_sitting, strict=True
    ):
        own.page.get_by_role("button", name=again).wait_for()
        assert {lang for lang, _ in own.page.evaluate("announced")[since:]} == {language}
        check_for_secrets(own, game.record, SEEDS[name])
    phones[1].tap("Noch einmal")
    assert [entry["event"] for entry in game.record].count("start") == 2
