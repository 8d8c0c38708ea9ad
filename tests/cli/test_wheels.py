"""Installing needs no compiler, on any platform that the README names."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import pytest

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
PLATFORMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-manylinux_2_34",
    "aarch64-manylinux_2_34",
)


@pytest.fixture
def home():
    """This test asks the package index, and so keeps the developer's own settings."""


def resolve(platform, python, *options):
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "--no-header"]
    command += ["--no-annotate", "--all-extras", "pyproject.toml", *options]
    done = subprocess.run(
        [*command, "--python-platform", platform, "--python-version", python],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return dict(line.split("==") for line in done.stdout.split())


def check(platform, python):
    freely = resolve(platform, python)
    assert {"vosk", "pyttsx3", "speechrecognition", "prompt-toolkit"} <= set(freely)
    # Should the answer be the same, all that it needs has just been fetched.
    only_wheels = ("--only-binary", ":all:", "--no-binary", "srt", "--offline")
    assert resolve(platform, python, *only_wheels) == freely, python


@pytest.mark.parametrize("platform", PLATFORMS)
def test_an_installer_that_may_build_from_source_still_takes_only_wheels(platform):
    with ThreadPoolExecutor(len(PYTHONS)) as pool:  # the time goes in waiting for the index
        list(pool.map(partial(check, platform), PYTHONS))
