import re
import shutil
import unicodedata

import pytest

from tests.support.chat import shared_locales
from tests.support.program import SILENT, run
from voicegame.cli.main import main
from voicegame.system.folders import shipped


@pytest.fixture
def german(tmp_path):
    return shutil.copytree(shipped("locales") / "de", tmp_path / "locales" / "de")


def unchecked(tag):
    return (
        f"{tag}: the vocabulary was not checked, because the speech model isn't installed. "
        f"Run: voicegame models install {tag}"
    )


def finished(tag):
    progress = f"{tag}: 100% is translated, and 100% of the core that one game needs."
    return progress, f"{tag}: no faults."


def edit(path, old, new):
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new, 1), "utf-8")
    return text[: text.index(old)].count("\n") + 1


def test_the_english_and_korean_models_know_every_word_and_the_others_are_said_to_be_unchecked(
    models, monkeypatch, capsys
):
    monkeypatch.setenv("VOICEGAME_MODELS", str(models))
    assert main(["locales", "check"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        unchecked("de"),
        *finished("de"),
        *finished("en"),
        unchecked("es"),
        *finished("es"),
        *finished("ko"),
    ]


def test_with_no_model_the_check_passes_and_says_what_it_left_out(german):
    done = run("locales", "check", german)
    assert (done.returncode, done.stdout.splitlines()) == (0, [unchecked("de"), *finished("de")])


def test_a_new_language_is_only_a_folder(tmp_path, capsys):
    assert main(["locales", "new", "fr", str(tmp_path)]) == 0
    edit(tmp_path / "fr/zombee.ftl", "it's your turn. Say roll.", "à toi. Dis lance.")
    edit(tmp_path / "fr/phrases/zombee.toml", '"throw the dice"', '"lance"')
    assert main(["locales", "check", str(tmp_path / "fr")]) == 0
    assert main(["locales", "new", "fr", str(tmp_path)]) == 2
    arguments = ("play", "zombee", "--players", "Ana:fr,bot", *SILENT)
    said = run(*arguments, typed=["lance"], variables={"VOICEGAME_LOCALES": str(tmp_path)}).stdout
    assert "Ana, à toi. Dis lance.\nAna rolls" in said


@pytest.mark.parametrize(
    ("file", "old", "new", "words"),
    [
        ("core.ftl", "hello-name = Hallo, { $name }.", "hello-name = { $nme }", "variable nme"),
        ("core.ftl", "hello-name = Hallo, { $name }.", "hello-name = { gruss }", "uses gruss"),
        ("core.ftl", "hello-name = Hallo, { $name }.", "hello-name = { $name", "is broken"),
        ("phrases/always.toml", '["pause"]', '["pause", "hilfe"]', "means both help and pause"),
        ("phrases/zombee.toml", '{ "sieben" = "7" }', '{ "sieben" = "8" }', 'gives "number 7"'),
        ("phrases/always.toml", '["pause"]', '["{nichts}"]', "unknown list or rule nichts"),
        ("phrases/always.toml", '["pause"]', f'["{"(a|b|c) " * 40}"]', "more than 20,000"),
        ("phrases/always.toml", '["pause"]', "[pause]", "has a mistake"),
    ],
)
def test_check_names_the_file_and_the_line(german, capsys, file, old, new, words):
    line = edit(german / file, old, new)
    assert main(["locales", "check", str(german)]) == 1
    finding = next(text for text in capsys.readouterr().out.splitlines() if words in text)
    expected = r"\d+" if "means both" in words else line
    assert re.match(rf"{re.escape(str(german / file))}:{expected}: ", finding)


def test_a_missing_message_or_phrase_is_a_note(german, capsys):
    edit(german / "core.ftl", "hello-name = ", "hullo-name = ")
    edit(german / "phrases/always.toml", "[commands.pause]", "[comands.pause]")
    assert main(["locales", "check", str(german)]) == 0
    said = capsys.readouterr().out
    assert "core.ftl: note: One message is missing, so English is used for it: hello-name" in said
    assert "always.toml: note: One command has no phrase, so it is taken in English: pause" in said
    assert "always.toml: note: The game doesn't use these keys: comands" in said


def test_words_that_a_model_lacks_are_reported(german, models, monkeypatch, capsys):
    monkeypatch.setenv("VOICEGAME_MODELS", str(models))
    edit(german / "manifest.toml", "small-de-0.15", "small-en-us-0.15")
    main(["locales", "check", str(german)])
    assert re.search(r'words.toml:\d+: .* the word "zwölf"', capsys.readouterr().out)


AS_SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "Notepad's UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", "\n\n")).encode(),
}


@pytest.mark.parametrize("save", AS_SAVED.values(), ids=AS_SAVED)
def test_files_as_people_save_them_give_the_same_game(german, home, save):
    def play():
        arguments = ("play", "zombee", "--players", "Ana,bot", "--seed", 1, *SILENT)
        return run(
            *arguments, typed=["würfeln"], variables={"VOICEGAME_LOCALES": str(german.parent)}
        )

    home.mkdir()
    (home / "settings.json").write_text('{\n"format": 1,\n"language": "de"\n}\n')
    clean = play().stdout
    for path in (*german.rglob("*.*"), home / "settings.json"):
        path.write_bytes(save(path.read_text("utf-8")))
    assert "Ana würfelt" in clean
    assert play().stdout == clean


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16-le"])
def test_an_ambiguous_encoding_is_named_with_its_file(german, monkeypatch, capsys, encoding):
    path = german / "setup.ftl"
    path.write_bytes(path.read_text("utf-8").encode(encoding))
    monkeypatch.setenv("VOICEGAME_LOCALES", str(german.parent))
    assert main(["--lang", "de", *SILENT]) == 1
    assert re.search(r"setup.ftl, line \d+: the text encoding", capsys.readouterr().err)


def test_settings_edited_by_hand_are_taken_or_the_mistake_is_named(home):
    arguments = ("play", "zombee", "--players", "Ana,bot", *SILENT)
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1.0, "language": "DE", "rate": "200"}')
    assert run(*arguments).stdout.startswith("ZomBee, für Ana")
    (home / "settings.json").write_text('{"format": 1, "rate": 200,}')
    assert (
        "settings.json has a mistake: JSON is malformed: trailing comma" in run(*arguments).stdout
    )


@pytest.mark.parametrize(
    ("name", "tag"),
    [("Deutsch", "de"), (" german", "de"), ("espanol", "es"), ("Spanisch", "es"), ("한국어", "ko")],
)
def test_a_language_is_found_by_any_of_its_names(name, tag):
    assert shared_locales().meant_by(name) == tag


@pytest.mark.parametrize(
    ("value", "opening", "is_named"), [("Deutsch", "für Ana", False), ("xx", "for Ana", True)]
)
def test_the_saved_language_is_taken_by_name_or_else_named(home, value, opening, is_named):
    home.mkdir()
    (home / "settings.json").write_text(f'{{"language": "{value}"}}')
    said = run("play", "zombee", "--players", "Ana,bot", *SILENT, typed=["faster"]).stdout
    assert opening in said
    assert (f'"{value}"' in said) == is_named
    assert f'"{value}"' in (home / "settings.json").read_text()
