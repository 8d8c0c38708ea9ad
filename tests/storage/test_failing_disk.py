"""A disk that refuses writes for a while, or refuses to delete."""

import errno
from contextlib import contextmanager
from pathlib import Path

import pytest
from msgspec.structs import replace

from tests.support.chat import Chat
from tests.support.program import SILENT, Running, read_record, run
from voicegame.core.messages import Problem
from voicegame.dialogue.output.reply import Reply
from voicegame.profile.profile import Result
from voicegame.storage.disk_store import DiskStore
from voicegame.storage.record_file import RecordFile
from voicegame.table.seats import Seat

ZOMBEE = ("play", "zombee", "--players", "Ana,bot", "--seed", 1, *SILENT)
resource = pytest.importorskip("resource", reason="Windows cannot limit a file's size")
pytestmark = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")


@contextmanager
def full_disk(process_id=0):
    before = resource.prlimit(process_id, resource.RLIMIT_FSIZE)
    resource.prlimit(process_id, resource.RLIMIT_FSIZE, (0, before[1]))
    try:
        yield
    finally:
        resource.prlimit(process_id, resource.RLIMIT_FSIZE, before)


@pytest.fixture
def game():
    run(*ZOMBEE, typed=["roll"])
    (saved,) = DiskStore().games()
    return saved


def test_a_move_that_the_disk_refused_is_kept_on_quitting(tmp_path):
    run(*ZOMBEE, "--record", tmp_path / "unbroken", typed=["roll"])
    (unbroken,) = DiskStore().games()
    with Running(*ZOMBEE, record=tmp_path / "record") as program:
        program.expect("Say roll")
        with full_disk(program.process.pid):
            program.type("roll")
            program.expect("I can't save")
        program.type("quit")
        assert program.wait() == 0
    assert [saved.table for saved in DiskStore().games()] == [unbroken.table] * 2
    assert program.record == read_record(tmp_path / "unbroken")


def test_save_now_writes_all_that_was_refused_and_says_what_happened(game, tmp_path):
    store = DiskStore()
    store.record = RecordFile(tmp_path / "record")
    over = Chat("zombee")
    over.play_until()
    first, second = (
        replace(game, id="first", table=over.table.snapshot()),
        replace(game, id="second"),
    )
    finished = Reply(
        save=first, record=[{"event": "end"}], results=[Result(Seat("Ana"), 0, "zombee", {})]
    )
    with full_disk():
        store.write(finished, replace(store.settings, rate=200))
        saved_while_full = store.save_now(second)
    assert not saved_while_full
    assert store.saving_fails
    assert store.save_now(second)
    later = DiskStore()
    assert [saved.id for saved in later.games()] == ["first", game.id]  # the second is open
    assert (later.settings.rate, later.family().profile_of(Seat("Ana")).total.games) == (200, 1)
    assert read_record(tmp_path / "record") == [{"event": "end"}]


def test_a_game_that_cannot_be_deleted_is_still_there(game, monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.EROFS, "Read-only file system")

    store = DiskStore()
    with monkeypatch.context() as read_only, pytest.raises(Problem) as raised:
        read_only.setattr(Path, "unlink", refuse)
        store.delete(game.id)
    assert raised.value.message.args == {"reason": "Read-only file system"}
    assert store.games() == [game]
    store.delete(game.id)
    assert store.games() == []


def test_a_game_that_is_open_elsewhere_is_not_deleted(game):
    other = DiskStore()
    other.take(game.id)
    with pytest.raises(Problem, match="save-not-deleted"):
        DiskStore().delete(game.id)
    assert other.games() == [game]
