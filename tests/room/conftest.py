import json
from contextlib import ExitStack
from pathlib import Path

import pytest

from tests.support.program import Running

REGULAR = {"format": 1, "rate": 390, "output": "speech", "tutorials_offered": ["bee-alert"]}


@pytest.fixture
def launch(room, home, tmp_path):
    """Starts the program in the room. It speaks fast, to keep the tests short.

    After a failure, game.log in the test's folder tells what the listener made of each sound.
    """
    with ExitStack() as stack:

        def launch(*arguments, keyboard=True, variables=None, **settings):
            home.mkdir(exist_ok=True)
            (home / "settings.json").write_text(json.dumps(REGULAR | settings))
            record = tmp_path / "record.jsonl"
            if "--log" not in arguments:
                arguments += ("--log", tmp_path / "game.log")
            variables = room.variables | (variables or {})
            game = Running(*arguments, record=record, variables=variables, keyboard=keyboard)
            return stack.enter_context(game)

        yield launch


@pytest.hookimpl(tryfirst=True)  # before `-m` chooses among them
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent == Path(__file__).parent:
            item.add_marker(pytest.mark.room)
