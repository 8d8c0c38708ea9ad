"""What players install plays from outside the checkout."""

import os
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def call(*command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


@pytest.fixture
def sources(tmp_path):
    copy = tmp_path / "sources"
    for folder in ("voicegame", "locales", "models"):
        shutil.copytree(ROOT / folder, copy / folder, ignore=shutil.ignore_patterns("__pycache__"))
    for file in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / file, copy)
    return copy


def wheel(sources):
    call(sys.executable, "-m", "build", "--no-isolation", sources)
    return next((sources / "dist").glob("*.whl"))


def git_url(sources):
    git = ["git", "-C", sources, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    for step in (["init"], ["add", "."], ["commit", "-m", "Sources"]):
        call(*git, *step)
    return f"git+{sources.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
def test_an_installed_copy_plays(package, sources, tmp_path):
    environment = tmp_path / "environment"
    venv.create(environment)
    # The dependencies are borrowed from here. A path in a .pth file brings no editable installs.
    packages = Path(sysconfig.get_path("purelib", vars={"base": environment}))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    install = ["install", "--no-deps", "--no-index", "--no-build-isolation", "--ignore-installed"]
    call(environment / "bin/python", "-m", "pip", *install, package(sources))
    shutil.rmtree(sources)
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": ""}}

    where = "from voicegame.system.folders import *; print(shipped('locales'), shipped('models'))"
    assert call(environment / "bin/python", "-c", where, **outside).count(str(packages)) == 2
    play = [environment / "bin/voicegame", "play", "zombee", "--players", "Ana:de,bot"]
    said = call(*play, input="würfeln\n", **outside)
    assert "Ich finde kein Mikrofon" in said
    assert "Ana würfelt" in said
