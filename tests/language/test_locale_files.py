import re
import shutil
import unicodedata

import pytest

from tests.support.program import SILENT, run
from voicegame.cli.main import main
from voicegame.folders import shipped


@pytest.fixture
def german(tmp_path):
    return shutil.copytree(shipped("locales") / "de", tmp_path / "locales" / "de")


def edit(path, old, new):
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new, 1), "utf-8")
    return text[: text.index(old)].count("\n") + 1


def test_the_shipped_locales_have_no_faults_and_the_real_models_know_every_word(
    models, monkeypatch, capsys
):
    monkeypatch.setenv("VOICEGAME_MODELS", str(models))
    main(["locales", "check"])
    assert capsys.readouterr().out == "".join(
        f"{t}: no faults.\n" for t in ("de", "en", "es", "ko")
    )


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
        ("setup.ftl", "hello-name = Hallo, { $name }.", "hello-name = { $nme }", "variable nme"),
        ("setup.ftl", "hello-name = Hallo, { $name }.", "hello-name = { gruss }", "uses gruss"),
        ("setup.ftl", "hello-name = Hallo, { $name }.", "hello-name = { $name", "is broken"),
        (
            "phrases/always.toml",
            '[commands.pause]\nsay = ["pause"]',
            "[commands.pause]",
            "no phrase",
        ),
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


def test_check_finds_a_missing_message(german, capsys):
    edit(german / "setup.ftl", "hello-name = ", "hullo-name = ")
    main(["locales", "check", str(german)])
    assert "setup.ftl:1: The message hello-name is missing." in capsys.readouterr().out


def test_words_that_a_model_lacks_are_reported(german, models, monkeypatch, capsys):
    monkeypatch.setenv("VOICEGAME_MODELS", str(models))
    edit(german / "manifest.toml", "small-de-0.15", "small-en-us-0.15")
    main(["locales", "check", str(german)])
    assert re.search(r'words.toml:\d+: .* the word "zwölf"', capsys.readouterr().out)


AS_SAVED = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "Notepad's UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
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


def test_an_ambiguous_encoding_is_named_with_its_file(german, monkeypatch, capsys):
    path = german / "setup.ftl"
    path.write_bytes(path.read_text("utf-8").encode("cp1252"))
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
