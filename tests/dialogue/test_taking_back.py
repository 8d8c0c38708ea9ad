"""A person's last move can be put right, in their own words, until another person has moved."""

import pytest
from hypothesis import assume
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.chat import ON_A_TERMINAL, REGULAR, Chat, chat_at
from tests.support.guests import Visitor, share
from tests.support.referee import check_record, standing
from tests.support.sweeps import for_examples
from voicegame.core.commands import Command, Common
from voicegame.dialogue.model.planning import possible
from voicegame.table.seats import Seat

ways = pytest.mark.parametrize("way", [Chat.type, Chat.say], ids=["typed", "spoken"])


def bees(lang="en", **options):
    chat = Chat("bee-alert", "Tom,Ana,Sarah", lang=lang, **options)
    chat.play_until("lift")
    return chat


def done(chat, event, what):
    return [(e["seat"], e[what]) for e in standing(chat.record) if e["event"] == event]


@ways
@pytest.mark.parametrize(
    ("lang", "move", "protest"),
    [
        ("en", "three", "I said two"),
        ("en", "lift hive three", "no, I meant hive two"),
        ("en", "three", "she said two"),
        ("en", "three", "I didn't say three, I said two"),
        ("en", "three", "no, Tom said two, not three"),
        ("de", "drei", "ich habe zwei gesagt"),
        ("de", "drei", "nein, ich meinte die zwei"),
        ("es", "tres", "he dicho dos"),
        ("es", "tres", "no, quería decir la dos"),
        ("ko", "삼 번", "이 번이라고 했어"),
    ],
)
def test_a_protest_replaces_the_move(way, lang, move, protest):
    chat = bees(lang)
    way(chat, move, protest)
    assert done(chat, "lift", "hive") == [(0, 2)]


@ways
@pytest.mark.parametrize(
    ("lang", "protest"),
    [
        ("en", "undo"),
        ("en", "that's not what I said"),
        ("en", "I wasn't talking to you"),
        ("en", "you misheard"),
        ("en", "I didn't say three"),
        ("de", "das habe ich nicht gesagt"),
        ("de", "ich habe nicht mit dir geredet"),
        ("es", "no he dicho eso"),
        ("es", "no hablaba contigo"),
        ("ko", "그렇게 안 했어"),
        ("ko", "잘못 들었어"),
    ],
)
def test_a_complaint_asks_the_question_again(way, lang, protest):
    chat = bees(lang)
    before = standing(chat.record)
    chat.type("3")
    way(chat, protest)
    assert standing(chat.record) == before
    assert chat.record[-2:] == [
        {"event": "undo", "seat": 0, "back": 2},
        {"event": "ask", "seat": 0, "for": "lift"},
    ]


def test_saying_the_same_move_changes_nothing():
    chat = bees()
    chat.type("three")
    record = list(chat.record)
    assert chat.type("I said three").startswith("Yes, that is the move I made. Ana")
    assert chat.record == record


def test_an_illegal_replacement_leaves_the_move_standing():
    chat = bees()
    assert "no hive nine" in chat.type("three", "I said nine")
    assert done(chat, "lift", "hive") == [(0, 3)]


def test_only_the_last_move_comes_back():
    chat = bees()
    chat.type("three", "four", "undo")
    assert "Only the last move" in chat.type("undo")
    assert done(chat, "lift", "hive") == [(0, 3)]


def test_stopping_and_a_flower_come_back():
    chat = Chat("zombee", "Tom,Oma", seed=5)
    chat.type("roll", "stop", "oops I didn't mean to stop")
    assert chat.asked == "reroll"
    chat.type("stop", "no wait, I wanted to roll again")
    assert standing(chat.record)[-1]["rerolled"]
    chat.type("stop", "three", "I said four")
    assert [flower for _, flower in done(chat, "flower", "flower")] == [4]


def test_after_a_failed_attempt_a_protest_may_be_either_players():
    chat = bees()
    chat.type("three", "blorp")
    assert chat.type("I said two") == "It's Ana's turn. Hive two?"
    assert chat.asked == "confirm"
    assert chat.type("no") == "Instead of Tom's last move: Hive two?"
    chat.type("yes")
    assert done(chat, "lift", "hive") == [(0, 2)]


def test_the_key_u_takes_back():
    chat = bees(settings=replace(REGULAR, keys="single"), launch=ON_A_TERMINAL)
    chat.press("3")
    assert done(chat, "lift", "hive") == [(0, 3)]
    chat.press("u")
    assert done(chat, "lift", "hive") == []


def test_a_phone_takes_back_its_own_move_and_everyone_is_told():
    chat = share(bees())
    tom, ana = Visitor(chat, 0), Visitor(chat, 1)
    tom.type("3")
    frames = len(ana.frames)
    assert not any("undo" in button.id for button in ana.view.requests)
    ana.type("undo")
    assert done(chat, "lift", "hive") == [(0, 3)]
    assert tom.request("Take my move back").startswith("Your move is taken back.")
    assert "Tom's move is taken back." in tom.in_the_room
    assert "Tom's move is taken back." in ana.told_since(frames)


def test_a_protest_from_a_phone_is_its_own_seats():
    chat = share(bees())
    tom, ana = Visitor(chat, 0), Visitor(chat, 1)
    tom.type("3", "I said two")
    ana.type("I said five")
    assert done(chat, "lift", "hive") == [(0, 2), (1, 5)]


TABLES = (
    ("bee-alert", "Ana,Ben", {}),
    ("bee-alert", "Ana,bot:hard,bot:easy", {"hives": "moving"}),
    ("zombee", "Ana,Ben,bot:hard", {}),
    ("zombee", "Ana,bot", {"tournament": "yes"}),
)


@for_examples(
    st.sampled_from(TABLES), st.integers(0, 10**6), st.integers(0, 14), quick=12, slow=120
)
def test_it_is_the_game_in_which_the_right_move_was_made(table, seed, moves):
    game, players, rules = table
    right, mended = (Chat(game, players, seed=seed, **rules) for _ in range(2))
    for chat in (right, mended):
        for _ in range(moves):
            assume(chat.table.decision)
            chat.type(chat.simple_move())
    assume(right.table.decision)
    move, start, turns_a_flower = right.simple_move(), len(right.moves), right.asked == "flower"
    mended.type({"reroll": "roll", "ready": "r", "roll": "r"}.get(right.asked, "you pick"))
    assume(mended.table.last_move != right.table.last_move)
    mended.type("undo", move)
    right.type(move)
    assert mended.table.taken_back
    right.play_until()
    mended.play_until()
    # Flowers are mixed after the new move, so the games may part at the next one to be turned.
    flowers = [n for n, entry in enumerate(right.moves) if entry["event"] == "flower"]
    alike = next((n for n in flowers if n >= start + turns_a_flower), None)
    assert standing(mended.record)[:alike] == right.moves[:alike]
    assert mended.table.record() == mended.moves
    if "hives" not in rules:
        assert check_record(mended.record) == list(mended.table.winners)


def test_a_look_under_a_flower_gains_nothing():
    """Whoever has met the ZomBee and taken that back no longer knows where it is."""
    stays = 0
    for seed in range(30):
        chat = Chat("zombee", "Ana,Ben", seed=seed)
        chat.play_until("flower")
        backs = chat.table.snapshot().state["backs"]
        zombee, safe = backs.index("zombee") + 1, backs.index("bee") + 1
        chat.type(str(zombee), f"I said {safe}")
        assert done(chat, "flower", "shows")[-1][1] == "bee"
        stays += chat.table.snapshot().state["backs"][zombee - 1] == "zombee"
    assert stays < 10


def winning(way):
    """Ana misses against an easy bot, takes it back, and then wins."""
    chat = Chat("bee-alert", "Ana,bot:easy", cards="36,0,0")
    chat.type("ready")
    hives = chat.moves[1]["hives"]
    way(chat, f"lift hive {next(n for n, b in enumerate(hives, 1) if b != chat.table.view.card)}")
    chat.told = way(chat, "undo")
    while chat.table.decision:
        chat.type(str(hives.index(chat.table.view.card) + 1))
    assert chat.table.winners == (0,)
    return chat


def profile(chat):
    return chat.store.family().profile_of(Seat("Ana"))


def test_a_typed_second_try_does_not_count_for_the_ladder_but_a_mishearing_does():
    typed, spoken = winning(Chat.type), winning(Chat.say)
    assert ("ladder" in typed.told, "ladder" in spoken.told) == (True, False)
    assert [profile(chat).rungs.get("bee-alert", 0) for chat in (typed, spoken)] == [0, 1]


def test_the_last_move_of_a_game_comes_back_with_the_save_and_the_records():
    chat = winning(Chat.say)
    assert (profile(chat).total.games, chat.store.games()) == (1, [])
    chat.type("undo")
    assert profile(chat).total.games == 0
    assert [saved.table for saved in chat.store.games()] == [chat.table.snapshot()]
    chat.play_until()
    assert profile(chat).total.games == 1


def test_after_a_mishearing_that_players_moves_need_a_surer_hearing():
    chat = Chat("bee-alert", "Ana,Ben", cards="36,0,0")
    chat.type("everyone is ready")
    chat.say("three", "undo")
    misheard = []
    for _ in range(12):
        misheard.append((chat.table.decision.seat, chat.listening_for.was_misheard))
        chat.type(chat.simple_move())
    assert [was for seat, was in misheard if seat == 0][:5] == [True] * 4 + [False]
    assert not any(was for seat, was in misheard if seat == 1)


def test_players_learn_of_it_once_and_from_help():
    chat = bees(settings=replace(REGULAR, mentioned=()))
    told = [chat.say(number) for number in ("one", "two", "three")]
    assert sum("say undo" in each for each in told) == 1
    assert "say undo" in chat.say("help")


@pytest.mark.parametrize(
    ("lang", "move", "question", "answer"),
    [
        (
            "en",
            "hive three",
            "what did you hear",
            'I heard "hive three". I took that as: Hive three.',
        ),
        ("de", "drei", "was hast du gehört", "drei"),
        ("es", "tres", "qué has oído", "tres"),
        ("ko", "삼 번", "뭐라고 들었어", "삼 번"),
    ],
)
def test_what_was_heard_is_told_with_what_was_made_of_it(lang, move, question, answer):
    chat = bees(lang)
    assert answer in chat.say(move, question)
    assert done(chat, "lift", "hive") == [(0, 3)]


@pytest.mark.parametrize("question", ["why", "why did I have to turn one?"])
def test_why_explains_the_last_thing_that_happened(question):
    chat = chat_at("flower", "zombee", "Ana,Ben", when=lambda c: "zombee" in c.table.view.dice)
    assert "Each ZomBee on Ana's dice makes the roller turn a flower" in chat.type(question)
    assert "not the one on the card" in bees().type("three", "why")


@pytest.mark.parametrize("protest", ["I said 12", "I said flower twelve", "no, I meant twelve"])
def test_the_flower_that_ended_the_game_can_be_another(protest):
    chat = Chat("zombee", "Ana,Ben", seed=3)
    chat.play_until()
    chat.type(protest)
    assert done(chat, "flower", "flower")[-1][1] == 12
    assert chat.table.decision


@pytest.mark.parametrize("kind", ["roll", "reroll", "flower", "player"])
def test_planning_any_verb_changes_nothing(kind):
    chat = chat_at(kind, "zombee", "Ana,Ben,bot")
    situation, before = chat.situation, (chat.state, chat.table.snapshot())
    commands = [Command(verb, number) for verb in situation.verbs for number in (None, 1)]
    assert len(possible(situation, commands)) > 50
    assert (chat.state, chat.table.snapshot()) == before


@pytest.mark.parametrize(
    ("lang", "words"),
    [
        ("en", "not three, two"),
        ("en", "two, not three"),
        ("en", "make that two"),
        ("de", "nicht drei, zwei"),
        ("es", "tres no, dos"),
        ("ko", "3번 말고 2번"),
    ],
)
def test_what_rejects_the_last_move_is_not_played_for_the_next_player(lang, words):
    chat = bees(lang)
    chat.type("3", words)
    assert (done(chat, "lift", "hive"), chat.asked) == ([(0, 3)], "confirm")
    chat.after(chat.session.command_key, Command(Common.YES))
    assert done(chat, "lift", "hive") == [(0, 2)]


def test_a_protest_for_a_player_by_name_is_about_that_players_move():
    chat = bees()
    assert "Only the last move" in chat.type("three", "two", "Tom said one")
    assert done(chat, "lift", "hive") == [(0, 3), (1, 2)]


def test_what_may_only_be_a_groan_is_asked_about():
    for groan in ("that's wrong", "oh, wrong hive"):
        assert bees().type("three", groan) == "Take back Tom's last move?"


def test_a_protest_in_the_set_up_changes_the_last_answer():
    chat = Chat()
    chat.type("bee alert", "no, I said zombee", "Tom and Anna")
    chat.type("two", "I said one")
    setup = chat.state.setup
    assert (setup.game, [s.name for s in setup.seats]) == ("zombee", ["Tom", "Anna", "Buzz"])


def test_a_correction_of_a_half_heard_start_is_not_about_the_last_move():
    chat = bees()
    chat.say("three", "lift hive six know I mean five")
    assert done(chat, "lift", "hive") == [(0, 3), (1, 5)]
