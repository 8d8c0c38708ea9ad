"""Mistakes in a locale that show only when its phrases are used."""

import json
import shutil

import pytest
from msgspec.structs import replace

from tests.support.program import SILENT, run
from voicegame.cli.main import main
from voicegame.profile.settings import Settings
from voicegame.storage.settings_file import SettingsFile
from voicegame.system.folders import shipped


@pytest.fixture
def german(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGAME_LOCALES", str(tmp_path / "locales"))
    return shutil.copytree(shipped("locales") / "de", tmp_path / "locales" / "de")


@pytest.mark.parametrize(
    ("file", "old", "new", "typed"),
    [
        ("words.toml", '4 = "vier"', 'vier = "vier"', "vier"),
        ("always.toml", "\nnormal = ", "\nmittel = ", "normal"),
        ("zombee.toml", '\nsleep = "schläfer', '\nschlaf = "schläfer', "ein schläfer behalten"),
        ("zombee.toml", '"tournament=no" =', '"turnier=nein" =', "kein turnier"),
    ],
)
def test_a_translated_key_is_located_and_spoils_nothing_in_play(
    german, home, capsys, file, old, new, typed
):
    path = german / "phrases" / file
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new, 1), "utf-8")
    line = text[: text.index(old) + 1].count("\n") + 1
    assert main(["locales", "check", str(german)]) == 1
    findings = capsys.readouterr().out.splitlines()
    assert any(f.startswith(f"{path}:{line}: ") and "cannot use" in f for f in findings)
    players = ("--players", "Ana:de,bot", "--seed", "0")
    done = run("play", "zombee", *players, *SILENT, typed=["würfeln", typed])
    assert (done.returncode, done.stderr) == (0, "")
    stored = SettingsFile(home / "settings.json", []).load()
    assert stored == replace(Settings(), mentioned=stored.mentioned)  # a tip may have been given


def test_a_broken_saved_language_is_named_and_the_game_goes_on_in_english(german, home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "language": "de"}')
    (german / "phrases/setup.toml").write_text("[commands")
    done = run(*SILENT, typed=["zombee", "1", "1", "yes", "no", "roll"])
    assert done.returncode == 0
    assert "setup.toml has a mistake" in done.stdout
    assert "I'll go on in English" in done.stdout
    assert "You roll" in done.stdout
    assert json.loads((home / "settings.json").read_text())["language"] == "de"
