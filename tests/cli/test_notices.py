import json

import pytest

from tests.support.program import SILENT, run
from voicegame.cli.main import main


@pytest.fixture
def bad_settings(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "rate": 600}')


@pytest.fixture(params=["manifest.toml", "words.ftl"])
def broken_file(request, tmp_path, monkeypatch):
    """French, with one file that cannot be read."""
    folder = tmp_path / "locales/fr"
    folder.mkdir(parents=True)
    (folder / "manifest.toml").write_text('name = "Francais"')
    (folder / request.param).write_bytes(b"name = \x00\x81")
    monkeypatch.setenv("VOICEGAME_LOCALES", str(folder.parent))
    return str(folder / request.param)


@pytest.mark.parametrize(
    ("line", "status"),
    [("--help", 0), ("--version", 0), ("locales list", 0), ("models list", 0), ("dance", 2)],
)
def test_every_command_tells_of_a_bad_setting(bad_settings, capsys, line, status):
    assert main(line.split()) == status
    out, error = capsys.readouterr()
    assert "rate" in error
    assert "settings.json" not in out


@pytest.mark.parametrize(
    "arguments",
    [("doctor", "--output", "text"), ("play", "zombee", "--players", "Ana,bot", *SILENT)],
)
@pytest.mark.slow
def test_a_command_that_tells_of_it_does_so_once(bad_settings, arguments):
    done = run(*arguments)
    told = [line for line in done.stdout.splitlines() if "settings.json" in line]
    assert told
    assert len(told) == len(set(told))
    assert done.stderr == ""


def test_a_broken_saved_language_is_named_and_play_goes_on_in_english(broken_file, home):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 1, "language": "fr"}))
    done = run("play", "zombee", "--players", "Ana,bot", "--seed", 1, *SILENT, typed=["roll"])
    assert done.returncode == 0
    assert broken_file in done.stderr
    assert "Ana rolls" in done.stdout


def test_a_broken_system_language_is_named_and_help_is_in_english(broken_file, monkeypatch, capsys):
    monkeypatch.setenv("LANG", "fr_FR.UTF-8")
    assert main(["--help"]) == 0
    out, error = capsys.readouterr()
    assert "by voice or keyboard" in out
    assert broken_file in error
    assert "go on in English" in error


def test_a_broken_language_that_is_asked_for_is_a_fault(broken_file, capsys):
    assert main(["--help", "--lang", "fr"]) == 1
    out, error = capsys.readouterr()
    assert out == ""
    assert broken_file in error
