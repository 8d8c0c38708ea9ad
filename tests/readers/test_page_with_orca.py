"""The real Orca reads the shared page in a Chromium window."""

from playwright.sync_api import sync_playwright

from tests.conftest import require_programs
from tests.support.browser import Phone, SharedGame, launch_chromium
from tests.support.program import SILENT

BEES = ("play", "bee-alert", "--players", "Sam,Ben", "--seed", 3, *SILENT)


def test_orca_reads_a_few_turns_and_each_thing_once(desk):
    require_programs("chromium")
    desk.open()
    window = {"headless": False, "env": desk.variables | {"ACCESSIBILITY_ENABLED": "1"}}
    with (
        SharedGame(*BEES) as game,
        sync_playwright() as playwright,
        launch_chromium(playwright, "--force-renderer-accessibility", **window) as browser,
    ):
        phone = Phone(browser, game)
        # Orca drops what happens while it is still taking in a new page.
        desk.expect_speech("Finished loading")
        phone.join(0)
        desk.expect_speech("Are you ready?")
        phone.page.focus("[data-control=choice-0]")
        desk.expect_speech("Ready push button")
        desk.press("Return")
        desk.expect_speech("Waiting for Ben to be ready.")
        game.type("ready")
        desk.expect_speech("Find purple.")
        assert desk.spoken.count("The hives are down.") == 1
        desk.press("Tab")
        desk.expect_speech("Hive 1 push button")
        desk.press("Return")
        turn = ("Hive one: blue.", "Ben draws the bear", "The bear visits you", "It's Ben's turn.")
        for words in turn:
            desk.expect_speech(words)
        assert [desk.spoken.count(words) for words in turn[:3]] == [1, 1, 1]
        places = [desk.spoken.rindex(words) for words in turn]
        assert places == sorted(places)
        assert phone.focused == "hive-1"
