"""From the first launch to the winner, by what Orca speaks and what the cells show."""

import json

import pytest
from msgspec.structs import replace

from tests.support.chat import ON_A_TERMINAL, REGULAR, Chat
from tests.support.program import moves_in
from tests.support.room import wait_for
from voicegame.core.inputs import NamedKey

SEEDS = {"bee-alert": 3, "zombee": 26}


def through_the_first_launch(desk, game):
    desk.expect_speech("Who should speak? Game, screen reader or nobody?")
    desk.expect_cells("or nobody?")
    desk.enter("screen reader")
    desk.expect_speech("Wake word, push to talk or keyboard?")
    desk.enter("keyboard only")
    desk.expect_speech("type: single keys. For the game's sounds, type: effects on.")
    for answer, question in [
        (game.replace("-", " "), "how many people?"),
        ("1", "How many bots, 1 to 4?"),
        ("1", "Begin? Yes or no?"),
        ("yes", "Practise first? Yes or no?"),
    ]:
        desk.enter(answer)
        desk.expect_speech(question)
        desk.expect_cells(question)
        assert desk.spoken.count(question.split()[0]) == 1
    desk.enter("no")


def twin_of(game):
    """The same game with no terminal, which tells what there is to be read."""
    settings = replace(REGULAR, output="screen-reader", mentioned=("keys-and-sounds",))
    twin = Chat(settings=settings, seed=SEEDS[game], launch=ON_A_TERMINAL)
    twin.type("keyboard only", game.replace("-", " "), "1", "1")
    twin.display.shown.clear()
    twin.type("yes")
    return twin


def expect_as_told(desk, twin):
    """Every line, and then the question, once."""
    told = [line.text for reply in twin.display.shown for line in reply.lines]
    twin.display.shown.clear()
    wait_for(lambda: all(text in desk.spoken for text in told), lambda: (told, desk.spoken))
    last = twin.prompt or told[-1]
    desk.expect_speech(last)
    desk.expect_cells(last)
    assert desk.spoken.endswith(last)
    assert desk.spoken.count(last) == 1


@pytest.mark.parametrize("keys", ["line", "single"])
@pytest.mark.parametrize("game", SEEDS)
def test_the_first_launch_and_a_whole_game(desk, game, keys):
    desk.open()
    desk.launch("--seed", SEEDS[game])
    through_the_first_launch(desk, game)
    twin = twin_of(game)
    expect_as_told(desk, twin)
    if keys == "single":
        desk.enter("single keys")
        desk.expect_speech("Keys now act at once")
        twin.type("single keys")
        twin.display.shown.clear()
    while twin.table.decision:
        for move in twin.simple_keys() if keys == "single" else twin.simple_lines():
            if keys == "single":
                desk.press("Return" if move is NamedKey.ENTER else move)
                twin.press(move)
            else:
                desk.enter(move)
                twin.type(move)
            expect_as_told(desk, twin)
    assert moves_in(desk.record) == json.loads(json.dumps(twin.moves))
    assert desk.record[-1]["event"] == "end"
