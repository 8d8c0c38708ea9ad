"""Screen readers, keyboards, zoom and colours."""

import pytest

from tests.support.browser import DESKTOP, MOVES
from tests.support.referee import check_record

BEES = ("play", "bee-alert", "--players", "Mia,Oma:de", "--seed", 3)
DICE = ("play", "zombee", "--players", "Mia,Oma:de", "--seed", 3)
LOOKS = {
    "320 pixels, light": {"viewport": {"width": 320, "height": 640}},
    "400% zoom, dark, in Korean": {
        "viewport": {"width": 320, "height": 256},
        "color_scheme": "dark",
        "locale": "ko",
    },
    "forced colours": {"viewport": DESKTOP, "forced_colors": "active", "reduced_motion": "reduce"},
}
SMALL_TARGETS = """[...document.querySelectorAll("button, select, summary, #words, #code")]
    .filter((one) => one.checkVisibility() && Math.min(one.offsetWidth, one.offsetHeight) < 44)
    .map((one) => one.outerHTML)"""


def check(phone):
    page = phone.page
    assert phone.violations() == []
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert page.evaluate(SMALL_TARGETS) == []
    assert page.locator("[aria-live], [role=alert], [role=status], [role=log]").count() == 1


@pytest.mark.parametrize("look", LOOKS)
def test_every_screen_passes_axe_and_fits(shared, phone, look):
    game = shared("--seed", 3)
    own = phone(game, **LOOKS[look])
    own.page.click("summary")
    check(own)  # joining
    own.join()
    check(own)  # which game
    for answer in ("bee alert", "Maximiliane-Charlotte von Wolkenstein, Ben", "3", "1"):
        game.type(answer)
    own.page.wait_for_selector("[data-control=sit-0]")
    check(own)  # the seats, and the last look
    own.tap(own.page.locator("[data-control=sit-0]"))
    for answer in ("hives=moving", "start", "no"):
        game.type(answer)
    own.page.wait_for_selector(".circle")
    check(own)  # memorising
    game.type("we're all ready")
    own.page.wait_for_selector(".circle button:not([aria-disabled])")
    own.tap(own.page.locator(MOVES).first)
    check(own)  # a lifted hive
    own.type("m")
    check(own)  # a menu
    for answer in (
        "new game",
        "yes",
        "zombee",
        "Maximiliane-Charlotte von Wolkenstein, Ben",
        "0",
        "1",
    ):
        game.type(answer)
    for answer in ("start", "no", "roll"):
        game.type(answer)
    own.page.wait_for_selector("#places [aria-pressed]")
    own.tap(own.page.locator(MOVES).first)
    check(own)  # dice being picked
    own.tap(own.page.locator(MOVES).last)
    check(own)  # flowers
    own.tap(own.page.locator("#stand"))
    own.tap(own.page.locator("#watch"))
    check(own)  # the television
    game.type("quit")
    own.page.wait_for_selector("body.offline")
    check(own)  # closed


def test_a_whole_game_by_keyboard_alone_never_loses_the_focus(shared, phone):
    game = shared("play", "bee-alert", "--players", "Mia,bot", "--seed", 3)
    own = phone(game)
    keys = own.page.keyboard
    own.page.wait_for_selector("body[data-screen=join]")
    while own.focused != "code":  # past the languages
        keys.press("Tab")
    keys.type(game.code)
    own.answered(lambda: keys.press("Enter"))
    own.wait_until(lambda: own.focused == "seats-heading", "the seats")
    keys.press("Tab")
    own.answered(lambda: keys.press("Enter"))
    own.answered(lambda: keys.press("s"))
    own.expect("no hives")
    while game.record[-1]["event"] != "end":
        own.wait_until(lambda: own.is_asked, "a turn")
        if game.record[-1]["event"] == "end":
            break
        while not own.focused.startswith(("hive-", "choice-")) or own.page.evaluate(
            "document.activeElement.ariaDisabled"
        ):
            keys.press("Tab")
        own.answered(lambda: keys.press("Enter"))
        assert own.page.evaluate("document.activeElement !== document.body")
    assert check_record(game.record)
    own.page.wait_for_selector("[aria-label=Winner]")
    assert own.violations() == []


def test_the_terminals_keys_work_and_can_be_turned_off(shared, phone):
    own = phone(shared(*DICE)).join(0)
    keys = own.page.keyboard
    own.answered(lambda: keys.press("Space"))
    own.answered(lambda: keys.press("1"))
    own.expect("Keeping a bee.")
    own.answered(lambda: keys.press("F1"))
    keys.press("/")
    keys.type("what is the score")
    own.answered(lambda: keys.press("Enter"))
    own.expect("two honey drops")
    own.page.click("summary")
    own.page.uncheck("#single-keys")
    keys.press("b")
    own.tap("Score")
    assert own.game.record[-1]["for"] == "reroll"


def test_anothers_turn_moves_no_focus_and_each_thing_is_said_once(shared, phone):
    game = shared(*BEES)
    mia, oma = phone(game).join(0), phone(game).join(1)
    mia.tap("Ready")
    oma.tap("Bereit")
    mia.tap("Hive 2")
    before = len(mia.announced)
    oma.wait_until(lambda: oma.is_asked)
    oma.tap(oma.page.locator(MOVES).last)
    mia.wait_until(lambda: mia.is_asked)
    assert mia.focused == "hive-2"
    said = mia.announced[before:]
    assert len(said) == len(set(said)) > 1
    assert said[-1] == mia.page.inner_text("#question")
    assert "Hive one, blue" not in mia.page.inner_text("body")


def test_sounds_and_speech_are_choices_of_the_page(shared, phone):
    """Chromium's audio is real. It has no voice here, so a stand-in lists two."""
    own = phone(shared(*DICE)).join(0)
    own.page.evaluate("""() => {
        window.played = 0; window.spoken = [];
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function (at) {
            played += this.buffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.05);
            start.call(this, at);
        };
        window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
        speechSynthesis.getVoices = () =>
            [false, true].map((localService) => ({ lang: "en-GB", localService }));
        speechSynthesis.speak = ({ text, voice }) => spoken.push([text, voice?.localService]);
    }""")
    own.page.click("summary")
    own.page.check("#sounds")
    own.tap("Roll")
    assert own.page.evaluate("[played > 0, spoken.length]") == [True, 0]
    own.page.check("#speech")
    own.tap("Stop")
    assert ["You stop there.", True] in own.page.evaluate("spoken")
