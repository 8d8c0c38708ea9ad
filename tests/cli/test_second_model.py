"""Installing the real second model, and what `hear` does with it."""

import json
import shutil

import pytest

from tests.support.model_files import zipped
from tests.support.room import synthesise
from tests.support.speech_models import SECOND
from voicegame.cli.main import main


@pytest.fixture
def install(capsys, home):
    def install(*more):
        status = main(["models", "install", "second", *map(str, more)])
        left = [path.name for path in (home / "models").iterdir()]
        assert left == ([SECOND] if status == 0 else [])
        return status, "".join(capsys.readouterr())

    return install


@pytest.fixture
def copy(second_models, tmp_path):
    return shutil.copytree(second_models / SECOND, tmp_path / "copy" / SECOND)


def test_it_comes_from_the_mirror_alone_and_is_then_listed(mirror, second_models, install, capsys):
    main(["models", "list"])
    assert f"{SECOND} is not installed" in capsys.readouterr().out
    mirror.files[f"/{SECOND}.zip"] = zipped(second_models / SECOND)
    status, said = install()
    assert (status, "50 per cent" in said) == (0, True)
    assert [path for path, _ in mirror.requests] == [f"/{SECOND}.zip"]
    main(["models", "list"])
    assert f"{SECOND} is installed" in capsys.readouterr().out


def test_a_mirror_without_it_is_explained(install):
    status, said = install()
    assert (status, "error 404" in said) == (1, True)


def test_it_installs_from_the_folder_that_holds_its_folder(copy, install):
    assert install("--from", copy.parent)[0] == 0


def test_an_altered_or_missing_file_is_named(copy, install):
    (copy / "tokenizer.json").write_text("{}")
    status, said = install("--from", copy)
    assert (status, "tokenizer.json has the wrong checksum" in said) == (1, True)
    (copy / "tokenizer.json").unlink()
    status, said = install("--from", copy)
    assert (status, "tokenizer.json is missing" in said) == (1, True)


def test_hear_goes_on_without_a_damaged_copy(
    copy, home, models, synthesisers, tmp_path, monkeypatch, capsys
):
    (copy / "onnx/encoder_model_quantized.onnx").write_bytes(b"cut short")
    shutil.copytree(copy.parent, home / "models")
    monkeypatch.setenv("VOICEGAME_MODELS", str(models))
    sound = synthesise("lift hive three", tmp_path / "move.wav", "slt")
    assert main(["hear", str(sound), "--game", "bee-alert", "--json"]) == 0
    printed = capsys.readouterr()
    assert "second speech model won't load" in printed.err
    assert "lift 3" in json.dumps(json.loads(printed.out))
