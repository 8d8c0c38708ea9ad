"""What releases stored. These files are never rewritten: a new format gets a folder of its own."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from tests.support.chat import Chat
from tests.support.guests import Visitor, share
from voicegame.storage.disk_store import DiskStore
from voicegame.table.seats import Seat
from voicegame.table.table import Table

FOLDERS = {
    "4fdae07": Path(__file__).parent / "format-1",
    "0386ec7": Path(__file__).parent / "format-2",
}
ANAS_TOKEN = "2l9UV763Z1D2nwsEBTFnf5ZwamRRUg9H"


def stored(home, name):
    return json.loads((home / f"{name}.json").read_text("utf-8"))


def opened(home, release):
    shutil.copytree(FOLDERS[release], home)
    return DiskStore()


@pytest.mark.parametrize("release", FOLDERS)
def test_settings_and_games_open_whole(release, home):
    store = opened(home, release)
    settings = json.loads(msgspec.json.encode(store.settings))
    assert all(
        settings[key] == value for key, value in stored(home, "settings").items() if key != "format"
    )
    endings = {}
    for saved in store.games():
        table = Table.restore(saved.table)
        while table.decision:
            table.play_bot() if table.bot_is_next else table.play(table.decision.options[0])
        endings[table.setup.game] = [len(table.log), list(table.winners)]
    assert endings == stored(home, "expected")
    assert store.news() == []


def test_the_first_statistics_become_profiles(home):
    ana = opened(home, "4fdae07").family().profile_of(Seat("Ana"))
    counts = {"name": ana.name, "number": ana.number} | msgspec.to_builtins(ana.total) | ana.tallies
    assert counts == stored(home, "statistics")["players"]["name:ana"]


def test_profiles_and_the_last_table_get_ids(home):
    family = opened(home, "0386ec7").family()
    released = stored(home, "statistics")
    with_no_days = [{**profile, "days": {}} for profile in released["players"].values()]
    assert msgspec.to_builtins(list(family.players.values())) == with_no_days
    assert list(family.counted) == released["counted"]
    mia, ana, bot = family.last_table.seats
    assert [family.players[seat.person].name for seat in (mia, ana)] == ["Mia", "Ana"]
    assert (mia.little, bot.bot) == (True, "hard")


def test_a_rename_reaches_a_released_save_and_its_guests(home):
    chat = share(Chat(store=opened(home, "0386ec7")))
    chat.type("rename Ana to Anita", "rename Tom to Thomas", "list saved games", "game two")
    away, seated, _ = chat.table.setup.seats
    assert (away.kept_for.name, seated.name) == ("Thomas", "Anita")
    assert Visitor(chat, token=ANAS_TOKEN).guest.seat == 1
