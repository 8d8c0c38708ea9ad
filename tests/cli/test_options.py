import subprocess
import sys

import pytest

from voicegame.cli.entry import may_speak
from voicegame.cli.main import main
from voicegame.cli.options import Options


@pytest.mark.parametrize(
    ("line", "words", "given"),
    [
        ("play --seed -5 zombee", ["play", "zombee"], [("seed", "-5")]),
        ("--rule=die=2,2,1,1 --speaker=", [], [("rule", "die=2,2,1,1"), ("speaker", "")]),
        ("--pla A,B --l de -h", [], [("players", "A,B"), ("lang", "de"), ("help", "")]),
        ("--game a --games 2", [], [("game", "a"), ("games", "2")]),
        ("hear - -- --json", ["hear", "-", "--json"], []),
        ("--record --lang de", ["de"], [("record", "--lang")]),
    ],
)
def test_every_way_to_write_an_option(line, words, given):
    assert Options.read(line.split()) == Options(words, given)


@pytest.mark.parametrize("option", ["--s", "--json=yes", "-seed", "--=1"])
def test_an_option_that_is_ambiguous_or_misshapen_is_a_mistake(option):
    assert Options.read([option]).mistake.message.id == "usage-unknown-option"


@pytest.mark.parametrize("line", ["--loud --quiet --lang de", "--la=de --loud", "--loud --la de"])
def test_the_first_mistake_is_explained_in_the_language_wherever_that_is_given(capsys, line):
    assert main(line.split()) == 2
    assert "Option --loud" in capsys.readouterr().err


@pytest.mark.parametrize("line", ["", "resume", "--lang de play zombee", "--record text"])
def test_the_speaker_starts_early_for_a_game(line):
    assert may_speak(Options.read(line.split()))


@pytest.mark.parametrize(
    "line", ["--output=text", "play -h", "--announce", "--lang de models list", "--loud"]
)
def test_the_speaker_is_not_started_for_nothing(line):
    assert not may_speak(Options.read(line.split()))


def test_nothing_heavy_is_imported_before_the_speaker_starts():
    code = "import sys, voicegame.cli.entry; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "voicegame.cli.options" in loaded
    assert not {"msgspec", "fluent", "numpy", "asyncio", "logging"} & set(loaded)
