"""A record stays with its person: through renames, likenesses, other copies and a failing disk."""

import json

import pytest

from tests.support.chat import Chat
from tests.support.guests import Visitor, share
from voicegame.core.messages import Problem
from voicegame.games.bee_alert.public import Lift
from voicegame.profile.settings import Settings
from voicegame.storage import stored_file
from voicegame.storage.disk_store import DiskStore
from voicegame.table.seats import Seat


def launch(*arguments, after=None, **options):
    if after:
        after.store.close()
    return Chat(*arguments, store=DiskStore(), **options)


def games_of(name):
    return DiskStore().family().profile_of(Seat(name)).total.games


def all_files(home):
    return "".join(path.read_text("utf-8") for path in home.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    "words",
    ["is that okay?", "yes, don't", "yes?", "okay", "forget Tom", "do it", "yes, no", "I guess so"],
)
def test_only_a_plain_yes_deletes(words):
    chat = Chat(store=Chat("zombee", "Tom,Mia").store)
    chat.type("forget Tom", words)
    chat.type("never mind", "list saved games", "delete game one", words)
    assert ("Tom" in chat.store.family().names, len(chat.store.games())) == (True, 1)


@pytest.mark.parametrize("words", ["yes", "Yes, please.", "y"])
def test_somebody_who_is_forgotten_is_in_no_file_and_does_not_come_back(words, home):
    chat = launch("zombee", "Tom,Mia")
    chat.play_until()
    chat.type("yes", "roll")
    chat = launch(after=chat)
    assert "I've forgotten Tom" in chat.type("forget Tom", words)
    assert "Tom" not in all_files(home)
    chat = launch(after=chat)
    chat.type("yes")
    chat.play_until()
    assert (DiskStore().family().names, games_of("Mia")) == (("Mia",), 2)


def test_a_running_copy_does_not_bring_back_whom_another_has_forgotten(home):
    playing = launch("zombee", "Tom,Mia")
    launch().type("forget Tom", "yes")
    playing.type("roll", "quit")
    assert "Tom" not in all_files(home)
    playing = launch(after=playing)
    playing.type("yes")
    playing.play_until()
    assert DiskStore().family().names == ("Mia",)


def test_a_new_person_of_a_forgotten_name_starts_afresh():
    chat = launch("zombee", "Tom,Mia")
    chat.play_until()
    chat.type("forget Tom", "yes")
    launch("zombee", "Tom,Mia", after=chat).play_until()
    assert (games_of("Tom"), games_of("Mia")) == (1, 2)


@pytest.mark.parametrize("seated", ["José,Jose,Mia", "Jose,José,Mia", "José,Mia", "Mia,bot"])
@pytest.mark.parametrize(("said", "other"), [("Jose", "José"), ("José", "Jose")])
def test_the_exact_spelling_wins(seated, said, other):
    def table():
        return Chat("zombee", seated, store=Chat("zombee", "José,Jose,Mia").store)

    chat = table()
    chat.type(f"forget {said}", "yes")
    assert set(chat.store.family().names) == {other, "Mia"}
    chat = table()
    chat.type(f"rename {said} to Pepe")
    assert set(chat.store.family().names) == {other, "Pepe", "Mia"}
    chat = table()
    chat.type(f"{said} is leaving")
    left = [seat.kept_for.name for seat in chat.table.setup.seats if seat.kept_for]
    assert left == ([said] if said in seated.split(",") else [])


@pytest.mark.parametrize(("answer", "names"), [("yes", {"José"}), ("no", {"José", "Jose"})])
def test_a_name_that_is_nearly_a_known_one_is_asked_about(answer, names):
    chat = Chat(store=Chat("zombee", "José,Ana").store)
    assert chat.type("zombee", "Jose and Ana").endswith("Is Jose the same person?")
    chat.type(answer, "start")
    assert set(chat.store.family().names) == {*names, "Ana"}


@pytest.mark.parametrize("game", [None, "zombee"])
def test_a_rename_by_a_near_spelling_is_asked_about(game):
    chat = Chat(game, "Zoë,Ana", store=Chat("zombee", "Zoë,Ana").store)
    assert chat.type("rename Zoe to Lu") == "Change Zoë to Lu?"


def test_a_renamed_player_gets_the_result_of_a_saved_game():
    chat = launch(after=launch("zombee", "Tom,Mia"))
    chat.type("rename Tom to Thomas")
    chat = launch(after=chat)
    assert "for Thomas and Mia" in chat.type("yes")
    chat.play_until()
    assert (set(DiskStore().family().names), games_of("Thomas")) == ({"Thomas", "Mia"}, 1)


@pytest.mark.parametrize(
    ("tag", "words", "name"),
    [
        ("en", "rename Tom to Uncle Bob", "Uncle Bob"),
        ("en", "please rename Tom to Big Ben", "Big Ben"),
        ("en", "rename Tom to mary jane please", "Mary Jane"),
        ("de", "Tom in Onkel Bob umbenennen", "Onkel Bob"),
    ],
)
def test_a_new_name_is_taken_whole(tag, words, name):
    chat = Chat("zombee", "Tom,Mia", lang=tag)
    chat.type(words)
    assert chat.store.family().names == (name, "Mia")


def test_a_rename_does_not_overwrite_whom_another_copy_has_made():
    here = launch("zombee", "Tom,Ana")
    launch("zombee", "Mia,bot").play_until()
    assert "cannot both be called Mia" in here.type("rename Tom to Mia")
    assert (games_of("Mia"), "Tom" in DiskStore().family().names) == (1, True)


@pytest.fixture
def unreadable(monkeypatch):
    """While this list holds a file's name, reading that file is refused."""
    names, read_text = [], stored_file.read_text

    def read_or_refuse(path, limit):
        if path.name in names:
            raise Problem("file-unreadable", path=path.name, reason="locked") from PermissionError()
        return read_text(path, limit)

    monkeypatch.setattr(stored_file, "read_text", read_or_refuse)
    return names


def test_a_result_waits_for_statistics_that_cannot_be_read(unreadable):
    chat = launch("zombee", "Tom,Mia")
    unreadable.append("statistics.json")
    chat.play_until()
    unreadable.clear()
    chat.type("save", "quit")
    chat.store.close()
    assert (games_of("Tom"), DiskStore().games()) == (1, [])


def test_and_its_save_is_kept_until_a_launch_can_count_it(unreadable):
    chat = launch("zombee", "Tom,Mia")
    unreadable.append("statistics.json")
    chat.play_until()
    chat.store.close()
    unreadable.clear()
    launch().type("yes")
    assert (games_of("Tom"), DiskStore().games()) == (1, [])


@pytest.mark.parametrize(
    "lines", [["rename Tom to Thomas"], ["forget Tom", "yes"], ["save", "statistics"]]
)
def test_newer_statistics_cannot_be_changed_and_that_is_said(lines, home):
    chat = launch("zombee", "Tom,Mia")
    (home / "statistics.json").write_text('{"format": 99}')
    assert chat.type(*lines).startswith("I can't get at the profiles.")
    assert json.loads((home / "statistics.json").read_text()) == {"format": 99}


def test_a_change_that_the_disk_refuses_is_pending_and_not_done(home):
    chat = launch("zombee", "Tom,Mia")
    (home / "statistics.draft").mkdir()
    said = chat.type("rename Tom to Thomas")
    assert ("I couldn't store that change" in said, "from now on" in said) == (True, False)
    assert "could not be stored" in chat.type("quit")
    (home / "statistics.draft").rmdir()
    chat.store.close()
    assert DiskStore().family().names == ("Thomas", "Mia")


def test_asking_for_a_language_changes_no_profile_where_several_could_have_asked():
    chat = Chat(lang="es", seed=3)
    chat.type("zombee", "Carmen y Jiwoo", "ninguno", "Jiwoo", "Jiwoo habla coreano", "sí")
    chat.type("r", "b", "Deutsch")
    chat.play_until()
    chat.type("y", "j", "s")
    languages = [profile.language for profile in chat.store.family().people.values()]
    assert (languages, chat.state.settings.language) == ([None, "ko"], None)


def test_nor_in_the_practice():
    chat = Chat(lang="es", seed=3, settings=Settings(output="text"))
    chat.type("zombee", "Carmen y Jiwoo", "ninguno", "Jiwoo", "Jiwoo habla coreano", "sí", "sí")
    chat.type("한국어로 해줘", "건너뛰기")
    assert [seat.language for seat in chat.table.setup.seats] == [None, "ko"]
    assert (chat.state.language, chat.state.settings.language) == ("es", None)


def looks(said):
    return "Hive six" in said


def test_stepping_out_for_a_moment_earns_no_look_at_the_bees():
    chat = Chat("bee-alert", "Tom,Ana,Sarah")
    chat.type("everyone is ready", "Tom is leaving")
    assert "one more look" not in chat.type("Tom is back")
    assert not looks(chat.type("where are the bees"))
    assert not looks(chat.type("list saved games", "game one", "one more look"))


def test_a_newcomer_or_a_real_break_does_but_not_at_a_watchers_word():
    chat = share(Chat("bee-alert", "Tom,Ana,Sarah,bot"))
    chat.type("everyone is ready", "Kofi joins")
    assert not looks(Visitor(chat, "watch").type("one more look"))
    assert looks(chat.type("one more look"))
    chat.type("Tom is leaving")
    for _ in range(6):
        chat.type(chat.simple_move())
    assert looks(chat.type("Tom is back", "one more look"))


@pytest.mark.parametrize("words", ["stop sharing", "free the seat of Mia"])
def test_a_phone_that_was_sent_away_needs_the_code_for_an_older_game_too(words):
    chat = share(launch("zombee", "Mia,Tom"))
    phone = Visitor(chat, 0)
    chat.type("new game", "yes", "bee alert", "same again")
    chat.world.sharing.close = chat.shared.send_everyone_away
    chat.type(words)
    chat = share(launch(after=chat))
    assert "Back to ZomBee" in chat.type("list saved games", "game two")
    assert Visitor(chat, token=phone.token).refusal == "unknown"


@pytest.mark.parametrize("comes_back", [True, False])
def test_each_keeps_their_own_lifts_when_a_seat_changes_hands(comes_back):
    chat = Chat("bee-alert", "Tom,Ana,bot:easy", seed=3)
    chat.type("everyone is ready")
    lifts = {"Tom": 0, "Kofi": 0}

    def play(moves):
        for _ in range(moves):
            if decision := chat.table.decision:
                name = chat.table.setup.seats[decision.seat].name
                lifts[name] = lifts.get(name, 0) + (decision.kind == "lift")
                chat.type(chat.simple_move())

    play(3)
    chat.type("Tom is leaving")
    play(2)
    chat.type("Kofi joins", *["Tom is back"] * comes_back)
    play(99)
    family = chat.store.family()
    assert {name: family.profile_of(Seat(name)).tallies["bees_sought"] for name in lifts} == lifts
    assert sum(lifts.values()) < sum(isinstance(event, Lift) for event in chat.table.log)
    assert family.profile_of(Seat("Tom")).total.games == comes_back


def test_all_saved_games_are_listed_in_pages_with_when_and_who():
    chat = None
    for number in range(12):
        chat = launch("zombee", f"Kid{number},bot", after=chat)
    chat = launch(after=chat)
    pages = [chat.type("list saved games"), chat.type("more"), chat.say("next")]
    assert all(
        f"for Kid{number} and Buzz. Played today at" in "".join(pages) for number in range(12)
    )
    assert chat.say("game twelve").startswith("Back to ZomBee, for Kid0")


@pytest.mark.parametrize("answer", ["no", "three", "never mind"])
def test_a_microphone_that_was_turned_off_stays_off_until_it_is_asked_for(answer):
    chat = Chat("bee-alert", "Tom,Ana")
    chat.type("everyone is ready", "stop listening")
    assert chat.say("reset settings", sure=False).endswith("?")
    chat.say(answer)
    assert chat.say("three") == ""
    assert not any(entry["event"] == "lift" for entry in chat.record)
    chat.say("start listening", sure=False)
    assert chat.say("yes", "three").startswith("Hive three")
