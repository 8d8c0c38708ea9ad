from contextlib import ExitStack

import pytest
from playwright.sync_api import sync_playwright

from tests.conftest import require_programs
from tests.support.browser import Phone, SharedGame, launch_chromium
from tests.support.program import SILENT


@pytest.fixture(scope="session")
def browser():
    require_programs("chromium")
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        yield browser


@pytest.fixture
def shared(tmp_path):
    """Starts the program, sharing on loopback. Without `variables` it has no sound."""
    with ExitStack() as stack:

        def shared(*arguments, **options):
            silent = () if "variables" in options else SILENT
            game = SharedGame(*arguments, *silent, record=tmp_path / "record", **options)
            return stack.enter_context(game)

        yield shared


@pytest.fixture
def phone(browser):
    """Opens the page. None may meet a script's error, breach its policy or ask another host."""
    opened = []

    def phone(game, **options):
        opened.append(Phone(browser, game, **options))
        return opened[-1]

    yield phone
    for one in opened:
        one.context.close()
        assert one.errors == []
        assert all(address.startswith(one.game.address) for address in one.requests)
