"""Space is the switch. The page's clock is the test's, so that nobody waits for the mark."""

from tests.support.browser import Phone

STEP = 2000
MARKED = "document.querySelector('.scanned')?.textContent.trim() ?? ''"
OUT_OF_VIEW = """[...document.querySelectorAll("body.has-board #board, .scanned")].filter((one) => {
    const { top, bottom } = one.getBoundingClientRect();
    return Math.round(top) < 0 || Math.round(bottom) > innerHeight;
}).map((one) => one.id || one.textContent)"""


def with_a_switch(phone, game, **options):
    own = phone(game, viewport={"width": 320, "height": 568}, **options)
    own.page.wait_for_selector("body[data-screen=join]")
    own.page.clock.install(time=0)
    own.page.clock.pause_at(1)
    own.page.keyboard.down("Space")
    own.page.clock.run_for(1600)
    own.page.keyboard.up("Space")
    return own


def wait_for_the_mark(own: Phone, *labels):
    for _ in range(40):
        assert own.page.evaluate(OUT_OF_VIEW) == []
        if own.page.evaluate(MARKED) in labels:
            return
        own.page.clock.run_for(STEP)
    raise AssertionError(f"the mark never came to {labels}")


def choose(own, *labels):
    wait_for_the_mark(own, *labels)
    before = len(own.frames)
    own.page.keyboard.press("Space")
    own.wait_until(lambda: len(own.frames) > before, labels)
    own.page.wait_for_timeout(30)


def test_one_switch_joins_sets_the_table_and_plays_a_whole_game(shared, phone):
    game = shared("--seed", 3)
    own = with_a_switch(phone, game)
    for digit in game.code:
        wait_for_the_mark(own, digit)
        own.page.keyboard.press("Space")
    for label in ("Bee Alert", "1 person"):
        choose(own, label)
    own.page.wait_for_selector("body[data-screen=seated]")
    for label in ("1 bot", "Begin the game", "No"):
        choose(own, label)
    choose(own, "Ready")
    while game.record[-1]["event"] != "end":
        choose(own, *"123456")
    wait_for_the_mark(own, "More")
    own.page.keyboard.press("Space")
    choose(own, "Score")
    own.expect("hive")


def test_a_press_that_spans_a_step_takes_the_button_that_it_began_on(shared, phone):
    game = shared("play", "zombee", "--players", "Mia,Tom", "--seed", 3)
    own = with_a_switch(phone, game)
    own.page.goto(f"{game.address}/#{game.code}")
    for label in ("Play as Mia", "Roll"):
        choose(own, label)
    wait_for_the_mark(own, "Roll them all")
    own.page.mouse.move(5, 5)
    own.page.mouse.down()
    own.page.clock.run_for(STEP + 100)
    own.page.mouse.up()
    own.expect("Now it's")
    assert [entry["event"] for entry in game.record].count("roll") == 2


def test_the_mark_takes_the_focus_back_from_the_text_box(shared, phone):
    game = shared("play", "zombee", "--players", "Mia,Tom", "--seed", 3)
    own = with_a_switch(phone, game)
    own.page.goto(f"{game.address}/#{game.code}")
    choose(own, "Play as Mia")
    wait_for_the_mark(own, "More")
    own.page.keyboard.press("Space")
    own.page.focus("#words")
    for _ in range(5):
        own.page.clock.run_for(STEP)
        own.page.wait_for_timeout(20)
    assert own.focused != "words"
