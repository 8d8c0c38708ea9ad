"""Talk about the game makes no move, questions are answered, and a choice can be described."""

import re

import pytest

from tests.support.chat import Chat, chat_at
from tests.support.situations import chat_for
from voicegame.core.messages import msg

ways = pytest.mark.parametrize("way", [Chat.type, Chat.say], ids=["typed", "spoken"])
TALK = {
    "lift": (
        *("six was the red one, I remember", "that's my third go", "me first", "I was first!"),
        *("is hive three mine?", "is three the blue one?", "how do I lift hive three?"),
        *("I cannot lift three", "it couldn't be three", "no way it's three", "three is not it"),
        *("I doubt it's three", "any hive apart from three", "you should try five, Ben"),
        *("the one next to the blue one", "the red bee is under four", "if it's two I win"),
        *("Ben, take five", "three frobnicates quietly", "I have three", "three? no way"),
        *("good one", "lucky one"),
    ),
    "reroll": (
        *("you never roll any bees", "am I allowed to roll again?", "can I still roll?"),
        *("is it too late to stop?", "there's no way I'm rolling those again"),
        *("no way I'm stopping", "Oma, keep the drop", "Ben kept the bees", "I would stop"),
    ),
    "flower": ("three was safe last round", "do I have to turn one?"),
    "name-player": ("Oma, sit down", "I can't pick Oma", "Ben is winning"),
    "roll": ("ok kids, bedtime",),
}
IN_OTHER_LANGUAGES = [
    ("de", "ist die drei noch in der Mitte?"),
    ("de", "die sechs war rot"),
    ("es", "¿la tres es mía?"),
    ("es", "voy al cuarto"),
    ("ko", "이번 차례 누구야"),
    ("ko", "3번은 빨간색이었어"),
]


def without_punctuation(words):
    return re.sub("[,?!¿]", "", words).lower()


@pytest.mark.parametrize(
    ("language", "situation", "words"),
    [("en", situation, words) for situation, lines in TALK.items() for words in lines]
    + [(language, "lift", words) for language, words in IN_OTHER_LANGUAGES],
)
def test_talk_makes_no_move(language, situation, words):
    for way, given in ((Chat.type, words), (Chat.say, without_punctuation(words))):
        chat = chat_for(situation, language)
        before = chat.table.snapshot()
        way(chat, given)
        assert chat.table.snapshot() == before, given


@ways
@pytest.mark.parametrize("words", ["I will think about it", "may I have a moment"])
def test_an_everyday_word_is_not_the_player_of_that_name(way, words):
    for seed in range(200):
        chat = Chat("zombee", "Ana,Will,May", seed=seed)
        chat.play_until("player")
        if chat.table.decision and chat.table.decision.options == (1, 2):
            break
    before = chat.table.snapshot()
    way(chat, words)
    assert (chat.table.decision.kind, chat.table.snapshot()) == ("player", before)


@ways
def test_a_withdrawal_in_another_seated_language_counts(way):
    chat = Chat("bee-alert", "Tom,Ana:de")
    chat.play_until("lift")
    way(chat, "I'll lift hive three, nein doch nicht")
    assert chat.moves[-1]["event"] == "card"


def test_an_unforeseen_sentence_costs_a_question():
    chat = chat_for("lift", "en")
    assert chat.type("I hereby select five") == "Hive five?"
    chat.type("yes")
    assert {"event": "lift", "seat": 0, "hive": 5, "bee": "purple"} in chat.moves


@ways
@pytest.mark.parametrize(
    ("situation", "question", "answer"),
    [
        ("return", "is hive three mine", "Ana has hive three."),
        ("return", "is two still in the middle", "it's in the middle"),
        ("lift", "is three the blue one", "No peeking"),
        ("lift", "how do I lift hive three", "Lift the hive"),
        ("lift", "the one next to the green one", "give a bee away"),
        ("reroll", "am I allowed to roll again", "You can do that."),
        ("reroll", "is it too late to stop", "You can do that."),
        ("flower", "can I still roll", "flower"),
    ],
)
def test_a_question_is_answered_and_the_open_one_comes_again(way, situation, question, answer):
    chat = chat_for(situation, "en")
    moves = chat.moves
    assert answer in way(chat, question)
    assert chat.replies[-1].question
    assert chat.moves == moves


@ways
@pytest.mark.parametrize(
    ("language", "words", "hive"),
    [
        ("en", "the one after four", 5),
        ("en", "I'll try the one before the last", 5),
        ("en", "the one between two and four", 3),
        ("en", "the one next to six", 5),
        ("en", "I think the blue bee is under two", 2),
        ("de", "die zwote", 2),
        ("es", "la 3ra", 3),
    ],
)
def test_a_hive_by_relation(way, language, words, hive):
    chat = chat_for("lift", language)
    way(chat, words)
    assert [entry["hive"] for entry in chat.moves if entry["event"] == "lift"] == [hive]


def test_where_several_fit_each_is_offered():
    chat = chat_for("lift", "en")
    assert [chat.type(words) for words in ("the one next to four", "no")] == [
        "Hive three?",
        "Hive five?",
    ]


@pytest.mark.parametrize("words", ["the one Tom just took", "Tom's hive", "the one Tom lifted"])
def test_a_hive_by_what_a_player_did(words):
    chat = Chat("bee-alert", "Tom,Ana", cards="36,0,0")
    chat.play_until("lift")
    found = chat.moves[1]["hives"].index(chat.table.view.card) + 1
    chat.type(str(found), words)
    assert [(e["seat"], e["hive"]) for e in chat.moves if e["event"] == "lift"][1] == (1, found)


def test_stealing_from_a_player_is_refused_while_the_middle_has_hives():
    assert "None of the choices" in chat_for("take", "en").type("steal from Ben")


def test_a_player_by_their_honey():
    chat = chat_for("name-player", "en")
    chat.type("whoever has the most honey")
    assert chat.table.decision.seat == 2


def after_a_miss_at_hive_four():
    chat = Chat("bee-alert", "Sarah,Tom,Mia", seed=2)
    assert "Tom, find the yellow bee" in chat.type("everyone is ready", "four")
    return chat


@ways
def test_a_remark_on_the_hive_just_lifted_is_not_the_next_players_move(way):
    chat = after_a_miss_at_hive_four()
    before = chat.moves
    assert way(chat, "it was four").endswith("Hive four?")
    assert chat.moves == before
    assert "Hive two" in way(chat, "no", "it was two")
    assert chat.moves != before


@ways
@pytest.mark.parametrize("words", ["oh no, three", "I have to turn three"])
def test_saying_how_many_flowers_are_owed_turns_none(way, words):
    chat = Chat("zombee", "Mum,Dad,Leo", seed=3)
    assert "three flowers" in chat.type("roll", "stop")
    assert way(chat, words) == "Flower three?"
    assert "Flower three: a bee" in way(chat, "no", "um, three")


def test_typed_talk_does_not_lead_to_the_walk_through_the_choices():
    chat = after_a_miss_at_hive_four()
    before = chat.moves
    for line in ("Mia, sit down", "who wants tea", "okay", "it's your turn Tom", "okay", "okay"):
        assert chat.type(line).endswith("Which hive?")
    assert chat.moves == before


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "I'm not sure"), ("de", "das weiß ich nicht mehr"), ("ko", "잘 모르겠네")],
)
def test_doubt_is_offered_a_hint(language, words):
    chat = chat_for("lift", language)
    assert chat.state.locales[language].text(msg("offer-hint")) in chat.type(words)


def test_a_question_back_is_put_and_listened_for_in_the_language_of_the_words():
    chat = Chat("bee-alert", "Tom,Abuela:es", seed=2)
    chat.type("everyone is ready", "four", "dos")
    assert chat.type("ay no, perdón, el tres").endswith("¿La colmena tres?")
    assert chat.listening_for.language == "es"
    assert chat.type("no", "no").endswith("Which hive?")
    assert chat.listening_for.language == "en"


@pytest.mark.parametrize(
    ("lang", "forgot", "words"),
    [
        ("en", "I forgot", "yeah, okay, one moment"),
        ("de", "ich weiß es nicht", "ja, ja, einen Moment"),
        ("de", "ich habe es vergessen", "ja, Augenblick"),
        ("es", "no me acuerdo", "sí, sí, un momento"),
    ],
)
def test_a_yes_that_asks_for_time_is_no_yes(lang, forgot, words):
    chat = chat_at("lift", "bee-alert", "Tom,Oma", lang=lang)
    chat.type(forgot)
    offer = chat.situation.pending
    chat.type(words)
    assert offer and chat.situation.pending == offer


@pytest.mark.parametrize(
    ("lang", "words"),
    [("en", "that's enough, kids"), ("en", "good boy, stay"), ("es", "qué barbaridad")],
)
def test_a_word_to_the_room_neither_moves_nor_has_the_roll_told_again(lang, words):
    chat = Chat("zombee", "Tom,Oma", lang=lang)
    chat.type("r")
    roll, moves = chat.lines[0].text, chat.moves
    assert roll not in chat.type(words)
    assert chat.moves == moves


def test_dismay_after_a_miss_is_not_the_next_players_move():
    chat = Chat("bee-alert", "Mia,Tom")
    chat.type("everyone is ready", "four")
    moves = chat.moves
    assert chat.type("oh no, it was one") == "Instead of Mia's last move: Hive one?"
    assert chat.moves == moves


def test_the_negation_in_a_german_why_not_belongs_to_the_question():
    chat = Chat("zombee", "Jana,Paul", lang="de")
    chat.type("würfeln", "würfle die ZomBees")
    reason = chat.lines[0].text
    assert chat.type("warum darf ich die ZomBees nicht würfeln").startswith(reason)
