"""Learning a voice, with made-up frames and the real store."""

import json
import random
from itertools import count

import pytest

from tests.support.chat import REGULAR, Chat, chat_at
from tests.support.stand_ins import QuietAudio
from voicegame.core.commands import Command, Common
from voicegame.core.inputs import Missed, NamedKey
from voicegame.dialogue.listening import typical_turn
from voicegame.games.catalogue import GAMES
from voicegame.profile.taught import MOST_FROM_PLAY
from voicegame.storage.disk_store import DiskStore
from voicegame.understanding.exact import exact_meanings

WORDS = ["1", "2", "3", "4", "5", "6", "ready", "yes", "no"]
takes = count()


def sound(word):
    """Each take is a little unlike the others of its word."""
    frames = bytearray(random.Random(word).randbytes(4 * 512))
    start = next(takes) % 30 * 64
    frames[start : start + 64] = random.Random(next(takes)).randbytes(64)
    return bytes(frames)


def table(players="Ana,bot", game="bee-alert", **options):
    audio = QuietAudio(can_learn=True)
    return Chat(game, players, store=DiskStore(), audio=audio, **options)


def take(chat, frames=b"", **how):
    asked = chat.listening_for
    how = {"question_number": asked.number} | how
    return chat.after(chat.session.heard, Missed(text="", language="en", frames=frames, **how))


def say_all(chat, words=WORDS):
    return [take(chat, sound(word)) for word in words for _ in range(2)][-1]


def taught(players="Ana,Ben", consent="yes"):
    chat = table(players)
    chat.play_until("lift")
    chat.type("learn the voice of Ana")
    say_all(chat)
    chat.say("yes", consent)
    return chat


def stored(name="Ana"):
    store = DiskStore()
    return store.voice(store.family().seat_for(name))


def to_anas_lift(chat):
    while (chat.table.decision.kind, chat.table.decision.seat) != ("lift", 0):
        chat.type(chat.simple_move())


def test_a_lesson_is_stored_only_when_agreed_to_and_counts_on_that_players_turns(home):
    chat = table("Ana,Ben")
    chat.play_until("lift")
    assert "Learn the voice of Ana?" in chat.say("learn my voice")
    assert chat.say("yes").endswith("Say one.")
    assert chat.listening_for.is_a_lesson
    assert "Shall I keep them?" in say_all(chat)
    assert (chat.asked, chat.listening_for.is_a_lesson) == ("confirm", False)
    assert len(chat.listening_for.examples) == 18  # so that her own yes is heard
    assert not (home / "voices").exists()
    assert "go on learning" in chat.say("yes")
    assert "I know your voice now" in chat.say("no")
    assert [example.words for example in chat.listening_for.examples][::2] == WORDS
    assert (chat.asked, chat.listening_for.wants_frames) == ("lift", False)
    assert stored().given == chat.listening_for.examples
    while chat.state.asked_seat == 0:
        chat.type(chat.simple_move())
    assert chat.listening_for.examples == ()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "learn my voice"),
        ("de", "lerne meine Stimme"),
        ("es", "aprende mi voz"),
        ("ko", "내 목소리 배우기"),
    ],
)
def test_every_word_of_a_lesson_means_something_in_its_game(game, lang, words):
    chat = table(game=game, lang=lang)
    chat.say(words)
    say_all(chat, GAMES[game].everyday_answers)
    chat.after(chat.session.command_key, Command(Common.YES))
    examples, turn = stored().examples(lang), typical_turn(GAMES[game], lang)
    assert len(examples) == 2 * len(GAMES[game].everyday_answers)
    assert all(exact_meanings(each.words, chat.state.locales[lang], turn) for each in examples)


def test_a_spoken_command_is_a_take_and_a_bad_take_is_asked_for_again():
    chat = table()
    chat.type("learn my voice")
    assert chat.say("quit", frames=sound("1")) == "Again: one."
    assert take(chat).endswith("speak clearly. Again: one.")
    assert take(chat, over_speech=True).endswith("speak clearly. Again: one.")
    assert take(chat, sound("1"), question_number=0) == ""
    assert chat.say("skip", frames=sound("1")) == "Say two."
    assert chat.type("skip").endswith("Say three.")
    assert [take(chat) for _ in range(4)][-1] == "We'll leave that one out. Say four."


@pytest.mark.parametrize(
    "leave",
    [
        lambda chat: chat.say("end the lesson"),
        lambda chat: chat.type("stop"),
        lambda chat: chat.type("n"),
        lambda chat: chat.press(NamedKey.ESCAPE),
        lambda chat: say_all(chat, WORDS[1:]) and chat.say("no"),
    ],
)
def test_leaving_keeps_nothing(home, leave):
    chat = table()
    chat.type("learn my voice")
    say_all(chat, WORDS[:1])
    assert "Say two" in chat.say("end the lesson", sure=False)
    assert "kept nothing" in leave(chat)
    assert not (chat.situation.side_trip or (home / "voices").exists())


def test_words_that_sound_alike_are_pointed_out_and_one_is_done_again():
    chat = table()
    chat.type("learn my voice")
    assert "Two and three sound alike" in say_all(chat, ["1", "2", "2", *WORDS[3:]])
    assert chat.say("yes") == "Say three."
    assert "keep them" in say_all(chat, ["3"])
    chat.say("yes")
    assert len(stored().given) == 18


@pytest.mark.parametrize(
    "before", [[], ["bee alert", "just me"], ["bee alert", "just me", "start"]]
)
def test_a_nameless_player_gives_a_name_first(before):
    chat = table(game=None)
    chat.type(*before, "learn my voice")
    assert "Learn the voice of Mia?" in chat.say("my name is Mia")
    assert chat.say("yes").endswith("Say one.")
    say_all(chat, WORDS[:1])
    while chat.listening_for.is_a_lesson:
        chat.type("skip")
    chat.type("yes", "no")
    assert len(stored("Mia").given) == 2
    assert [seat.name for seat in chat.state.setup.seats[:1]] == ["Mia"] * bool(before)


def test_without_the_second_model_it_says_so_and_offers_nothing():
    chat = chat_at("lift", "bee-alert")
    assert "second speech model" in chat.type("learn my voice")
    assert not any("lesson" in take(chat) for _ in range(8))


def test_the_lesson_is_offered_once_to_someone_who_keeps_being_missed():
    chat = table()
    chat.play_until("lift")
    assert ["lesson" in take(chat) for _ in range(4)] == [False, False, False, True]
    assert chat.say("yes").endswith("Say one.")
    later = table(settings=chat.state.settings)
    assert REGULAR.mentioned != later.state.settings.mentioned
    assert not any("lesson" in take(later) for _ in range(8))


def test_the_lesson_is_offered_after_the_third_spoken_move_that_is_taken_back():
    chat, offered = table("Ana,Ben"), []
    chat.play_until("lift")
    for move in (chat.type, chat.say, chat.say, chat.say):
        move("three")
        offered.append("lesson" in chat.type("undo"))
    assert offered == [False, False, False, True]


def test_a_confirmed_move_is_learnt_and_unlearnt_when_taken_back():
    chat, frames = taught(), sound("3")
    assert chat.listening_for.wants_frames
    chat.say("lift hive three", sure=False, frames=frames)
    assert chat.listening_for.examples
    assert stored().from_play == ()
    chat.say("yes", frames=sound("yes"))
    assert [(each.words, each.frames) for each in stored().from_play] == [("3", frames)]
    chat.type("undo")
    assert stored().from_play == ()


@pytest.mark.parametrize("sure", [True, False])
def test_a_corrected_move_is_learnt_as_what_was_said(sure):
    chat, frames = taught(), sound("2")
    chat.say("three", sure=sure, frames=frames)
    chat.type("I said two", *["yes"] * (not sure))
    assert [(each.words, each.frames) for each in stored().from_play] == [("2", frames)]


@pytest.mark.parametrize(("consent", "answer"), [("no", ["yes"]), ("yes", ["no", "two"])])
def test_nothing_is_learnt_without_consent_or_confirmation(consent, answer):
    chat = taught(consent=consent)
    chat.say("three", sure=False, frames=sound("3"))
    chat.say(*answer, frames=sound("2"))
    assert stored().from_play == ()


def test_moves_add_up_to_a_limit_and_never_displace_the_lesson():
    chat = taught()
    given = stored().given
    for _ in range(MOST_FROM_PLAY + 2):
        to_anas_lift(chat)
        chat.say("three", sure=False, frames=sound("3"))
        chat.say("yes")
    assert (stored().given, len(stored().from_play)) == (given, MOST_FROM_PLAY)


@pytest.mark.parametrize("words", ["forget the voice of Ana", "delete Ana's voice"])
def test_the_voice_of_somebody_who_has_no_seat_is_forgotten_without_their_profile(home, words):
    taught()
    chat = table("Ben,bot")
    assert "Forget Ana?" not in chat.type("could you forget about the voice of Ana")
    assert "Forget the voice of Ana?" in chat.type("no", words)
    chat.type("yes")
    assert (list((home / "voices").glob("*.json")), "Ana" in chat.state.family.names) == ([], True)


@pytest.mark.parametrize("words", ["forget my voice", "forget Ana"])
def test_forgetting_needs_a_plain_yes_and_leaves_no_file(home, words):
    chat = taught()
    (path,) = (home / "voices").glob("*.json")
    for ending in (".previous", ".json.damaged-1"):
        path.with_suffix(ending).write_text("old")
    chat.say(words)
    assert "plain yes" in chat.say("okay")
    assert "forgotten" in chat.say("yes")
    assert (list((home / "voices").iterdir()), chat.listening_for.examples) == ([], ())


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:999],
        lambda text: json.dumps(json.loads(text) | {"model": "another"}),
        lambda text: text.replace('"frames":"', '"frames":"AAAA', 1),
    ],
)
def test_a_damaged_file_or_another_model_costs_one_message_and_a_new_lesson(home, spoil):
    taught().store.close()
    (path,) = (home / "voices").glob("*.json")
    path.write_text(spoil(path.read_text()))
    chat = table()
    assert (chat.opening.count("no longer use"), "voices" in chat.opening) == (1, False)
    assert chat.listening_for.examples == ()
    assert "no longer use" not in table().opening
    assert stored() == stored("Nobody")
    taught()
    assert len(stored().given) == 18


def test_a_lesson_that_the_disk_refuses_can_be_stored_later(home):
    chat = table()
    (home / "voices").write_text("in the way")
    chat.type("learn my voice")
    say_all(chat)
    assert "couldn't store the voice" in chat.say("yes")
    (home / "voices").unlink()
    chat.say("yes")
    assert len(stored().given) == 18


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "forget Ana's voice"),
        ("de", "vergiss Anas Stimme"),
        ("es", "olvida la voz de Ana"),
        ("ko", "Ana 목소리 지워"),
    ],
)
def test_forgetting_a_named_voice_is_not_taken_for_forgetting_the_person(lang, words):
    chat = table("Ana,Ben", lang=lang)
    chat.type(words)
    assert chat.situation.pending.message.id == "check-forget-voice"
