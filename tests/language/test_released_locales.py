"""A locale written for the first release goes on working, whatever English gains."""

import hashlib
import shutil
from pathlib import Path

import pytest

from tests.support.program import SILENT, run
from voicegame import folders
from voicegame.cli.main import main
from voicegame.language.checker import check_locale, notes_on
from voicegame.language.fluent_files import read_entries
from voicegame.language.locales import Locales
from voicegame.language.requirements import released_requirements, requirements_of
from voicegame.words import msg

RELEASED = Path(__file__).parent / "format-1"


@pytest.mark.parametrize("tag", ["de", "en", "es", "ko"])
def test_a_shipped_locale_has_neither_faults_nor_notes(tag):
    locales = Locales()
    assert check_locale(locales[tag], locales.english) == []
    assert notes_on(locales[tag], locales.english) == []


@pytest.mark.parametrize(
    ("game", "typed", "expected"),
    [
        (["zombee"], ["würfeln", "stopp"], ["Sag würfeln", "Ana würfelt", "Ana hört auf"]),
        (
            ["bee-alert", "--rule", "cards=36,0,0"],
            ["bereit", "bereit", "eins"],
            ["Korb eins, Grün", "Die Körbe sind zu", "Korb eins: Grün. Pech gehabt"],
        ),
    ],
)
def test_both_games_play_in_a_locale_of_the_first_release(game, typed, expected):
    """The fixture is never rewritten. Its zombee.ftl is UTF-16, as Notepad saves it."""
    arguments = ("play", *game, "--players", "Ana,Ben", "--lang", "de", "--seed", 2, *SILENT)
    done = run(*arguments, typed=typed, variables={"VOICEGAME_LOCALES": str(RELEASED)})
    assert (done.returncode, done.stderr) == (0, "")
    assert [words for words in expected if words not in done.stdout] == []


def test_the_list_of_what_is_required_is_frozen():
    data = (folders.shipped("locales") / "required.json").read_bytes()
    assert hashlib.sha256(data).hexdigest() == (
        "0732df86e5829cf1ed58852e923ff6c9e2e9404907c3f8e7beff9eb02937d19b"
    )


def test_the_fixture_meets_what_is_required_of_the_messages_and_commands_that_it_keeps():
    german = Locales().at(RELEASED / "de")
    kept = requirements_of(read_entries(german.folder), german.phrases.templates)
    required = released_requirements()
    for topic, commands in kept.commands.items():
        assert commands.keys() == required.commands[topic].keys()
    for name in kept.messages.keys() & required.messages.keys():
        assert set(required.messages[name].forms) <= set(kept.messages[name].forms)


@pytest.fixture
def later_release(tmp_path, monkeypatch):
    """The shipped locales, with an English that has gained and changed things."""
    root = shutil.copytree(folders.shipped("locales"), tmp_path / "later")
    shipped = folders.shipped
    monkeypatch.setattr(folders, "shipped", lambda n: root if n == "locales" else shipped(n))
    (root / "en/later.ftl").write_text("later-one = One.\nlater-two = Two.\n")
    (root / "en/phrases/later.toml").write_text('[commands.dance]\nsay = ["dance"]\n')
    setup = root / "en/setup.ftl"
    changed = "hello-name = Hello.\n    .later = Again.\nunused ="
    setup.write_text(setup.read_text("utf-8").replace("hello-name =", changed), "utf-8")
    return root


def test_what_english_gains_is_a_note_and_no_fault(later_release, capsys):
    assert main(["locales", "check", str(later_release / "de")]) == 0
    said = capsys.readouterr().out
    assert "later.ftl: note: 2 newer messages are missing, so English is used" in said
    assert "later.toml: note: One newer command has no phrase, so it can't be said" in said
    assert "hello-name.later" in said
    assert said.endswith("de: no faults.\n")


def test_a_newer_attribute_is_told_in_english(later_release):
    hello, german = msg("hello-name", name="Ana"), Locales()["de"]
    assert german.text(hello.as_form("later")) == "Again."
    assert german.text(hello.as_form("brief")) == "Hallo, Ana."
