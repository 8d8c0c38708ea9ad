import pytest

from tests.support.chat import Chat, chat_at
from voicegame.games.zombee.dice import ordered

ways = pytest.mark.parametrize("way", [Chat.type, Chat.say])


def last(chat, event, since):
    return next(entry for entry in chat.record[since:] if entry["event"] == event)


def with_dice(faces):
    dice = ordered(faces.split())
    return chat_at("reroll", "zombee", "Ana,Ben", when=lambda chat: chat.table.view.dice == dice)


@ways
def test_memorising(way):
    chat = Chat("bee-alert")
    bees = chat.moves[1]["hives"]
    assert way(chat, "hive three") == f"Hive three, {bees[2]}."
    assert all(colour in way(chat, "repeat") for colour in bees)
    assert way(chat, "ready").startswith("The hives are down.")


def test_each_person_says_ready_or_one_speaks_for_all():
    chat = Chat("bee-alert", "bot,Ana,Ben")
    assert "down" not in chat.say("ready")
    assert "down" in chat.say("ready")
    assert [entry["seat"] for entry in chat.record if entry.get("for") == "ready"] == [1, 2]
    assert "down" in Chat("bee-alert", "Ana,bot,Ben,Cy").say("everyone is ready")


@ways
@pytest.mark.parametrize(
    "words",
    [
        *("lift hive three", "hive three", "number three", "three", "open the third hive", "3"),
        *("Lift hive 3, please!", "please lift the hive number three", "  HIVE   three ", "3rd"),
    ],
)
def test_lifting(way, words):
    chat = chat_at("lift", "bee-alert")
    since = len(chat.record)
    assert way(chat, words).startswith("Hive three:")
    assert last(chat, "lift", since)["hive"] == 3


@ways
@pytest.mark.parametrize(
    ("kind", "hive", "words"),
    [
        *(("take", 2, w) for w in ("take hive two", "steal hive two", "hive two", "two")),
        *(("return", 5, w) for w in ("give back hive five", "return hive five", "hive five", "5")),
    ],
)
def test_hive_cards_and_bears(way, kind, hive, words):
    chat = chat_at(kind, "bee-alert", when=lambda chat: hive in chat.table.decision.options)
    since = len(chat.record)
    way(chat, words)
    assert last(chat, "move", since) == {"event": "move", "hive": hive, "to": {"take": 0}.get(kind)}


@pytest.mark.parametrize(
    ("words", "rerolled"),
    [
        ("roll again", "bee bee zombee sleep drop"),
        ("roll everything", "bee bee zombee sleep drop"),
        ("keep the bees", "zombee sleep drop"),
        ("keep two bees and the drops", "zombee sleep"),
        ("keep a bee, the snooze and a drop", "bee"),
        ("keep bee bee drop", "zombee sleep"),
        ("roll the drops", "drop"),
        ("reroll 1 bee", "bee"),
        ("roll a zombie and a snooze", "zombee sleep"),
        ("roll the ZomBee and the Zzz", "zombee sleep"),
        ("125", "zombee sleep"),
        ("1 2", "zombee sleep drop"),
    ],
)
def test_choosing_dice(words, rerolled):
    chat = with_dice("bee bee zombee sleep drop")
    since = len(chat.record)
    chat.type(words)
    assert last(chat, "roll", since)["rerolled"] == tuple(rerolled.split())


def test_roll_again_leaves_the_dice_that_were_put_aside():
    chat = with_dice("bee bee zombee sleep drop")
    chat.say("keep the bees", "roll again")
    assert chat.moves[-1]["dice"].count("bee") >= 2
    assert len(chat.moves[-1]["rerolled"]) <= 3


@ways
@pytest.mark.parametrize("words", ["stop", "keep everything", "stay"])
def test_stopping(way, words):
    chat = with_dice("bee bee zombee sleep drop")
    way(chat, words)
    assert chat.asked == "flower"


def test_zombees_without_enough_snoozes_get_the_nearest_legal_offer():
    chat = with_dice("bee bee zombee zombee sleep")
    reply = chat.say("roll the zombies")
    assert reply == "One snooze frees only one ZomBee. Roll a ZomBee and a snooze?"
    chat.say("yes")
    assert chat.moves[-1]["rerolled"] == ("zombee", "sleep")


@ways
@pytest.mark.parametrize(
    "words", ["turn flower seven", "flip flower seven", "flower seven", "seven"]
)
def test_turning_a_flower(way, words):
    chat = chat_at("flower", "zombee", "Ana,Ben")
    assert way(chat, words).startswith("Flower seven:")


def test_any_flower_is_a_hidden_one():
    chat = Chat("zombee", "Ana,Ben")
    while chat.play_until("flower") is not None and chat.table.decision:
        hidden, since = chat.table.view.hidden, len(chat.record)
        chat.say("any flower")
        assert last(chat, "flower", since)["flower"] in hidden


@ways
@pytest.mark.parametrize("words", ["Help", "player two", "two"])
def test_naming_a_player_even_one_called_like_a_command(way, words):
    chat = chat_at("player", "zombee", "Ana,Help,Cy", when=lambda c: c.table.decision.seat != 1)
    way(chat, words)
    assert (chat.table.decision.seat, chat.asked) == (1, "flower")


@ways
@pytest.mark.parametrize("game", ["bee-alert", "zombee"])
@pytest.mark.parametrize(
    ("words", "in_bee_alert", "in_zombee"),
    [
        ("help", "Lift the hive", "Name the dice"),
        ("what can I say", "Lift the hive", "Name the dice"),
        ("rules", "four hives wins", "last player with honey"),
        ("what is the score", "Buzz has", "Buzz has two honey drops"),
        ("describe the table", "middle", "The dice show"),
        ("whose turn is it", "It's Ana's turn", "It's Ana's turn"),
        ("what happened", "The hives are down", "Ana rolls"),
        ("how many cards are left", "cards left in the pile", "no cards"),
        ("save", "is saved", "is saved"),
        ("speak German", "auf Deutsch", "auf Deutsch"),
        ("reset settings", "back to normal", "back to normal"),
    ],
)
def test_questions_at_any_time_cost_nothing(way, game, words, in_bee_alert, in_zombee):
    chat = chat_at("lift" if game == "bee-alert" else "reroll", game)
    record = list(chat.record)
    assert (in_bee_alert if game == "bee-alert" else in_zombee) in way(chat, words)
    assert chat.record == record


@pytest.mark.parametrize(
    ("game", "words", "answer"),
    [
        ("bee-alert", "where are the hives", "Hive one"),
        ("zombee", "where are the dice", "haven't been rolled"),
        ("zombee", "where are the flowers", "All fourteen"),
    ],
)
def test_where_things_are(game, words, answer):
    assert answer in Chat(game).say(words)
