"""The real prismatoid's names, over readers that cannot run here. tests/readers has Orca."""

from types import SimpleNamespace

import prism
import pytest

from voicegame.terminal.announcer import Announcer


@pytest.mark.parametrize("running", ["NVDA", "JAWS", "SENSE_READER"])
def test_the_running_reader_is_found(monkeypatch, running):
    told = []

    def create(backend):
        is_it = backend is prism.BackendId[running]
        features = SimpleNamespace(is_supported_at_runtime=is_it, supports_braille=True)
        return SimpleNamespace(features=features, output=lambda text, **_: told.append(text))

    monkeypatch.setattr(prism, "Context", lambda: SimpleNamespace(create=create))
    assert (Announcer().announce("Red."), told) == (True, ["Red."])


def test_a_context_that_cannot_be_made_leaves_printing(monkeypatch):
    monkeypatch.setattr(prism, "Context", lambda: 1 / 0)
    announcer = Announcer()
    assert (announcer.problem.id, announcer.announce("Red.")) == ("no-announcer", False)
