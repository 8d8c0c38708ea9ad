"""The Windows zip, unpacked under Wine. scripts/test-windows builds it first."""

import os
import subprocess
import zipfile
from pathlib import Path

import pytest

from tests.conftest import require_programs

QUIET = {"stdin": subprocess.DEVNULL, "stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}


@pytest.fixture(scope="session")
def packed():
    return Path(__file__).parents[2] / "dist/voicegame-windows.zip"


@pytest.fixture(scope="session")
def app(packed, tmp_path_factory):
    folder = tmp_path_factory.mktemp("windows") / "Mis juegos José"
    with zipfile.ZipFile(packed) as archive:
        archive.extractall(folder)
    return folder / "voicegame"


@pytest.fixture(scope="session")
def prefix(tmp_path_factory):
    require_programs("wine", "wineserver")
    variables = {
        "WINEPREFIX": str(tmp_path_factory.mktemp("prefix")),
        "WINEDEBUG": "-all",
        # Wine's own ucrtbase lacks functions that NumPy needs.
        "WINEDLLOVERRIDES": "mscoree,mshtml=;ucrtbase=n,b;winedbg.exe=d",
        "LANG": "C.UTF-8",
    }

    def call(*command):
        subprocess.run(command, env=os.environ | variables, timeout=300, check=False, **QUIET)

    call("wineboot", "--init")
    call("wineserver", "--wait")
    # Wine's services would otherwise start with a test's program, and hold its pipes open.
    call("wineserver", "--persistent")
    call("wineboot")
    yield variables
    call("wineserver", "--kill")


@pytest.fixture
def wine(prefix, monkeypatch, home):
    for name, value in prefix.items():
        monkeypatch.setenv(name, value)
    monkeypatch.setenv("VOICEGAME_HOME", f"Z:{home / 'José'}")


@pytest.fixture
def exe(app, wine):
    return ["wine", str(app / "voicegame.exe")]


@pytest.fixture
def python(app, wine):
    return ["wine", str(app / "python/python.exe")]
