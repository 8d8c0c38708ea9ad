"""Who plays and what is said of them, at any question of the set-up and in a game."""

import pytest
from msgspec.structs import replace

from tests.support.chat import ON_A_TERMINAL, REGULAR, Chat, chat_at
from tests.support.guests import Visitor, share
from voicegame.core.inputs import KeyUse
from voicegame.dialogue.input.keys import key_use

YES = {"en": "yes", "de": "ja", "es": "sí", "ko": "네"}


def table(chat):
    return ", ".join(
        (seat.name or "?") + (f":{seat.language}" if seat.language else "") + "*" * seat.little
        for seat in chat.state.setup.seats
    )


def typed(chat, words):
    return chat.type(words)


def spoken(chat, words):
    """With no commas or capitals, and a yes if it is read back as a question."""
    said = chat.say(words.lower().replace(",", "").replace(":", ""))
    return f"{said} {chat.say(YES[chat.state.language])}" if chat.situation.pending else said


def asked_who(lang="en", *lines):
    chat = Chat(lang=lang)
    chat.type("2", *lines)
    return chat


def in_a_game(lang="en"):
    return chat_at("lift", "bee-alert", "Mia,Tom,Oma", lang=lang)


either_way = pytest.mark.parametrize("way", [typed, spoken])


@either_way
@pytest.mark.parametrize(
    ("lang", "words", "seats"),
    [
        ("en", "just me and Mia and Oma", "?, Mia, Oma"),
        ("en", "Tom, Ana and Max", "Tom, Ana, Max"),
        ("en", "Will", "Will"),
        ("en", "my name is May", "May"),
        ("en", "Bee and Tom", "Bee, Tom"),
        ("en", "Tom and Stop", "Tom, Stop"),
        ("en", "I'm Kofi and I'm playing with my sister Ana", "Kofi, Ana"),
        ("en", "two, Dad's not playing", "?, ?"),
        ("en", "me and two kids", "?, ?, ?"),
        ("en", "Sarah and the two kids", "Sarah, ?, ?"),
        ("en", "Sarah and my two grandchildren", "Sarah, ?, ?"),
        ("en", "Tom and his three cousins", "Tom, ?, ?, ?"),
        ("de", "Oma und ihre zwei Enkelkinder", "Oma, ?, ?"),
        ("de", "Max und sein Freund", "Max, ?"),
        ("es", "Marta y sus tres hijos", "Marta, ?, ?, ?"),
        ("ko", "엄마랑 애들 둘", "엄마, ?, ?"),
        ("en", "me and two friends", "?, ?, ?"),
        ("en", "Tom and Anna, no, Hannah", "Tom, Hannah"),
        ("en", "Tom and Uncle Bob, I think", "Tom, Uncle Bob"),
        ("en", "Tom, Sarah and little Mia", "Tom, Sarah, Mia*"),
        ("en", "little Mia and Tom", "Mia*, Tom"),
        ("en", "Tom, Sarah and the little one", "Tom, Sarah, ?*"),
        ("en", "Tom and our daughter, Mia", "Tom, Mia"),
        ("en", "me, my wife Sarah and the kids Jack and Lily", "?, Sarah, Jack, Lily"),
        ("en", "It's me, Sarah, my husband Tom and little Mia", "Sarah, Tom, Mia*"),
        ("de", "Papa, Jonas und unser Gast Emily", "Papa, Jonas, Emily"),
        ("ko", "엄마랑 민수랑 Tom이요", "엄마, 민수, Tom"),
        ("en", "Tom and me, Tom goes first", "Tom, ?"),
        ("de", "Tom, Sarah und die kleine Mia", "Tom, Sarah, Mia*"),
        ("de", "Tom, Sarah und die Kleine", "Tom, Sarah, ?*"),
        ("es", "Pepe, Sol y la pequeña Mia", "Pepe, Sol, Mia*"),
        ("ko", "민수랑 어린 서아", "민수, 서아*"),
        ("de", "Max, Will und Oma, aber sie spricht nur Englisch", "Max, Will, Oma:en"),
        ("de", "meine Schwester Lena und ich", "Lena, ?"),
        ("es", "me llamo María de la Luz", "María de la Luz"),
        ("es", "Pepe, Sol y Oma, que solo habla alemán", "Pepe, Sol, Oma:de"),
        ("ko", "태윤이랑 서아, 할머니는 독일어만 해요", "태윤, 서아, 할머니:de"),
    ],
)
def test_people_are_seated_as_they_are_listed(way, lang, words, seats):
    chat = asked_who(lang)
    way(chat, words)
    assert table(chat) == seats


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "me and the kids"),
        ("en", "my friends and me"),
        ("de", "ich und die Kinder"),
        ("es", "yo y mis amigos"),
        ("ko", "나랑 아이들"),
    ],
)
def test_a_group_of_no_stated_size_is_asked_about(lang, words):
    chat = asked_who(lang, words)
    assert table(chat) == "?"
    assert chat.situation.question.message.id == "ask-more-people"


@either_way
def test_a_table_in_one_breath_is_read_back_once_and_kept_only_when_its_game_begins(way):
    chat = asked_who()
    said = way(chat, "It's me, Sarah, and Mia who is six, Tom, and Oma but she only speaks German")
    assert said.count("Sarah, Mia, Tom and Oma") == 1
    assert said.endswith("Extra help for Mia?")
    chat.type("yes")
    assert table(chat) == "Sarah, Mia*, Tom, Oma:de"
    assert chat.store.family().names == ()
    chat.type("start")
    assert chat.store.family().names == ("Sarah", "Mia", "Tom", "Oma")


@pytest.mark.parametrize(("age", "is_offered"), [("6", True), ("seven", False)])
def test_help_is_offered_up_to_six_and_can_be_declined(age, is_offered):
    chat = asked_who()
    assert ("Extra help" in chat.type(f"Tom and Mia, she's {age}")) == is_offered
    chat.type("no")
    assert table(chat) == "Tom, Mia"


@either_way
@pytest.mark.parametrize("answers", [[], ["0"], ["0", "1"]], ids=["bots", "first", "begin"])
@pytest.mark.parametrize(
    ("lang", "words", "seats"),
    [
        ("en", "Oma speaks German", "Tom, Anna, Oma:de"),
        ("en", "I said Tom and Hannah", "Tom, Hannah"),
        ("en", "Anna has gone home and Kofi is playing too", "Tom, Oma, Kofi"),
        ("en", "Tom is leaving", "Anna, Oma"),
        ("en", "Tom and Oma in German", "Tom, Anna, Oma:de"),
        ("en", "Kofi instead of Anna", "Tom, Kofi, Oma"),
        ("en", "Tom and Anna are both little", "Tom*, Anna*, Oma"),
        ("en", "Tom and little Anna", "Tom, Anna*, Oma"),
        ("en", "oh, and Lucy too", "Tom, Anna, Oma, Lucy"),
        ("es", "ah, y también Lucía", "Tom, Anna, Oma, Lucía"),
        ("en", "Tom, Kofi and Oma in German", "Tom, Kofi, Oma:de"),
        ("en", "call Tom Tommy", "Tommy, Anna, Oma"),
        ("de", "Anna und Oma sprechen Englisch", "Tom, Anna:en, Oma:en"),
        ("es", "también juega Iker", "Tom, Anna, Oma, Iker"),
        ("ko", "할아버지도 추가해 줘", "Tom, Anna, Oma, 할아버지"),
        ("ko", "도현이도 같이 한대", "Tom, Anna, Oma, 도현"),
    ],
)
def test_any_question_takes_a_change_of_the_table(way, answers, lang, words, seats):
    chat = asked_who(lang, "Tom, Anna, Oma", *answers)
    way(chat, words)
    assert table(chat) == seats


@either_way
@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "yes but without Tom"),
        ("en", "Tom isn't here today"),
        ("de", "heute fehlt Tom"),
        ("es", "sí, pero sin Tom"),
        ("ko", "Tom은 오늘 없어"),
    ],
)
def test_the_last_table_can_be_had_without_somebody(way, lang, words):
    before = Chat("zombee", "Mia,Tom,Oma", lang=lang)
    before.play_until()
    chat = Chat(store=before.store, lang=lang)
    way(chat, words)
    assert (chat.state.setup.game, table(chat)) == ("zombee", "Mia, Oma")


@either_way
def test_a_name_of_two_words_can_be_changed_to_another(way):
    chat = Chat("zombee", "Anna Lena,Tom", lang="de")
    way(chat, "nenne Anna Lena Oma Inge")
    assert table(chat) == "Oma Inge, Tom"


def test_a_name_that_is_another_seats_number_is_asked_about():
    chat = asked_who("en", "Two and Stop", "0")
    assert chat.type("Two").endswith("start?")
    assert chat.situation.pending


@pytest.mark.parametrize("words", ["Ana, she's the youngest", "kettle and toaster", "Shush, Ana"])
def test_talk_in_the_set_up_unseats_nobody(words):
    chat = asked_who("en", "Tom and Ana", "0", words)
    assert table(chat) == "Tom, Ana"


@pytest.mark.parametrize(
    ("lang", "words", "seats"),
    [
        ("en", "Tom can't play, too tired", "Anna, Oma"),
        ("en", "Kofi wants to play too, bless him", "Tom, Anna, Oma, Kofi"),
        ("es", "Tom no juega, tiene sueño", "Anna, Oma"),
        ("ko", "Tom은 안 해, 피곤하대", "Anna, Oma"),
    ],
)
def test_a_remark_after_a_coming_or_going_is_no_player(lang, words, seats):
    chat = asked_who(lang, "Tom, Anna, Oma", words, YES[lang])
    assert table(chat) == seats


@pytest.mark.parametrize(
    ("lang", "words"),
    [("en", "well, everybody"), ("de", "Moment, Oma kommt gleich"), ("de", "wir alle")],
)
def test_chat_seats_nobody_unasked(lang, words):
    assert table(asked_who(lang, words)) == ""


def test_as_many_bots_as_possible_fill_the_table():
    assert len(asked_who("en", "Tom and Ana", "as many as possible").state.setup.seats) == 5


def test_names_are_asked_for_as_soon_as_that_is_wanted():
    assert asked_who("en", "2").type("names").endswith("Player one, what's your name?")


def test_a_change_of_players_does_not_silently_pass_over_the_unfinished_game():
    before = in_a_game()
    before.type("quit")
    chat = Chat(store=before.store)
    assert chat.type("yes, but without Tom") == "This game will stay saved. Start a new one?"
    chat.type("no", "yes")
    assert chat.table.log == before.table.log


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "take Tom and Anna out"),
        ("en", "Tom and Anna are twins"),
        ("en", "Swap Tom and Anna"),
        ("en", "he speaks Spanish"),
        ("de", "Tom und Anna sind Zwillinge"),
    ],
)
def test_a_sentence_about_some_of_the_players_changes_nothing_unasked(lang, words):
    chat = asked_who(lang, "Tom, Anna, Oma", words)
    assert (table(chat), chat.state.languages) == ("Tom, Anna, Oma", [lang])


@pytest.mark.parametrize(
    ("words", "game", "seats"),
    [
        ("yes, Mia and Tom are little", "bee-alert", "Mia*, Tom*, Oma"),
        ("same people, other game", "zombee", "Mia, Tom, Oma"),
        ("yes but ZomBee", "zombee", "Mia, Tom, Oma"),
        ("yes but not Bee Alert", "", ""),
    ],
)
def test_the_last_table_is_taken_with_what_is_said_of_it(words, game, seats):
    before = in_a_game()
    before.play_until()
    chat = Chat(store=before.store)
    chat.type(words)
    assert (chat.state.setup.game, table(chat)) == (game, seats)


def test_a_question_at_the_start_is_no_list_of_names():
    chat = Chat()
    chat.type("what's my streak?")
    assert table(chat) == ""


@pytest.mark.parametrize("words", ["no, just the three of us", "there's only three of us"])
def test_the_right_count_keeps_the_names_and_wants_no_bots(words):
    chat = asked_who("en", "Tom, Ana and Oma in German")
    assert chat.type(words).endswith("Tom, Ana or Oma?")
    assert table(chat) == "Tom, Ana, Oma:de"


def test_another_count_is_asked_about_before_it_costs_the_names():
    chat = asked_who("en", "Tom, Ana and Oma")
    assert chat.type("there's only two of us") == "Are there two of you?"
    assert table(chat) == "Tom, Ana, Oma"


@either_way
@pytest.mark.parametrize(
    ("words", "seats"),
    [("same again, plus Opa", "Mia, Tom, Oma, Opa"), ("same again without Tom", "Mia, Oma")],
)
def test_the_last_table_can_be_changed_after_another_game_is_chosen(way, words, seats):
    chat = in_a_game()
    chat.type("new game", "yes", "zombee")
    way(chat, words)
    assert (chat.state.setup.game, table(chat)) == ("zombee", seats)


@either_way
@pytest.mark.parametrize(
    ("lang", "words"),
    [("en", "Opa is playing too"), ("de", "Opa spielt auch mit"), ("es", "Opa juega también")],
)
def test_between_games_a_newcomer_gets_a_seat_of_their_own(way, lang, words):
    chat = in_a_game(lang)
    chat.play_until()
    way(chat, words)
    assert (chat.state.setup.game, table(chat)) == ("bee-alert", "Mia, Tom, Oma, Opa")


def test_more_than_a_name_can_be_given_when_one_is_asked_for():
    chat = asked_who("en", "2", "0", "1", "names", "I'm Mia and I'm five", "yes")
    chat.type("Oma speaks German")
    assert table(chat) == "Mia*, Oma:de"


def test_a_phone_speaks_for_its_own_seat():
    chat = share(asked_who("en", "3", "0"))
    Visitor(chat, 1).type("my name is Ben")
    Visitor(chat, 0).type("I'm Ida and I speak German")
    assert table(chat) == "Ida:de, Ben, ?"


@either_way
@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "let's play ZomBee instead"),
        ("en", "can we play the dice one instead"),
        ("de", "lass uns lieber ZomBee spielen"),
        ("es", "mejor juguemos a ZomBee"),
        ("ko", "좀비 게임 하자"),
    ],
)
def test_the_other_game_begins_and_this_one_stays_saved(way, lang, words):
    chat = in_a_game(lang)
    way(chat, words)
    assert (chat.table.setup.game, table(chat)) == ("zombee", "Mia, Tom, Oma")
    assert {saved.table.setup.game for saved in chat.store.games()} == {"bee-alert", "zombee"}


@pytest.mark.parametrize(
    ("lang", "words", "seats"),
    [
        ("en", "I give up", "Mia, Buzz, Oma"),
        ("en", "I'm not playing any more", "Mia, Buzz, Oma"),
        ("de", "ich spiele nicht mehr mit", "Mia, Buzz, Oma"),
        ("es", "me rindo", "Mia, Buzz, Oma"),
        ("ko", "나 포기할래", "Mia, Buzz, Oma"),
        ("en", "call me Jo", "Mia, Jo, Oma"),
        ("de", "nenn mich Jo", "Mia, Jo, Oma"),
        ("es", "llámame Jo", "Mia, Jo, Oma"),
        ("ko", "태윤이라고 불러 줘", "Mia, 태윤, Oma"),
        ("en", "Tom is six", "Mia, Tom*, Oma"),
    ],
)
@pytest.mark.parametrize("way", ["typed", "spoken", "phone"])
def test_in_a_game_these_concern_one_seat_and_are_offered_first(way, lang, words, seats):
    chat = share(in_a_game(lang))
    if way != "phone":
        chat.type(chat.simple_move())
        while chat.state.asked_seat != 1:
            chat.type(chat.simple_move())
    give = {"typed": chat.type, "spoken": lambda text: chat.say(text.lower())}.get(way)
    give = give or Visitor(chat, 1, lang).type
    give(words)
    assert (table(chat), chat.endings) == ("Mia, Tom, Oma", 0)
    give(YES[lang])
    assert table(chat) == seats


@either_way
@pytest.mark.parametrize(
    "words", ["Tom is leaving the bees", "Tom is ten", "call Oma tomorrow", "Tom is little help"]
)
def test_talk_about_a_player_leaves_the_table_alone(way, words):
    chat = in_a_game()
    way(chat, words)
    assert table(chat) == "Mia, Tom, Oma"


def test_a_seat_is_not_given_back_on_a_remark_without_asking():
    chat = in_a_game()
    assert chat.type("Tom is leaving", "Tom's back hurts") == "Is Tom back?"
    assert table(chat) == "Mia, Buzz, Oma"
    chat.type("no", "okay, Tom is back now")
    assert table(chat) == "Mia, Tom, Oma"


@either_way
def test_an_early_move_at_the_offer_of_practice_does_not_change_the_game(way):
    chat = Chat(settings=replace(REGULAR, tutorials_offered=()))
    assert "practice" in chat.type("zombee", "Tom and Ana", "start")
    way(chat, "keep the bees")
    assert chat.state.setup.game == "zombee"


@either_way
@pytest.mark.parametrize(
    ("lang", "pause", "words"),
    [
        ("en", "pause", "ok I'm back"),
        ("de", "Pause", "ich bin wieder da"),
        ("es", "pausa", "vale, ya he vuelto"),
        ("ko", "일시 정지", "다시 왔어"),
    ],
)
def test_coming_back_ends_a_pause(way, lang, pause, words):
    chat = in_a_game(lang)
    chat.type(pause)
    assert chat.state.is_paused
    way(chat, words)
    assert not chat.state.is_paused


def test_single_keys_give_way_to_a_line_for_the_players():
    chat = Chat(settings=replace(REGULAR, keys="single"), launch=ON_A_TERMINAL)
    chat.press("2")
    assert key_use(chat.situation, chat.conversation.participants.room.keys) is KeyUse.LINE


@pytest.mark.parametrize(
    ("lang", "people", "words"),
    [
        ("en", "Mia, Tom and Oma", "everyone except Tom speaks Spanish"),
        ("en", "Mia, Tom and Oma", "everyone is little except Oma"),
        ("en", "Mia, Tom and Oma", "Tom is learning German"),
        ("en", "Mia, Tom and Oma", "Mia's brother is little"),
        ("en", "Mia, Tom and Oma", "Mia doesn't speak Spanish"),
        ("de", "Mia, Tom und Oma", "alle außer Tom sprechen Englisch"),
        ("de", "Mia, Tom und Oma", "Tom spricht kein Englisch"),
    ],
)
def test_what_is_only_half_understood_changes_no_table_unasked(lang, people, words):
    chat = Chat(lang=lang)
    chat.type("1", people, "1")
    before = chat.state.stage
    chat.type(words)
    assert chat.state.stage == before


@either_way
@pytest.mark.parametrize(
    ("lang", "words", "answer", "seats"),
    [
        ("en", "Tom and the kids", "Mia and Ben", "Tom, Mia, Ben"),
        ("en", "Tom and the kids", "Mia", "Tom, Mia"),
        ("en", "Tom and the kids", "Tom, Mia and Ben", "Tom, Mia, Ben"),
        ("en", "Tom and the kids are playing", "one", "Tom, ?"),
        ("en", "me and my grandchildren", "two", "?, ?, ?"),
        ("en", "me and the kids", "Ben speaks German", "?, Ben:de"),
        ("en", "the twins and Oma", "nobody", "Oma"),
        ("de", "ich mit den Kindern", "Mia und Ben", "?, Mia, Ben"),
        ("de", "Jonas und ein paar Freunde", "drei", "Jonas, ?, ?, ?"),
        ("es", "Ana y los niños", "dos", "Ana, ?, ?"),
        ("ko", "지우랑 아이들", "없어요", "지우"),
    ],
)
def test_a_group_in_the_list_is_asked_about(way, lang, words, answer, seats):
    chat = asked_who(lang)
    way(chat, words)
    assert chat.situation.question.message.id == "ask-more-people"
    way(chat, answer)
    assert table(chat) == seats
    assert chat.situation.question.message.id == "ask-bots"


@pytest.mark.parametrize(
    ("words", "seats"),
    [
        ("Tom and the kids, Mia and Ben", "Tom, Mia, Ben"),
        ("Tom and Ana, the kids are in bed", "Tom, Ana"),
        ("Tom, Ana, Ben, Mia, Oma and the kids", "Tom, Ana, Ben, Mia, Oma"),
    ],
)
def test_a_group_is_not_asked_about_if_it_is_named_or_away_or_has_no_room(words, seats):
    chat = asked_who("en", words)
    assert table(chat) == seats
    assert chat.situation.question.message.id != "ask-more-people"


def test_a_count_that_may_include_those_already_named_is_read_back_first():
    chat = asked_who("en", "Tom and the kids")
    assert chat.type("three of us") == "Are there three more people?"
    assert table(chat) == "Tom"


def test_a_phone_can_count_a_group_with_one_tap():
    chat = share(asked_who("en", "Tom and the kids"))
    Visitor(chat, 0).tap("2 more")
    assert table(chat) == "Tom, ?, ?"


def test_a_group_can_join_those_who_are_seated():
    chat = asked_who("en", "Tom and Ana", "the kids are playing too", "Mia and Leo")
    assert table(chat) == "Tom, Ana, Mia, Leo"


def test_starting_without_a_group_asks_first():
    chat = asked_who("en", "Tom, Ana and the kids")
    assert chat.type("start") == "Start without the others?"
    assert chat.state.playing is None
    chat.type("yes")
    assert chat.state.playing is not None
    assert table(chat) == "Tom, Ana"


def test_going_back_to_other_people_reads_them_back():
    chat = asked_who("en", "Tom and Ana", "Ben and Jo")
    assert chat.type("go back").startswith("So it's Tom and Ana.")
    assert chat.type("go back") == "Who is playing?"
