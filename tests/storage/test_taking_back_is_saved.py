"""The real program, killed at each step of writing a take-back to the disk."""

import json
import sys
from itertools import count

import pytest

from tests.support.chat import Chat
from tests.support.faults import planted
from tests.support.program import SILENT, moves_in, read_record, run
from voicegame.storage.disk_store import DiskStore
from voicegame.table.seats import Seat
from voicegame.table.table import Table

# Once the take-back has begun, it dies just before its nth step of putting something on the disk.
DIES = """
import os, signal
from voicegame.table.table import Table
take_back, steps = Table.take_back, iter(range(int(os.environ["STEPS"]), -1, -1))
def fatal(call):
    return lambda *a, **k: call(*a, **k) if next(steps) else os.kill(os.getpid(), signal.SIGKILL)
def doomed(table):
    os.fsync, os.replace = fatal(os.fsync), fatal(os.replace)
    return take_back(table)
Table.take_back = doomed
"""
pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGKILL")
ZOMBEE = ("play", "zombee", "--players", "Ana,Ben", "--seed", 1, *SILENT)


def whole_game():
    chat, lines = Chat("zombee", "Ana,Ben"), []
    while chat.table.decision:
        lines.append(chat.simple_move())
        chat.type(lines[-1])
    return lines


@pytest.mark.parametrize("moves", [3, None], ids=["in the game", "its last move"])
def test_a_kill_leaves_the_game_before_or_after_and_the_record_too(moves, tmp_path, monkeypatch):
    lines, variables, outcomes = whole_game()[:moves], planted(DIES, tmp_path), set()
    for steps in count():
        monkeypatch.setenv("VOICEGAME_HOME", str(tmp_path / f"home-{steps}"))
        record = tmp_path / f"record-{steps}"
        variables["STEPS"] = str(steps)
        result = run(*ZOMBEE, "--record", record, typed=[*lines, "undo"], variables=variables)
        run("resume", *SILENT, "--record", record)
        store = DiskStore()
        tables = [Table.restore(saved.table) for saved in store.games()]
        is_undone = any(entry["event"] == "undo" for entry in read_record(record))
        is_over = moves is None and not is_undone
        saved = [json.loads(json.dumps(table.record())) for table in tables]
        assert saved == ([] if is_over else [moves_in(read_record(record))])
        assert store.family().profile_of(Seat("Ana")).total.games == is_over
        outcomes.add(is_undone)
        if result.returncode == 0:
            break
    assert outcomes == {False, True}
