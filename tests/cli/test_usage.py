import pytest

from voicegame.cli.main import main

PLAY = "play zombee --players"


@pytest.mark.parametrize("lang", ["en", "de", "es", "ko"])
@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("dance", "dance"),
        ("--loud", "--loud"),
        ("-x", "-x"),
        ("play", "zombee"),
        ("play chess", "chess"),
        ("play zombee now", "now"),
        ("play zombee --seed", "--seed"),
        ("play zombee --seed soon", "soon"),
        ("play zombee --games 3", "--games"),
        ("play zombee --input mouse", "mouse"),
        ("play zombee --output film", "film"),
        ("play zombee --rule tournament", "tournament"),
        ("play zombee --rule cards=24,6,6", "cards"),
        ("play zombee --rule die=6,0,0,0", "6,0,0,0"),
        ("play bee-alert --rule history=some", "some"),
        ("--rule colour=red", "colour"),
        (f"{PLAY} Ana", ""),
        (f"{PLAY} A,B,C,D,E,F", ""),
        (f"{PLAY} Ana,,bot", ""),
        (f"{PLAY} Ana,ana", "ana"),
        (f"{PLAY} Ana:xx,bot", "xx"),
        (f"{PLAY} Ana,bot:clever", "clever"),
        (f"{PLAY} Ana,bot --record no/such/folder/r.jsonl", "r.jsonl"),
        ("doctor --log no/such/folder/a.log", "a.log"),
        ("--help --log .", ""),
        ("models list --log", "--log"),
        ("resume --seed 1", "--seed"),
        ("simulate zombee", "--players"),
        ("simulate zombee --players Ana,bot", "--players"),
        ("simulate zombee --players bot,bot --games 0", "--games"),
        ("hear a.wav", "--game"),
        ("hear --game zombee", "WAV"),
        ("hear missing.wav --game zombee", "missing.wav"),
        ("locales", "check"),
        ("locales new fr", "locales new fr"),
        ("locales new ../x somewhere", "../x"),
        ("locales check nowhere", "nowhere"),
        ("doctor now", "now"),
        ("models", "install"),
        ("models remove", "remove"),
        ("models install xx", "xx"),
        ("models install en --from missing.zip", "missing.zip"),
    ],
)
def test_wrong_usage_gets_one_sentence_and_status_2(capsys, lang, arguments, named):
    assert main(["--lang", lang, *arguments.split()]) == 2
    out, error = capsys.readouterr()
    assert out == ""
    assert error.count("\n") == 1
    assert named in error


@pytest.mark.parametrize("tag", ["de", "DE", "de-AT", "de_DE.UTF-8"])
def test_every_spelling_of_a_language_is_understood(capsys, tag):
    assert main(["--help", f"--lang={tag}"]) == 0
    assert "mit Stimme oder Tastatur" in capsys.readouterr().out


def test_an_unknown_language_is_refused(capsys):
    assert main(["--lang", "tlh"]) == 2
    assert "tlh" in capsys.readouterr().err


@pytest.mark.parametrize(("system", "words"), [("de_CH.UTF-8", "Tastatur"), ("fi_FI", "keyboard")])
def test_the_systems_language_comes_before_english(capsys, monkeypatch, system, words):
    monkeypatch.setenv("LANG", system)
    main(["--help"])
    assert words in capsys.readouterr().out


def test_a_command_has_help_of_its_own(capsys):
    assert main(["play", "--help"]) == 0
    assert "--players Ana,Ben:de,bot:hard" in capsys.readouterr().out


def test_a_game_brings_its_own_help_for_play(capsys, monkeypatch, tmp_path):
    folder = tmp_path / "locales/fr"
    folder.mkdir(parents=True)
    (folder / "manifest.toml").write_text('name = "Francais"')
    (folder / "zombee.ftl").write_text("zombee-usage = Des abeilles.\n    .more = Et du miel.\n")
    monkeypatch.setenv("VOICEGAME_LOCALES", str(folder.parent))
    assert main(["play", "--help", "--lang", "fr"]) == 0
    assert capsys.readouterr().out.endswith("\nDes abeilles.\nEt du miel.\n")
    assert main(["--help", "--lang", "fr"]) == 0
    assert "abeilles" not in capsys.readouterr().out
