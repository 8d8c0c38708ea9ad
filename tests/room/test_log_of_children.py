"""What `--log` keeps when a child of the real program fails."""

import re
import signal

import pytest

from tests.support.faults import planted
from tests.support.room import wait_for

# One signal raises in the main thread, and the other in a new one, which first logs.
FAULTS_ON_SIGNALS = """
import logging, signal, threading
def fail(*_):
    raise ZeroDivisionError("planted")
def log_and_fail():
    logging.getLogger("voicegame.planted").debug("too fine")
    logging.getLogger("voicegame.planted").info("heard 준비")
    fail()
signal.signal(signal.SIGUSR1, fail)
signal.signal(signal.SIGUSR2, lambda *_: threading.Thread(target=log_and_fail).start())
"""


@pytest.fixture
def log(tmp_path):
    return tmp_path / "voicegame.log"


@pytest.fixture
def game(room, launch, log, tmp_path):
    room.variables |= planted(FAULTS_ON_SIGNALS, tmp_path)
    game = launch("play", "zombee", "--players", "Ana,bot", "--seed", 1, "--log", log)
    game.expect("Say roll")
    expect_line(log, "Loaded the model")
    return game


def expect_line(log, pattern):
    return wait_for(
        lambda: re.search(pattern, log.read_text("utf-8")),
        lambda: f"{pattern!r} in:\n{log.read_text('utf-8')}",
    )


@pytest.mark.parametrize(
    ("name", "sent", "last_words", "status"),
    [
        ("listener", signal.SIGSEGV, "Fatal Python error: Segmentation fault", -11),
        ("listener", signal.SIGUSR1, "ZeroDivisionError: planted", 1),
        ("speaker", signal.SIGABRT, "Fatal Python error: Aborted", -6),
    ],
)
def test_a_crash_leaves_its_traceback_and_exit_status(game, log, name, sent, last_words, status):
    child = game.child(name)
    child.send_signal(sent)
    process = rf"{name}\[{child.pid}\]"
    expect_line(log, rf"game\[\d+\] .* {process} ended with exit status {status}\n")
    assert expect_line(log, rf"\d\d:\d\d:\d\d\.\d+ {process} {last_words}")
    assert expect_line(log, rf"{process} +File .*{name}_process.py")
    game.type("score")
    game.expect("Ana has two honey drops")
    assert last_words not in game.text


def test_a_childs_records_threads_and_hanging_are_logged(game, log):
    child = game.child("listener")
    child.send_signal(signal.SIGUSR2)
    expect_line(log, rf"listener\[{child.pid}\] INFO voicegame.planted: heard 준비")
    expect_line(log, rf"listener\[{child.pid}\] ZeroDivisionError: planted")
    assert "too fine" not in log.read_text("utf-8")
    child.send_signal(signal.SIGSTOP)
    expect_line(log, "The process for the microphone has hung")


def test_a_lost_device_is_logged_with_its_reason(room, game, log):
    room.unplug_microphone()
    assert expect_line(log, r"reports microphone-lost: \w+")
