"""Nothing is lost, and nothing is done twice."""

import signal

import pytest

from tests.support.browser import MOVES

DICE = ("play", "zombee", "--players", "Mia,Oma:de", "--seed", 3)


def rolls(game):
    return [entry["event"] for entry in game.record].count("roll")


def test_a_wrong_code_is_told_and_the_qr_codes_address_needs_none(shared, phone):
    game = shared(*DICE)
    own = phone(game, locale="es-MX")
    own.page.fill("#code", "no")
    own.page.press("#code", "Enter")
    own.expect("Ese no es el código")
    own.page.goto(f"{game.address}/#{game.code}")
    own.tap("Jugar como Mia")
    assert game.code not in own.page.url


@pytest.mark.parametrize(("steps", "pause"), [(False, 60), (False, 550), (True, 550), (True, 1000)])
def test_a_double_tap_rolls_once(shared, phone, steps, pause):
    own = phone(shared(*DICE), steps=steps).join(0)
    box = own.page.get_by_role("button", name="Roll", exact=True).bounding_box()
    own.page.wait_for_selector("body:not(.fresh)")
    for wait in (pause, 0):
        own.page.mouse.click(box["x"] + 30, box["y"] + 20)
        own.page.wait_for_timeout(wait)
    own.tap("Score")
    own.expect("honey drops")
    assert rolls(own.game) == 1


def test_a_page_that_was_away_has_its_seat_and_is_caught_up(shared, phone):
    game = shared(*DICE)
    oma = phone(game).join(1)
    oma.page.goto("about:blank")
    game.type("roll")
    game.expect("Mia rolls")
    oma.page.goto(game.address)
    oma.expect("Mia würfelt")
    assert oma.page.inner_text("#you") == "Du bist Oma."


def test_a_resumed_game_takes_an_open_page_back_with_no_code(shared, phone):
    game = shared(*DICE)
    mia = phone(game).join(0)
    mia.tap("Roll")
    game.process.kill()
    mia.expect("The connection is lost")
    resumed = shared("resume", share=("--share", game.address.removeprefix("http://")))
    mia.expect("Connected again")
    mia.tap("Stop")
    resumed.expect("Mia stops there")
    assert sum("You roll" in line for line in mia.announced) == 1


def test_a_freed_seat_sends_its_page_back_to_the_code(shared, phone):
    game = shared(*DICE)
    mia = phone(game).join(0)
    game.type("free the seat of Mia")
    mia.expect("The host has freed your seat")
    mia.join(0)
    assert mia.page.locator(MOVES).count() == 1


def test_names_stay_text(shared, phone):
    name = "<img src=x onerror=alert(1)>{ $x }"
    own = phone(shared("play", "zombee", "--players", f"{name},Ben")).join(1)
    assert own.page.inner_text("#question") == f"It's {name}'s turn."
    assert own.page.locator("img").count() == 0


def test_when_sharing_is_stopped_no_return_is_promised(shared, phone):
    game = shared("play", "zombee", "--players", "Mia,Tom")
    mia = phone(game).join(0)
    game.type("stop sharing")
    mia.expect("you need a new code")
    assert mia.page.is_visible("#code")
    assert not any("comes back" in line for line in mia.announced)


def test_words_typed_into_a_stalled_connection_wait_in_the_box(shared, phone):
    game = shared(*DICE)
    mia = phone(game).join(0)
    game.process.send_signal(signal.SIGSTOP)
    mia.page.fill("#words", "what is the score")
    mia.page.press("#words", "Enter")
    mia.expect("The connection is lost")
    assert mia.page.input_value("#words") == "what is the score"
    assert mia.page.locator("#trouble").bounding_box()["y"] >= 0
    game.process.send_signal(signal.SIGCONT)
    mia.expect("Connected again")
    mia.page.press("#words", "Enter")
    mia.wait_until(lambda: mia.page.input_value("#words") == "", "an empty box")


def test_a_browser_that_may_store_nothing_still_plays(shared, phone):
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"
    own = phone(shared(*DICE), script=blocked).join(0)
    own.tap("Roll")
    assert rolls(own.game) == 1


def test_a_browser_that_cannot_run_the_page_is_told_so_in_its_language(shared, phone):
    own = phone(shared(*DICE), java_script_enabled=False, locale="de-DE")
    own.page.get_by_text("neueren Browser").wait_for()


def test_a_language_that_is_chosen_before_joining_outlasts_the_seats(shared, phone):
    own = phone(shared(*DICE))
    own.page.get_by_role("button", name="Español").click()
    own.page.get_by_role("heading", name="mesa").wait_for()
    own.join(1)
    assert own.page.inner_text("#you") == "Eres Oma."
