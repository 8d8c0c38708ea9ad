"""Each screen has the question and its pieces in view."""

import pytest

from tests.support.voice_player import in_english, next_target

NAMES = (
    "Maximiliane-Charlotte Wolkenstein,Bartholomew Featherstonehaugh,Großmutter Wilhelmine,"
    "Christopher Alexander,Anastasia Konstantinopoulou"
)
PHONES = ((320, 568), (568, 320), (768, 1024), (1024, 768))
TELEVISIONS = ((1280, 720), (1920, 1080))
OUT_OF_VIEW = """[...document.querySelectorAll("#question, .seat, .piece, #choices button")]
    .filter((one) => {
      const { left, top, right, bottom } = one.getBoundingClientRect();
      return left < 0 || top < 0 || right > innerWidth + 1 || bottom > innerHeight + 1;
    }).map((one) => one.dataset.key ?? one.id)"""
OVERLAPPING = """[...document.querySelectorAll("#places .piece")].flatMap((one, index, all) => {
      const a = one.firstChild.getBoundingClientRect();
      return all.slice(index + 1).filter((other) => {
        const b = other.firstChild.getBoundingClientRect();
        return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
      }).map((other) => [one.dataset.piece, other.dataset.piece]);
    })"""
TELEVISION = """({
    scrolls: document.documentElement.scrollHeight > innerHeight,
    board: document.getElementById("board").offsetHeight / innerHeight,
    letters: parseInt(getComputedStyle(document.querySelector(".seat h3")).fontSize) / innerHeight,
    cut: [...document.querySelectorAll(".seat h3")].filter((name) =>
        name.scrollHeight > name.clientHeight + 4 || name.scrollWidth > name.clientWidth).length,
})"""


def on_each(phone, sizes):
    for width, height in sizes:
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.page.evaluate(OUT_OF_VIEW) == [], (width, height)
        assert phone.page.evaluate(OVERLAPPING) == [], (width, height)
        assert phone.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        yield


@pytest.mark.parametrize("name", ["bee-alert", "zombee"])
def test_with_five_long_names(shared, phone, name):
    game = shared("play", name, "--players", NAMES, "--seed", 3)
    own, television = phone(game).join(0), phone(game).join("watch")
    kinds = set()
    while len(kinds) < 3 and (ask := game.record[-1])["event"] == "ask":
        if ask["seat"] == 0 and ask["for"] not in kinds:
            kinds.add(ask["for"])
            own.wait_until(lambda: own.is_asked)
            list(on_each(own, PHONES))
            for _ in on_each(television, TELEVISIONS):
                look = television.page.evaluate(TELEVISION)
                assert (look["scrolls"], look["cut"]) == (False, 0)
                assert (look["board"] > 0.95, look["letters"] > 0.028) == (True, True)
        words, _ = in_english(ask, next_target(game.record))
        own.answered(lambda words=words: game.type(words))
    assert len(kinds) >= 2


@pytest.mark.parametrize("size", PHONES[:2])
def test_the_answer_to_a_request_comes_into_view(shared, phone, size):
    own = phone(shared("play", "zombee", "--players", "Mia,Oma:de", "--seed", 3)).join(0)
    own.page.set_viewport_size({"width": size[0], "height": size[1]})
    own.tap("Roll")
    own.tap("Keys")
    own.tap("Score")
    latest = own.page.locator("#told > :last-child")
    box = latest.bounding_box()
    assert "honey drops" in latest.text_content()
    assert -1 <= box["y"] <= size[1] - box["height"] + 1
