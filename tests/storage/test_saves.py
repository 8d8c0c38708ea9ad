import json
import re
import shutil
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.chat import Chat
from tests.support.program import COMMAND, SILENT, Running, moves_in, read_record, run
from voicegame.storage.disk_store import DiskStore
from voicegame.storage.record_file import RecordFile
from voicegame.storage.saves import Saves
from voicegame.table.table import Table

ZOMBEE = ("play", "zombee", "--players", "Ana,bot", "--seed", 1, *SILENT)


def only_save(home):
    (path,) = (home / "saves").glob("*.json")
    return path


def test_a_damaged_save_is_set_aside_and_the_previous_one_used(home):
    run(*ZOMBEE, typed=["roll", "save"])
    only_save(home).write_text("{ not a save")
    said = run("resume", *SILENT).stdout
    assert "is damaged, so I've set it aside" in said
    assert "The dice show" in said
    assert [path.read_text() for path in (home / "saves").glob("*damaged*")] == ["{ not a save"]


@given(st.data())
def test_any_damage_gives_the_same_game_or_none(tmp_path_factory, data):
    folder, saved = tmp_path_factory.mktemp("saves"), Chat("zombee").replies[0].save
    writer = Saves(folder, [])
    writer.write(saved, None)
    writer.close()
    path = folder / f"{saved.id}.json"
    content = path.read_bytes()
    start = data.draw(st.integers(0, len(content)))
    junk = data.draw(st.binary(max_size=3) | st.sampled_from([b"7", b"null", b"[" * 5000, b"-1"]))
    path.write_bytes(content[:start] + junk + content[start + data.draw(st.integers(0, 3)) :])
    notices = []
    games = Saves(folder, notices).games()
    assert [Table.restore(game.table).snapshot() for game in games] == [saved.table] * (not notices)


@pytest.mark.parametrize("name", ["settings.json", "statistics.json", "saves/later.json"])
def test_a_newer_format_is_refused_and_left_alone(home, name):
    (home / "saves").mkdir(parents=True)
    (home / name).write_text('{"format": 99}')
    said = run(*ZOMBEE, typed=["faster", "statistics", "saves"]).stdout
    # At the launch, and again as the answer to "statistics" if those are out of reach.
    assert said.count("comes from a newer voicegame") == (2 if name == "statistics.json" else 1)
    assert (home / name).read_text() == '{"format": 99}'


def test_a_disk_that_takes_nothing_gets_one_warning_and_play_goes_on():
    resource = pytest.importorskip("resource", reason="Windows cannot limit a file's size")

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))

    command = [*COMMAND, *map(str, ZOMBEE)]
    done = subprocess.run(
        command, input="roll\nfaster\nstay\n", preexec_fn=limit, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout.count("I can't save")) == (0, 1)
    assert "Ana stops there" in done.stdout
    assert "could not be saved" in done.stdout


def test_a_home_that_cannot_be_made_gets_one_warning(home):
    home.write_text("a file")
    done = run(*ZOMBEE, typed=["roll", "faster"])
    assert (done.returncode, done.stdout.count("I can't save")) == (0, 1)


def test_two_copies_keep_out_of_each_others_way(home):
    with Running(*ZOMBEE) as first:
        first.expect("Say roll")
        assert run("resume", *SILENT).stderr == "There is no unfinished game.\n"
        run("play", "bee-alert", "--players", "Ben,bot", *SILENT, typed=["faster"])
        first.type("louder")
        first.type("quit")
        assert first.wait() == 0
    store = DiskStore()
    assert (store.settings.rate, store.settings.volume) == (200, 100)
    assert {saved.table.setup.game for saved in store.games()} == {"bee-alert", "zombee"}


def test_saves_are_listed_chosen_and_deleted_by_voice():
    store = Chat("zombee").store
    Chat("bee-alert", "Ben,bot", store=store)
    chat = Chat(store=store)
    assert re.search("one: Bee Alert, for Ben and Buzz.*two: ZomBee", chat.say("list saved games"))
    assert chat.say("delete game one").endswith("Delete it for good?")
    assert len(store.games()) == 2
    assert "Game one: ZomBee" in chat.say("yes")
    assert chat.say("game one").startswith("Back to ZomBee")
    assert len(store.games()) == 1


def test_the_record_is_completed_wherever_the_last_write_was_cut(tmp_path, home):
    path = tmp_path / "record"
    run(*ZOMBEE, "--record", path, typed=["roll", "stay", "any flower"])
    whole, moves = path.read_bytes(), moves_in(read_record(path))
    # As after a crash: without the save that leaving makes.
    only_save(home).with_suffix(".previous").replace(only_save(home))
    save = json.loads(only_save(home).read_text())["save"]
    shutil.copytree(home, tmp_path / "as it was")
    assert save["record"]["size"] < len(whole)
    for cut in range(save["record"]["size"], len(whole) + 1, 3):
        shutil.copytree(tmp_path / "as it was", home, dirs_exist_ok=True)
        path.write_bytes(whole[:cut])
        store = DiskStore()
        store.record = RecordFile(path)
        Chat(store=store).type("continue")
        store.close()
        assert moves_in(read_record(path)) == moves


@pytest.mark.parametrize(
    "name",
    ['<silence msec="9000"/>', "[[rate 900]]", "{ $x }", "../../x", "\x1b[2JAna\x07", "(a|b"],
)
def test_awkward_names_stay_text(name, home, tmp_path):
    done = run("play", "zombee", "--players", f"{name},bot,bot", *SILENT, typed=["roll", "xyzzy"])
    shown = name.replace("\x1b", "").replace("\x07", "")
    assert f"{shown} rolls" in done.stdout
    assert not set("\x1b\x07") & set(done.stdout)
    assert f"for {shown}, Buzz" in run("resume", *SILENT).stdout
    assert all(path.stem.replace("-", "").isalnum() for path in (home / "saves").iterdir())
