"""Which saves `resume` finds, and in what order."""

import json
import sys
import time

import pytest

from tests.support.program import SILENT, moves_in, read_record, run
from voicegame.storage.disk_store import DiskStore

ZOMBEE = ("play", "zombee", "--players", "Ana,bot", "--seed", 1, *SILENT)


@pytest.mark.parametrize("name", ["Jose\u0301", "Jos\udce9"], ids=["NFD", "Latin-1"])
def test_a_game_resumes_whatever_its_record_is_called(tmp_path, name):
    if sys.platform == "win32" and not name.isprintable():
        pytest.skip("Windows has no file names in Latin-1")
    (tmp_path / name).mkdir()
    record, unbroken = tmp_path / name / "record", tmp_path / "unbroken"
    run(*ZOMBEE, "--record", record, typed=["roll"])
    assert "Ana stops there" in run("resume", "--record", record, *SILENT, typed=["stay"]).stdout
    run(*ZOMBEE, "--record", unbroken, typed=["roll", "stay"])
    assert moves_in(read_record(record)) == moves_in(read_record(unbroken))


def test_the_game_played_last_comes_first_whatever_the_clock_said(monkeypatch):
    run(*ZOMBEE)
    store, ahead = DiskStore(), time.time_ns() + 3600 * 10**9
    with monkeypatch.context() as clock:
        clock.setattr(time, "time_ns", lambda: ahead)
        store.save_now(store.take(store.games()[0].id))
    store.close()
    run("play", "bee-alert", "--players", "Ben,bot", *SILENT)
    assert "Bee Alert, for Ben" in run("resume", *SILENT).stdout


@pytest.fixture
def save(home):
    run(*ZOMBEE, typed=["roll"])
    (path,) = (home / "saves").glob("*.json")
    return path


def set_aside(*paths):
    for path in paths:
        path.rename(f"{path}.damaged-1")


@pytest.mark.parametrize("suffixes", [[".json"], [".json", ".previous"]])
def test_a_good_save_that_was_set_aside_opens_again_once(save, suffixes):
    before = DiskStore().games()
    set_aside(*map(save.with_suffix, suffixes))
    store = DiskStore()
    assert store.games() == before
    store.delete(save.stem)
    assert store.games() == []


def test_a_newer_save_wins_and_the_old_one_does_not_follow_its_deletion(save):
    old = save.read_bytes()
    run("resume", *SILENT, typed=["stay"])
    before = DiskStore().games()
    save.with_suffix(".previous.damaged-1").write_bytes(old)
    store = DiskStore()
    assert store.games() == before
    store.delete(save.stem)
    assert store.games() == []


def test_a_game_that_was_since_deleted_stays_deleted(save):
    set_aside(save)
    save.with_suffix(".previous").unlink()
    save.with_suffix(".lock").unlink(missing_ok=True)  # Windows has removed it already
    assert (DiskStore().games(), DiskStore().games()) == ([], [])


def test_a_game_that_was_since_finished_stays_finished(save, home):
    set_aside(save, save.with_suffix(".previous"))
    (home / "statistics.json").write_text(json.dumps({"format": 1, "counted": [save.stem]}))
    assert DiskStore().games() == []
