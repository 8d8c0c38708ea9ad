"""Each kind of answer that people give, typed and spoken. How many succeed is for benchmarks/."""

import shutil

import pytest

from tests.support.chat import Chat, chat_at, shared_locales
from tests.support.situations import chat_for
from voicegame.cli.main import main
from voicegame.games.zombee.dice import ordered
from voicegame.system.folders import shipped

ways = pytest.mark.parametrize("way", [Chat.type, Chat.say])


@pytest.fixture
def chat():
    return chat_at("lift", "bee-alert", "Ana,Ben")


def lifts(chat):
    return [(entry["seat"], entry["hive"]) for entry in chat.moves if entry["event"] == "lift"]


def with_dice(faces):
    dice = ordered(faces.split())
    return chat_at("reroll", "zombee", "Ana,Ben", when=lambda chat: chat.table.view.dice == dice)


@ways
@pytest.mark.parametrize(
    ("words", "hive"),
    [
        ("er, I bet it's five", 5),
        ("could I have the last one", 6),
        ("I'll take two", 2),
        ("four four four", 4),
        ("open, open hive two", 2),
        ("lift hive, um, three", 3),
        ("six, no, one", 1),
        ("six no wait I mean hive one", 1),
        ("not five, four", 4),
        ("two rather than three", 2),
        ("five because I'm six", 5),
        ("Ben did one so it's four", 4),
        ("we've tried two, so five", 5),
        ("not one or six, three", 3),
        ("three but I don't know", 3),
        ("five, no, hang on, two", 2),
        ("٣", 3),
    ],
)
def test_the_choice_is_found_and_played_once(chat, way, words, hive):
    seat = chat.table.decision.seat
    way(chat, words)
    assert lifts(chat) == [(seat, hive)]


@pytest.mark.parametrize(
    "talk",
    ["I'm four", "supper is at six", "high five", "don't say two", "three biscuits", "she had one"],
)
def test_talk_with_a_number_in_it_moves_nothing(chat, talk):
    assert chat.say(talk) == ""
    chat.type(talk)
    assert lifts(chat) == []


@ways
@pytest.mark.parametrize("words", ["hive two, never mind", "two, no", "lift two forget it"])
def test_a_move_that_is_taken_back_is_not_made(chat, way, words):
    assert way(chat, words).startswith("All right.")
    assert lifts(chat) == []


@ways
def test_an_undecided_player_is_asked_about_each(chat, way):
    assert way(chat, "is it two or five") == "It can be only one. Hive two?"
    assert way(chat, "no") == "Hive five?"
    way(chat, "yes please")
    assert [hive for _, hive in lifts(chat)] == [5]


@ways
def test_a_move_and_a_question_are_taken_in_order(chat, way):
    said = way(chat, "hive three, and what's the score")
    assert said.index("Hive three:") < said.index("Ben has")


@ways
def test_a_move_that_follows_a_question_is_made(chat, way):
    seat = chat.table.decision.seat
    said = way(chat, "what's the score, and hive three")
    assert said.index("Ben has") < said.index("Hive three:")
    assert lifts(chat) == [(seat, 3)]


@ways
def test_a_bare_number_after_a_question_is_no_move(chat, way):
    assert "Ben has" in way(chat, "what's the score, three?")
    assert lifts(chat) == []


def test_several_flowers_are_turned_only_while_they_are_that_players_to_turn():
    def owes_two(chat):
        owed = chat.table.view.owed
        return owed[:2] == (0, 0) and owed[2:3] != (0,)

    for seed in range(3):
        chat = chat_at("flower", "zombee", "Ana,Ben", when=owes_two)
        chat.say(f"{seed + 1}, four and nine")
        turned = [entry for entry in chat.moves if entry["event"] == "flower"]
        assert [entry["flower"] for entry in turned] == [seed + 1, 4][: len(turned)]
        assert len(turned) == 2 or turned[0]["shows"] != "bee"
        assert {entry["seat"] for entry in turned} == {0}


@ways
@pytest.mark.parametrize(
    ("words", "rerolled"),
    [
        ("keep the honey", "bee bee zombee sleep"),
        ("I'd like to hold on to my yellow ones", "zombee sleep drop"),
        ("roll everything except the bees", "zombee sleep drop"),
        ("roll the bees, no, the drop", "drop"),
        ("I don't want the drop", "drop"),
        ("I'm done", None),
        ("I don't want to roll any more", None),
    ],
)
def test_dice(way, words, rerolled):
    chat = with_dice("bee bee zombee sleep drop")
    way(chat, words)
    rolls = [entry["rerolled"] for entry in chat.moves if entry["event"] == "roll"]
    assert rolls[1:] == ([tuple(rerolled.split())] if rerolled else [])
    assert rerolled or chat.asked == "flower"


@ways
def test_ruling_one_of_two_players_out_picks_the_other(way):
    chat = chat_at("player", "zombee", "Ana,Ben,Oma", when=lambda c: c.table.decision.seat == 0)
    way(chat, "anyone but Ben")
    assert chat.table.decision.seat == 2


@ways
@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("what does the bear do", "The bear sends one of your hives back to the middle."),
        ("how can I win", "The first player to hold four hives wins."),
        ("who's winning", "are level, with no hives each."),
        ("which colour do I need", "The card shows the"),
        ("who has hive two", "Nobody has hive two"),
        ("why can't I lift hive nine", "There is no hive nine."),
        ("why can't I lift hive two", "You can do that."),
    ],
)
def test_a_childs_question_gets_one_line_and_then_the_question_again(way, words, answer):
    chat = chat_at("lift", "bee-alert", "Ana,Ben", cards="36,0,0")
    way(chat, words)
    assert [answer in line.text for line in chat.lines] == [True, False]
    assert lifts(chat) == []


def test_why_a_zombee_cannot_be_rolled():
    chat = with_dice("bee bee zombee zombee drop")
    assert chat.say("why can't I roll the zombies").startswith("A ZomBee can be rolled only along")


def test_what_the_bot_did():
    chat = chat_at("lift", "bee-alert", cards="36,0,0")
    assert "no such turn" in chat.say("what did Buzz do")
    chat.type("1")
    assert chat.say("what did the robot do").startswith("Buzz")


def test_forgetting_brings_the_offer_of_a_hint_and_waiting_brings_no_question(chat):
    assert chat.say("hang on") == "Take your time."
    assert chat.say("oh, I forgot") == "Would you like a hint?"
    assert "uses a hint" in chat.say("yes")
    assert "Lift the hive" in chat.say("hints off", "I forgot")


@pytest.mark.parametrize(
    ("lang", "words"), [("en", "grandma"), ("es", "otra vez"), ("en", "scone"), ("en", "hove")]
)
def test_a_word_is_not_taken_for_another_that_is_spelt_like_it(lang, words):
    chat = chat_at("flower", "zombee", lang=lang)
    chat.type(words)
    assert chat.asked == "flower"


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("de", "ähm, ich glaube die Fünf"),
        ("es", "pues creo que la cinco"),
        ("ko", "음, 오 번 할게요"),
    ],
)
def test_other_languages(lang, words):
    chat = chat_at("lift", "bee-alert", "Ana,Ben", lang=lang)
    chat.type(words)
    assert [hive for _, hive in lifts(chat)] == [5]


def test_every_shipped_locale_has_examples():
    for tag in shared_locales().tags:
        files = shared_locales()[tag].cues.files.values()
        assert sum(len(group) for file in files for group in file.examples.values()) > 20


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"not six, one" = "number 1"', '"not six, one" = "number 6"', 'but gives "number 1"'),
        ('"(steal|nick|pinch) <some-hive>"', '"steal <nothing>"', "unknown list or rule nothing"),
    ],
)
@pytest.mark.slow
def test_locales_check_runs_the_examples(tmp_path, capsys, old, new, fault):
    path = shutil.copytree(shipped("locales") / "en", tmp_path / "en") / "sentences/bee-alert.toml"
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new), "utf-8")
    assert main(["locales", "check", str(tmp_path / "en")]) == 1
    (finding,) = (line for line in capsys.readouterr().out.splitlines() if fault in line)
    assert finding.startswith(f"{path}:{text[: text.index(old)].count(chr(10)) + 1}: ")


@pytest.mark.parametrize(
    ("situation", "language", "words"),
    [
        ("reroll", "en", "should I roll again?"),
        ("reroll", "en", "should I stop?"),
        ("reroll", "en", "don't roll yet"),
        ("reroll", "de", "soll ich aufhören?"),
        ("reroll", "es", "¿debería parar?"),
        ("lift", "en", "the one next to four"),
        ("lift", "en", "I think three is wrong"),
        ("lift", "en", "you already tried four"),
    ],
)
def test_wondering_about_a_move_does_not_make_it(situation, language, words):
    chat = chat_for(situation, language)
    before = list(chat.moves)
    assert chat.type(words)
    assert chat.moves == before


@pytest.mark.parametrize(
    ("lang", "words", "colour"),
    [
        ("en", "say the colours again", "purple"),
        ("de", "sag die Farben noch mal", "Lila"),
        ("es", "repite los colores", "morada"),
        ("ko", "색깔 다시 말해줘", "보라"),
    ],
)
def test_the_colours_come_again_whatever_was_said_last(lang, words, colour):
    chat = Chat("bee-alert", lang=lang)
    assert colour not in chat.type("score")
    assert colour in chat.type(words)
