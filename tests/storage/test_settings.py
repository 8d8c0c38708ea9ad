import json
from contextlib import suppress

import pytest

from tests.support.program import SILENT, run
from voicegame.storage.disk_store import DiskStore

ZOMBEE = ("play", "zombee", "--players", "Ana,bot", "--lang", "en", *SILENT)


@pytest.fixture
def settings(home):
    home.mkdir()
    return home / "settings.json"


@pytest.mark.parametrize(("key", "value"), [("rate", 600), ("detail", "kurz"), ("voices", [])])
def test_one_bad_value_is_named_and_defaulted_and_the_rest_is_kept(settings, key, value):
    text = json.dumps({"format": 1, "language": "de", "output": "screen-reader", key: value})
    settings.write_text(text)
    run("--help")
    assert settings.read_text() == text
    said = run(*ZOMBEE, typed=["louder"]).stdout
    assert said.count(f"{key} can't be {json.dumps(value)}, so I'm using its default") == 1
    kept = DiskStore().settings
    assert (kept.output, kept.volume, kept.rate) == ("screen-reader", 100, 175)
    assert list(settings.parent.glob("*damaged*")) == []


@pytest.mark.parametrize("text", ['{"rat": 200}', '{"format": null, "rat": 200}'])
def test_an_unknown_key_is_named_and_survives_a_rewrite(settings, text):
    settings.write_text(text)
    assert run(*ZOMBEE, typed=["louder"]).stdout.count("I don't know the setting rat") == 1
    stored = json.loads(settings.read_text())
    assert (stored["rat"], stored["volume"], stored["format"]) == (200, 100, 1)


def test_a_broken_file_is_set_aside_only_when_the_player_is_told(settings):
    settings.write_text("{,")
    store = DiskStore()
    store.close()
    assert settings.read_text() == "{,"
    assert [notice.id for notice in store.news()] == ["file-malformed", "file-damaged"]
    assert not settings.exists()


@pytest.mark.parametrize("exists", [True, False])
def test_a_symbolic_link_is_written_through(settings, tmp_path, exists):
    target = tmp_path / "dotfile.json"
    if exists:
        target.write_text('{"format": 1}')
    with suppress(OSError):
        settings.symlink_to(target)
    if not settings.is_symlink():
        pytest.skip("Wine makes no symbolic links, and Windows only with a privilege")
    run(*ZOMBEE, typed=["louder", "faster"])
    stored = json.loads(target.read_text())
    assert settings.is_symlink()
    assert (stored["volume"], stored["rate"]) == (100, 200)
