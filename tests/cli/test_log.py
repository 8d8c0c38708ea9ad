import re
from pathlib import Path

import pytest

from tests.support.faults import COMMAND_CRASHES, planted
from tests.support.program import SILENT, run

GAME = ("play", "zombee", "--players", "Ana,bot", "--seed", 1, *SILENT)
STAMPED = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3} \w+\[\d+\] .*")
WHILE_PRINTING = """
import ctypes, logging, threading, warnings
from voicegame.cli.invocation import Invocation
def say(self, message, to=None):
    {}
Invocation.say = say
"""
LIBRARY_COMPLAINS = WHILE_PRINTING.format(
    "logging.getLogger('library').error('grumble \\udcff'); warnings.warn('mutter')"
)


@pytest.fixture
def log(tmp_path):
    return tmp_path / "voicegame.log"


@pytest.mark.parametrize(
    "command", ["--help", "models list", "resume", "simulate zombee --players bot,bot --games 1"]
)
def test_any_command_appends_to_the_log(log, command):
    log.write_text("earlier\n")
    done = run(*command.split(), "--log", log)
    earlier, *lines = log.read_text().splitlines()
    assert done.returncode == (1 if command == "resume" else 0)
    assert earlier == "earlier"
    assert lines[-1].endswith(f"Exit status {done.returncode}")


def test_missing_devices_are_logged_with_their_reason(log):
    """With no device at all, some builds of PortAudio say so and others abort."""
    assert run("doctor", "--output", "text", "--log", log).returncode == 1
    reason = r"(reports no-\w+: \w| +File .*sounddevice.py)"
    for child in ("speaker", "listener"):
        assert re.search(rf"{child}\[\d+\] {reason}", log.read_text())
    assert "No values for list" not in log.read_text()


@pytest.mark.quick
def test_an_unexpected_fault_is_logged_and_says_where(log, tmp_path):
    done = run("models", "list", "--log", log, variables=planted(COMMAND_CRASHES, tmp_path))
    assert done.returncode == 1
    assert f"in the log {log}" in done.stderr
    assert "Traceback" not in done.stderr
    assert "ZeroDivisionError: division by zero" in log.read_text()
    assert all(map(STAMPED.fullmatch, log.read_text().splitlines()))


def test_an_unexpected_fault_says_how_to_get_a_log(tmp_path):
    done = run("models", "list", variables=planted(COMMAND_CRASHES, tmp_path))
    assert done.returncode == 1
    assert "--log voicegame.log" in done.stderr


@pytest.mark.parametrize(
    ("fault", "logged"),
    [
        ("t = threading.Thread(target=lambda: 1 / 0); t.start(); t.join()", "ZeroDivisionError"),
        ("ctypes.string_at(0)", "Fatal Python error"),
    ],
)
def test_the_games_own_threads_and_native_crashes_are_logged(log, tmp_path, fault, logged):
    run("--help", "--log", log, variables=planted(WHILE_PRINTING.format(fault), tmp_path))
    assert logged in log.read_text()


def test_a_librarys_complaints_go_to_the_log_or_nowhere(log, tmp_path, monkeypatch):
    variables = planted(LIBRARY_COMPLAINS, tmp_path)
    monkeypatch.chdir(tmp_path)
    assert run("--help", variables=variables).stderr == ""
    assert not list(tmp_path.rglob("*.log"))
    assert run("--help", "--log", log, variables=variables).stderr == ""
    assert "ERROR library: grumble" in log.read_text()
    assert "mutter" in log.read_text()


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_changes_nothing_for_the_player():
    done = run(*GAME, "--log", "/dev/full", typed=["roll"])
    assert (done.returncode, done.stderr) == (0, "")
    assert "Ana rolls" in done.stdout
