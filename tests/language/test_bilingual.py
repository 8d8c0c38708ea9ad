import re

import pytest
from msgspec.structs import replace

from tests.support.chat import REGULAR, Chat, chat_at, shared_locales
from tests.support.referee import check_record
from voicegame.core.messages import msg
from voicegame.language.messages import Messages

TAGS = shared_locales().tags


def in_language(chat, tag):
    return " ".join(line.text for line in chat.lines if line.language == tag)


def test_each_player_is_asked_and_listened_to_in_their_own_language():
    chat = Chat("bee-alert", "Ana:en,Ben:de")
    assert "Hive six," in in_language(chat, "en")
    assert "Korb sechs," in in_language(chat, "de")
    assert chat.listening_for.language == "en"
    assert chat.say("ready").startswith("Ben, nenne einen Korb")
    assert chat.listening_for.language == "de"


def test_a_lifted_bee_and_the_result_come_in_every_seated_language():
    chat = chat_at("lift", "bee-alert", "Ana:en,Ben:de", when=lambda c: c.table.decision.seat == 0)
    chat.type("3")
    assert chat.lines[0].text.startswith("Hive three:")
    assert "Korb drei" in in_language(chat, "de")
    chat.play_until()
    assert re.search("win|draw", in_language(chat, "en"))
    assert re.search("gewinnt|gewonnen|Unentschieden", in_language(chat, "de"))


def test_the_zombee_comes_in_every_seated_language():
    said = Chat("zombee", "Ana:en,Ben:es").play_until()
    assert said.count("the ZomBee!") == said.count("¡el ZomBee!") > 0


def test_typing_is_understood_in_any_seated_language():
    chat = Chat("zombee", "Ana:en,Ben:de")
    assert "Ana hat zwei Honigtropfen" in chat.type("Spielstand")
    assert "Ana rolls" in chat.type("WUERFELN!")


@pytest.mark.parametrize(
    ("words", "tag"), [("speak German", "de"), ("Español", "es"), ("한국어", "ko")]
)
def test_one_seat_switches_to_a_language_by_any_of_its_names(words, tag):
    chat = Chat("zombee", "Ana,Ben")
    chat.type(words)
    assert chat.state.languages == [tag, "en"]
    chat.type("English")
    assert chat.state.languages == ["en"]


@pytest.mark.parametrize("typed", ["fünf", "fuenf", "funf", "FÜNF.", "fu\u0308nf", " Korb   fünf "])
def test_typing_ignores_case_punctuation_spaces_and_accents(typed):
    assert Chat("bee-alert", lang="de").type(typed).startswith("Korb fünf,")


@pytest.mark.parametrize("name", ["민수", "지훈", "Ana", "7"])
def test_korean_particles_are_right_after_any_name(name):
    said = Chat("zombee", f"{name},bot", lang="ko").play_until()
    assert set(re.findall(f"{name}(?!번|송이|부터)( ?.)", said)) <= {" 님", ",", ", ", " 또"}
    assert not re.search("님[가는를와]", said)


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("detail", ["brief", "normal", "full"])
def test_whole_games_need_no_word_of_english(tag, detail, monkeypatch):
    if tag != "en":
        monkeypatch.setattr(shared_locales()[tag].messages, "_fallback", None)
    tables = [
        ("bee-alert", {}),
        ("bee-alert", {"hives": "moving"}),
        ("zombee", {"tournament": "yes"}),
    ]
    for seed, (game, rules) in enumerate(tables):
        chat = Chat(
            game,
            "Ana,bot,Ben",
            seed=seed,
            lang=tag,
            settings=replace(REGULAR, detail=detail),
            **rules,
        )
        asks = shared_locales()[tag].phrases.examples(chat.listening_for.scope)
        questions = [asks[name] for name in ("help", "score", "table", "history", "advice", "odds")]
        while chat.table.decision:
            chat.type(questions[len(chat.record) % 6], "xyzzy", chat.simple_move())
        assert check_record(chat.record)


def test_a_missing_or_broken_message_falls_back_to_english(tmp_path):
    (tmp_path / "a.ftl").write_text("welcome = Bienvenue\ngoodbye = { $nobody }\nsaved = {\n")
    french = Messages("fr", tmp_path, lambda: shared_locales().english.messages)
    said = [french.render(msg(name)) for name in ("welcome", "goodbye", "saved", "gist-taken-back")]
    assert said == [
        "Bienvenue",
        "Thanks for playing. Goodbye!",
        "The game is saved.",
        "Taken back.",
    ]


def test_fluent_adds_no_isolating_marks_and_finds_the_singular():
    text = shared_locales().english.text(msg("bee-score", name="{ $x }", you="no", count=1))
    assert text == "{ $x } has one hive."


def languages_of(chat):
    return {line.language for line in chat.lines}


def test_the_set_up_is_in_every_language_from_the_moment_that_it_is_seated():
    chat = Chat()
    chat.type("zombee")
    assert languages_of(chat) == {"en"}
    for answer in ("Tom, and Oma in German", "no bots", "Tom", "house rules"):
        chat.type(answer)
        assert languages_of(chat) == {"en", "de"}, answer


def test_the_rules_the_goodbye_and_the_offer_to_resume_are_for_everyone():
    chat = Chat("zombee", "Tom,Oma:de")
    for words in ("rules", "no", "roll", "quit"):
        chat.type(words)
        assert languages_of(chat) == ({"en"} if words in ("no", "roll") else {"en", "de"}), words
    assert languages_of(Chat(store=chat.store)) == {"en", "de"}


def test_an_answer_is_for_whoever_asked():
    chat = Chat("zombee", "Tom,Oma:de")
    chat.type("Spielstand")
    assert "Honigtropfen" in in_language(chat, "de")
    assert "honey" not in in_language(chat, "en")


def test_each_player_takes_a_turn_of_the_practice_in_their_own_language():
    chat, asked = Chat("bee-alert", "Tom,Oma:de"), []
    chat.type("tutorial")
    for answer in ("ready", "Korb zwei", "one", "eins"):
        assert languages_of(chat) == {"en", "de"}
        asked.append(chat.listening_for.language)
        chat.type(answer)
    assert asked == ["en", "de", "en", "de"]
    assert not chat.state.practice


@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize("game", ["bee-alert", "zombee"])
def test_help_is_short(game, tag):
    chat = Chat(game, lang=tag)
    for _ in range(6):
        chat.type(chat.state.locales[tag].phrases.examples(chat.listening_for.scope)["help"])
        assert 10 < sum(len(line.text.split()) for line in chat.lines[:-1]) < 60
        chat.type(chat.simple_move())


def test_a_question_for_anybody_comes_again_in_every_language():
    chat = Chat("bee-alert", "Tom,Oma:de")
    chat.play_until()
    chat.type("wie habe ich gespielt")
    answer, question = chat.lines[:2], chat.lines[2:]
    assert [line.language for line in answer] == ["de", "de"]
    assert answer[0].text.startswith("Oma hat")
    assert sorted(line.language for line in question) == ["de", "en"]


@pytest.mark.parametrize(
    ("tag", "words"), [("de", "ja, los geht's"), ("es", "sí, empezamos"), ("ko", "네, 좋아요")]
)
def test_an_answer_in_the_second_language_is_no_list_of_names(tag, words):
    chat = Chat()
    assert chat.type("zombee", f"Tom, Oma:{tag}", "0", "Tom").endswith("begin?")
    chat.type(words)
    assert [seat.name for seat in chat.table.setup.seats] == ["Tom", "Oma"]


def test_the_offer_to_resume_is_accepted_in_the_second_language():
    before = Chat("zombee", "Tom,Oma:de")
    before.type("roll", "quit")
    chat = Chat(store=before.store)
    chat.type("klar, machen wir weiter")
    assert chat.table.log == before.table.log


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("de", "Oma spricht nur Deutsch"),
        ("es", "Oma solo habla español"),
        ("ko", "Oma는 한국어만 해요"),
    ],
)
def test_a_language_can_be_asked_for_in_that_language(tag, words):
    chat = Chat()
    chat.type("zombee", "Tom and Oma", words)
    assert [(s.name, s.language or "") for s in chat.state.setup.seats] == [
        ("Tom", ""),
        ("Oma", tag),
    ]


def test_english_can_be_asked_for_in_english_at_another_table():
    chat = Chat(lang="ko")
    chat.type("2", "엄마, Tom", "Tom speaks English")
    assert [(s.name, s.language or "") for s in chat.state.setup.seats] == [
        ("엄마", ""),
        ("Tom", "en"),
    ]


def test_whoever_is_away_can_come_back_in_their_own_language():
    chat = Chat("zombee", "Papa,Emily:en", lang="de")
    assert "say: Emily is back" in chat.type("Emily is leaving")
    assert "Welcome back, Emily!" in chat.type("Emily is back")


def test_the_offer_to_resume_is_also_in_the_language_that_the_game_was_left_in():
    before = Chat("zombee", "Carmen,Pepe", lang="es")
    before.type("tira", "salir")
    chat = Chat(store=before.store)
    assert "¿Seguimos con ella?" in chat.opening
    assert chat.type("sí").startswith("Volvemos a ZomBee")


def test_talk_is_not_answered_in_a_language_that_only_half_reads_it():
    chat = Chat("zombee", "Leo,Abuela:es")
    chat.type("roll", "oh no, three zombies, that's bad")
    assert {line.language for line in chat.lines} == {"en"}
