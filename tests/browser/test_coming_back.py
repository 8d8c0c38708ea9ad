"""Nothing is lost, and nothing is done twice."""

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


def test_a_double_tap_rolls_once(shared, phone):
    own = phone(shared(*DICE)).join(0)
    own.page.get_by_role("button", name="Roll", exact=True).dblclick(delay=60)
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
