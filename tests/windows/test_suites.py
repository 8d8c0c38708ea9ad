"""The tests that need no sound or terminal, run by the zip's Python on the zip's own game."""

import os
import shutil
import subprocess

from windows_zip import LOCKS, ROOT
from windows_zip.packages import install_wheels

SUITES = ("games", "dialogue", "language", "storage")
# The other slow tests repeat a check with more seeds or languages, which asks nothing of Windows.
CHOSEN = "not slow or storage or locale"


def test_they_pass_with_windows_python(app, wine, models, tmp_path):
    python = shutil.copytree(app / "python", tmp_path / "python", copy_function=os.link)
    install_wheels(python / "Lib/site-packages", "-r", str(LOCKS / "windows-test.txt"))
    copy = tmp_path / "copy"
    shutil.copytree(ROOT / "tests", copy / "tests", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", copy)
    suites = (f"tests/{suite}" for suite in SUITES)
    done = subprocess.run(
        [
            "wine",
            python / "python.exe",
            "-m",
            "pytest",
            "-q",
            "-n",
            "2",
            "--dist",
            "worksteal",
            "--durations=12",
            *("--all", "-k", CHOSEN),
            *suites,
        ],
        cwd=copy,
        env=os.environ | {"VOICEGAME_TEST_CACHE": f"Z:{models.parent}"},
        input="",
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        timeout=1200,
    )
    print(done.stdout[-20_000:], done.stderr[-2000:])
    assert done.returncode == 0
