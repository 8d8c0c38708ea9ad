"""A player's own folder: what it lacks comes from English, and what it has too much is passed over.

`released` holds the German folder of each release, as `git archive` gave it. They never change.
"""

import shutil
from pathlib import Path

import pytest

from tests.support import chat as chats
from tests.support.chat import Chat
from voicegame.cli.main import main
from voicegame.core.messages import msg
from voicegame.language.checker import check_locale, notes_on
from voicegame.language.expectation import ALWAYS, Scope
from voicegame.language.locales import Locales
from voicegame.system.folders import shipped

RELEASED = Path(__file__).parent / "released"


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Of the locale aa, which is read when a test first uses it."""
    monkeypatch.setenv("VOICEGAME_LOCALES", str(tmp_path / "locales"))
    made = tmp_path / "locales/aa"
    made.mkdir(parents=True)
    (made / "manifest.toml").write_text('name = "Aa"\n')
    locales = Locales()
    monkeypatch.setattr(chats, "shared_locales", lambda: locales)
    return made


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    with path.open("a", encoding="utf-8") as file:
        file.write(f"\n{text}\n")


@pytest.mark.parametrize("tag", ["de", "en", "es", "ko"])
def test_a_shipped_locale_is_complete(tag):
    locales = chats.shared_locales()
    locale, english = locales[tag], locales.english
    assert check_locale(locale, english) + notes_on(locale, english) == []
    assert locale.cues.own_files.keys() == english.cues.own_files.keys()


@pytest.mark.parametrize("archive", sorted(RELEASED.iterdir()), ids=lambda path: path.name)
def test_a_folder_from_a_release_passes_the_check_and_plays_whole_games(folder, archive):
    shutil.unpack_archive(archive, folder, filter="data")
    assert main(["locales", "check", str(folder)]) == 0
    for game in ("bee-alert", "zombee"):
        chat = Chat(game, "Ana,bot", lang="aa")
        assert "für Ana" in chat.opening
        chat.play_until()
        assert chat.table.winners
    chat = Chat("zombee", "Ana,Ben", lang="aa")
    assert "Ana würfelt" in chat.type("würfeln")
    assert "Ana, du musst" in chat.type("stop rolling")


def test_what_the_first_release_never_had_is_asked_and_answered_in_english(folder):
    shutil.unpack_archive(RELEASED / "de-4fdae07.tar.xz", folder, filter="data")
    chat = Chat(lang="aa")
    chat.type("zombee", "Ana and Ben", "null", "Ana", "ja")
    assert [seat.name for seat in chat.table.setup.seats] == ["Ana", "Ben"]
    chat = Chat("bee-alert", "Ana,Ben", lang="aa")
    chat.type("bereit", "bereit")
    moves = len(chat.moves)
    chat.type("nicht 3")
    assert len(chat.moves) == moves


def test_a_manifest_alone_plays_as_english_does(folder):
    lines = ["zombee", "Ana and Ben", "no bots", "Ana", "yes", "help", "I think I'll roll"]
    own, english = Chat(lang="aa"), Chat(lang="en")
    assert [own.type(line) for line in lines] == [english.type(line) for line in lines]
    assert own.table.log


def test_translated_phrases_do_not_shut_out_the_english_that_the_messages_ask_for(folder):
    shutil.copytree(shipped("locales") / "de/phrases", folder / "phrases")
    chat = Chat("zombee", "Ana,Ben", lang="aa")
    assert chat.type("help") == chat.type("hilfe")
    assert "At any time, you can say" in chat.type("help")
    assert "Ana rolls" in chat.type("roll")
    assert "Start a new one?" in chat.type("new game")
    chat.type("no")
    assert chat.table.log
    assert "Which shall we play?" in chat.type("new game", "yes")
    chat.type("quit")
    assert chat.endings == 1


def test_the_locales_own_word_and_key_win_and_its_phrases_may_use_english_lists(folder):
    write(folder / "phrases/always.toml", '[commands.score]\nsay = ["help"]\nkeys = ["t"]')
    write(folder / "phrases/bee-alert.toml", '[commands.lift]\nsay = ["ruche {small}"]')
    locale, scope = chats.shared_locales()["aa"], Scope(("bee-alert", ALWAYS))
    assert [str(match) for match in locale.phrases.parse("help", scope)] == ["score"]
    assert [str(match) for match in locale.phrases.parse("ruche two", scope)] == ["lift 2"]
    assert (locale.keys(scope)["t"], locale.keys(scope)["?"]) == ("score", "help")
    heard = locale.phrases.sentences(scope)
    assert heard["score"] == ["help"]
    assert "quit" in heard["quit"]


def test_a_missing_attribute_is_told_in_english_unless_it_is_optional(folder):
    write(folder / "a.ftl", "ask-spelling = Épelle.")
    locale, question = chats.shared_locales()["aa"], msg("ask-spelling")
    assert locale.text(question.as_form("prompt")) == "Letters?"
    assert locale.text(question.as_form("brief")) == "Épelle."
    assert "prompt" in locale.messages.forms(question.id)


def test_what_the_game_no_longer_uses_is_passed_over(folder, capsys):
    dropped = '[commands.dance]\nsay = ["help"]\nkeys = ["z"]\nexamples = { help = "" }\nhue = 1'
    write(folder / "manifest.toml", 'flag = "blue"')
    write(folder / "a.ftl", "gone = Parti.\ngoodbye = Adieu, { $gone }.\n    .gone = Parti.")
    write(folder / "phrases/always.toml", f"gone = []\n{dropped}")
    write(folder / "phrases/gone.toml", dropped)
    write(folder / "sentences/always.toml", '[words]\ngone = ["a"]\n[examples.dance]\na = "dance"')
    assert main(["locales", "check", str(folder)]) == 0
    said = capsys.readouterr().out
    for unused in ("keys: flag", "gone, commands.dance.hue", "words.gone", "goodbye ($gone)"):
        assert unused in said
    write(folder / "phrases/zombee.toml", '[commands.score]\nsay = ["{gone}", "points"]')
    chat, english = Chat("zombee", "Ana,Ben", lang="aa"), Chat("zombee", "Ana,Ben")
    assert chat.type("points") == english.type("score")
    assert chat.type("help") == english.type("help")
    assert "Goodbye" in chat.type("quit")
