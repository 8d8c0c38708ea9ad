"""A volunteer's locale, from the first copy of English to a game that needs only the core."""

import re
import shutil

import pytest
from fluent.syntax import FluentParser, FluentSerializer, ast

from tests.support import chat as chats
from tests.support.chat import Chat
from voicegame.cli.main import main
from voicegame.language.locales import Locales
from voicegame.language.progress import CORE
from voicegame.system.folders import shipped


@pytest.fixture
def folder(tmp_path, monkeypatch, capsys):
    assert main(["locales", "new", "aa", str(tmp_path)]) == 0
    capsys.readouterr()
    monkeypatch.setenv("VOICEGAME_LOCALES", str(tmp_path))
    locales = Locales()
    monkeypatch.setattr(chats, "shared_locales", lambda: locales)
    return tmp_path / "aa"


def progress(folder, capsys):
    main(["locales", "check", str(folder)])
    said = capsys.readouterr().out
    return *map(
        int, re.search(r"(\d+)% is translated, and (\d+)% of the core", said).groups()
    ), said


def translate_the_core(folder):
    """German stands in for the volunteer's evening."""
    for name in CORE:
        shutil.copy(shipped("locales") / "de" / name, folder / name)


def test_an_untouched_copy_has_nothing_done_and_is_spoken_as_english(folder, capsys):
    whole, core, said = progress(folder, capsys)
    assert (whole, core) == (0, 0)
    assert re.search(r"core.ftl.*number", said)
    assert {line.language for line in Chat("zombee", lang="aa").lines} == {"en"}


def test_a_finished_core_is_counted_and_the_next_file_is_named(folder, capsys):
    translate_the_core(folder)
    whole, core, said = progress(folder, capsys)
    assert core == 100
    assert 0 < whole < 50
    assert "access.ftl" in said


@pytest.mark.parametrize("seed", range(4))
def test_the_core_is_all_that_a_game_of_bee_alert_says(folder, seed):
    translate_the_core(folder)
    chat = Chat("bee-alert", "Ana,Ben,bot", lang="aa", seed=seed)
    chat.play_until()
    english = [line.text for reply in chat.replies for line in reply.lines if line.language == "en"]
    assert english == []


def test_english_help_yes_no_and_quit_work_in_a_half_translated_locale(folder):
    translate_the_core(folder)
    shutil.copy(shipped("locales") / "de/phrases/always.toml", folder / "phrases")
    chat = Chat("bee-alert", lang="aa")
    assert "Merk dir" in chat.type("help")
    chat.type("new game", "no")
    assert chat.state.is_under_way
    chat.type("new game", "yes")
    assert not chat.state.is_under_way
    chat.type("quit")
    assert chat.endings


def test_the_core_is_small_and_survives_fluents_own_tools():
    parsed = FluentParser().parse((shipped("locales") / "en/core.ftl").read_text("utf-8"))
    assert sum(isinstance(entry, ast.Message) for entry in parsed.body) <= 200
    assert FluentParser().parse(FluentSerializer().serialize(parsed)).equals(parsed)
