"""What is drawn, and in what order."""

import pytest

BEES = ("play", "bee-alert", "--players", "Mia,bot", "--seed", 3)


def settle(page):
    page.page.wait_for_selector("body:not(.showing-steps)")


def story(pictures, *parts):
    """The changes of these parts."""
    seen = [tuple(tuple(picture.get(part, ())) for part in parts) for picture in pictures]
    return [now for before, now in zip([None, *seen], seen, strict=False) if now != before]


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_each_lifted_bee_is_seen_beside_its_own_card(shared, phone, motion):
    game = shared(*BEES, "--rule", "cards=36,0,0")
    mia = phone(game, steps=True, reduced_motion=motion).join(0)
    mia.tap("Ready")
    bees, card = game.record[1]["hives"], game.record[-2]["card"]
    settle(mia)
    start = len(mia.pictures)
    mia.tap(f"Hive {bees.index(card) + 1}")
    settle(mia)
    pictures = mia.pictures[start:]
    seen = [
        (picture["who"], picture["card"][1], n, picture[f"hive-{n}"][0])
        for picture in pictures
        for n in range(1, 7)
        if picture[f"hive-{n}"][0].startswith("bee-")
    ]
    cards = [entry["card"] for entry in game.record if entry["event"] == "card"]
    lifts = [entry for entry in game.record if entry["event"] == "lift"]
    assert len(lifts) == 2
    assert seen == [
        ([f"seat-{lift['seat']}"], f"bee-{card}", lift["hive"], f"bee-{lift['bee']}")
        for lift, card in zip(lifts, cards, strict=False)
    ]
    assert story(pictures, "hive-0-1")[:2] == [(("no-hive",),), (("hive",),)]
    assert any(picture["flying"] for picture in pictures) == (motion != "reduce")
    said = mia.announced[-5:]
    assert len(said) == len(set(said))


def test_a_tap_skips_ahead_and_makes_no_move(shared, phone):
    game = shared(*BEES)
    mia = phone(game, steps=True).join(0)
    mia.tap("Ready")
    mia.tap("Hive 1")
    record = game.record
    assert mia.page.locator("body.showing-steps").count() == 1
    mia.page.click("[data-control=hive-4]")
    assert mia.page.locator("body.showing-steps").count() == 0
    mia.tap("Score")
    assert game.record == record


def test_a_move_that_is_taken_back_goes_back(shared, phone):
    game = shared("play", "bee-alert", "--players", "Mia,Tom", "--rule", "cards=36,0,0")
    television = phone(game, steps=True).join("watch")
    game.type("everyone is ready")
    game.expect("hives are down")
    game.type(str(game.record[1]["hives"].index(game.record[-2]["card"]) + 1))
    television.wait_until(lambda: television.pictures[-1]["hive-0-1"] == ["hive"], "her hive")
    settle(television)
    start = len(television.pictures)
    game.type("undo")
    television.expect("taken back")
    settle(television)
    pictures = television.pictures[start:]
    assert story(pictures, "banner", "hive-0-1") == [(("undo",), ("no-hive",)), ((), ("no-hive",))]
    assert pictures[0]["flying"] == 1
