"""Profiles, and the table of last time."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.chat import Chat
from tests.support.program import SILENT, run
from voicegame.storage.disk_store import DiskStore
from voicegame.table.seats import Seat

RELEASED = Path(__file__).parents[1] / "storage" / "format-1"


def next_launch(game="zombee", players="Mia,Tom,Oma:de", **options):
    before = Chat(game, players, **options)
    before.play_until()
    return Chat(store=before.store, lang=options.get("lang", "en"))


def seats(chat):
    return [(seat.name, seat.language) for seat in chat.table.setup.seats]


@pytest.mark.parametrize("words", ["same again", "yes", "oh, the same as yesterday please"])
def test_the_last_table_starts_on_the_first_answer(words):
    chat = next_launch(tournament="yes")
    assert chat.opening.endswith("Mia, Tom and Oma again?")
    chat.say(words)
    assert seats(chat) == [("Mia", None), ("Tom", None), ("Oma", "de")]
    assert (chat.asked, chat.table.setup.rules["tournament"]) == ("roll", "yes")


@pytest.mark.parametrize(
    ("tag", "words"), [("de", "wie letztes Mal"), ("es", "lo mismo"), ("ko", "지난번 그대로")]
)
def test_in_every_language(tag, words):
    chat = next_launch(players="Mia,bot", lang=tag)
    chat.say(words)
    assert chat.asked == "roll"


def test_it_also_answers_the_offer_of_an_unfinished_game():
    chat = Chat(store=Chat("bee-alert", "Mia,Tom").store)
    chat.say("same again", "everyone is ready")
    assert (len(chat.store.games()), chat.table.view.card is None) == (2, False)


def test_a_games_name_starts_afresh_with_the_released_answers():
    returning, new = next_launch(), Chat()
    for chat in (returning, new):
        chat.type("bee alert", "2", "1", "2", "yes", "ready", "ready")
    assert returning.record == new.record


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("en", "Mia, Tom and Oma in Korean"),
        ("en", "Mia and Tom and Oma, who speaks Korean"),
        ("en", "Mia, Tom and Oma. Oma speaks Korean."),
        ("en", "Mia,Tom,Oma:ko"),
        ("de", "Mia, Tom und Oma auf Koreanisch"),
        ("es", "Mia, Tom y Oma, que habla coreano"),
    ],
)
def test_a_new_table_takes_names_and_languages_and_five_answers(tag, words):
    chat = Chat(lang=tag)
    chat.type("2", words, "0", "1", "j" if tag == "de" else "y")
    assert seats(chat) == [("Mia", None), ("Tom", None), ("Oma", "ko")]


@pytest.mark.parametrize(("typed", "names"), [("Jürgen", ["Jürgen"]), ("jrgen", []), ("Okay", [])])
def test_a_lone_player_may_type_any_name_with_its_capital(typed, names):
    chat = Chat()
    chat.type("zombee", typed)
    assert [seat.name for seat in chat.state.setup.seats] == names


def test_start_leaves_out_the_rest_of_the_set_up():
    chat = Chat()
    chat.say("bee alert", "Mia and Tom", "yes", "start", "everyone is ready")
    assert chat.asked in ("lift", "take")


def test_no_to_a_name_that_was_misheard_is_no_count_of_bots():
    chat = Chat()
    assert chat.say("bee alert", "Mia and Tom", "no").endswith("Who is playing?")


def test_a_known_name_brings_its_language_help_and_patience():
    before = Chat("zombee", "Oma:de,Mia")
    before.type("Mia is little", "give me more time")
    chat = Chat("bee-alert", "oma,MIA,Ben", store=before.store)
    assert [(s.language, s.little) for s in chat.table.setup.seats] == [
        ("de", False),
        (None, True),
        (None, False),
    ]
    assert chat.listening_for.patience == 1


@pytest.mark.parametrize(
    "lines",
    [
        ["rename Tom to Kofi"],
        ["rename Tom", "Kofi"],
        ["rename Tom", "spell it", "k o f i", "done"],
        ["profiles", "2", "3", "Kofi"],
    ],
)
def test_a_renamed_profile_keeps_its_record_and_its_seat(lines):
    chat = next_launch()
    assert chat.type(*lines).endswith("Mia, Kofi and Oma again?")
    family = chat.store.family()
    assert (family.profile_of(Seat("Kofi")).total.games, "Tom" in family.names) == (1, False)


def test_renaming_in_a_game_and_onto_a_name_that_is_taken():
    chat = Chat("zombee", "Mia,Tom")
    assert "cannot both be called Tom" in chat.type("rename Mia to Tom")
    assert chat.type("rename Mia to Mimi").endswith("Say roll.")
    assert chat.store.games()[0].table.setup.seats[0].name == "Mimi"


def test_forgetting_is_asked_about_first():
    chat = next_launch()
    assert chat.say("please forget Tom").endswith("Forget Tom?")
    assert chat.say("no").endswith("again?")
    assert chat.say("forget Tom", "yes").endswith("Mia and Oma again?")
    assert "Tom" not in repr(chat.store.family())


@pytest.mark.parametrize("talk", ["forget the biscuits", "the cat is back", "that dog is little"])
def test_talk_that_names_nobody_changes_nothing(talk):
    chat = Chat("zombee", "Mia,bot")
    before = (chat.store.family(), chat.table.setup)
    assert chat.say(talk) == ""
    assert (chat.store.family(), chat.table.setup) == before


def test_released_statistics_become_profiles_that_go_on_counting(home):
    home.mkdir()
    shutil.copy(RELEASED / "statistics.json", home)
    said = run("play", "zombee", "--players", "Ana:es,bot", *SILENT, typed=["statistics"]).stdout
    assert "Ana ha jugado una partida" in said
    ana = DiskStore().family().profile_of(Seat("ana"))
    assert (ana.total.games, ana.language) == (1, "es")
    assert "Ana and Buzz again?" in run(*SILENT, typed=["no"]).stdout


@pytest.mark.parametrize("edit", [{"game": "chess"}, {"first": 7}, {"rules": {"die": "9"}}])
def test_a_last_table_that_cannot_be_played_is_not_offered(home, edit):
    home.mkdir()
    table = {"game": "zombee", "seats": [{"name": "A"}, {"name": "B"}], "rules": {}} | edit
    (home / "statistics.json").write_text(json.dumps({"format": 2, "last_table": table}))
    assert "I don't remember a table" in run(*SILENT, typed=["same again"]).stdout


def test_two_running_copies_keep_each_others_changes(home):
    one, other = DiskStore(), DiskStore()
    assert one.family() == other.family()
    one.change_family(lambda family: family.changed(Seat("Mia", person="Mia"), little=True))
    other.change_family(lambda family: family.changed(Seat("Oma", person="Oma"), language="de"))
    assert DiskStore().family().names == ("Mia", "Oma")


@pytest.mark.parametrize(
    ("tag", "words", "people"),
    [
        ("en", "I'm Mia and this is Tom", ["Mia", "Tom"]),
        ("en", "Will and Tom", ["Will", "Tom"]),
        ("en", "Mia, Tom, Ben", ["Mia", "Tom", "Ben"]),
        ("en", "Mia who is little and Tom", ["Mia", "Tom"]),
        ("es", "Mía y Tomás", ["Mía", "Tomás"]),
        ("es", "Ana, Luis y la abuela", ["Ana", "Luis", "Abuela"]),
        ("ko", "민수, 지영, 할머니", ["민수", "지영", "할머니"]),
        ("ko", "민수랑 서윤하고 할머니", ["민수", "서윤", "할머니"]),
    ],
)
def test_nobody_in_a_list_is_lost_or_misnamed(tag, words, people):
    chat = Chat(lang=tag)
    chat.type("2", words)
    seated = chat.state.setup.seats
    assert [seat.name for seat in seated] == people
    assert seated[0].little == ("little" in words)


def test_the_same_people_can_play_the_other_game():
    chat = next_launch()
    chat.say("same people but Bee Alert")
    assert (chat.table.setup.game, len(seats(chat))) == ("bee-alert", 3)


def test_a_typed_name_that_holds_a_listed_one_stays_whole():
    assert "Hello, Big Ben." in Chat().type("zombee", "1", "1", "names", "Big Ben")
