import re
from collections import Counter

import pytest
from msgspec.structs import replace
from wcwidth import wcswidth

from tests.support.chat import REGULAR, Chat, chat_at, shared_locales
from tests.support.sweeps import sample
from voicegame.audio.speak.effects import effect
from voicegame.core.sounds import HEARD
from voicegame.games.bee_alert.public import COLOURS
from voicegame.profile.settings import Settings

TAGS = shared_locales().tags
FULL_TABLE = "Benjamin,Caroline,Wolfgang,Margaret,bot"
READER = replace(REGULAR, output="screen-reader", listening="always")


@pytest.mark.parametrize("seed", sample(range(4), quick=[0]))
@pytest.mark.parametrize("tag", TAGS)
@pytest.mark.parametrize(
    ("game", "rules"), [("bee-alert", {}), ("bee-alert", {"hives": "moving"}), ("zombee", {})]
)
def test_prompts_and_the_table_fit_a_40_cell_line(tag, game, rules, seed):
    chat = Chat(game, FULL_TABLE, seed=seed, lang=tag, settings=READER, **rules)
    while chat.table.decision:
        if chat.asked != "ready":
            chat.type("d")
            (table,) = chat.replies[-1].lines
            assert wcswidth(table.text) <= 40
        chat.type(chat.simple_move())
    assert [r.prompt for r in chat.replies if wcswidth(f"{r.prompt} ") > 40] == []


def test_a_bee_alert_turn_takes_at_most_12_words_at_brief_detail():
    for seed in range(10):
        chat = Chat("bee-alert", "Ana,Ben", seed=seed, settings=replace(REGULAR, detail="brief"))
        chat.type("everyone is ready")
        while chat.table.decision:
            asked, since = len(chat.lines[-1].text.split()), len(chat.record)
            chat.type(chat.simple_move())
            events = Counter(entry["event"] for entry in chat.record[since:])
            if events["card"] == 1 and not events["end"]:
                assert asked + sum(len(line.text.split()) for line in chat.lines[:-1]) <= 12


def test_the_first_launch_asks_who_should_speak_and_then_how_to_listen():
    chat = Chat(settings=Settings())
    assert chat.opening.endswith("Who should speak: the game, your screen reader, or nobody?")
    assert "wake word, beekeeper" in chat.say("screen reader")
    chat.wait(60)  # for the reader to finish
    assert "Which shall we play?" in chat.say("wake word")
    assert chat.state.settings == Settings(
        output="screen-reader", listening="wake-word", mentioned=("keys-and-sounds",)
    )
    assert chat.listening_for.wake_word
    assert "Who should speak" not in Chat(settings=chat.state.settings).opening


def test_push_to_talk_opens_the_microphone_for_one_command():
    chat = Chat("zombee")
    chat.type("push to talk")
    assert chat.listening_for.scope.topics == ("rescue",)
    chat.type("")
    assert "zombee" in chat.listening_for.scope.topics
    chat.say("roll")
    assert chat.listening_for.scope.topics == ("rescue",)


@pytest.mark.parametrize(
    ("game", "answers"),
    [
        ("bee alert", ["ready", "hive five", "lift hive two", "one", "give back hive one"]),
        ("zombie", ["roll", "stop", "keep the bees", "stop", "seven"]),
    ],
)
def test_a_tutorial_is_offered_once_checks_the_microphone_and_leads_to_the_game(game, answers):
    chat = Chat(settings=Settings(output="speech"))
    assert "practice first?" in chat.say(game, "one", "one", "yes")
    said = [chat.say(words) for words in ["yes", *answers]]
    assert "your microphone works" in said[1]
    assert 110 < len(" ".join(said[:-1]).split()) < 200
    assert chat.record[0]["event"] == "start"
    again = Chat(settings=chat.state.settings)
    assert "practice" not in again.say(game, "one", "one", "yes")


def test_a_tutorial_in_mid_game_leaves_the_game_as_it_was():
    chat = chat_at("lift", "bee-alert")
    before, moves = chat.table.snapshot(), chat.moves
    chat.say("tutorial", "ready", "skip")
    assert (chat.table.snapshot(), chat.moves) == (before, moves)


def test_spoken_rules_come_in_sections_that_can_be_skipped():
    chat = Chat("zombee")
    chat.audio.offer(can_speak=True)
    assert chat.say("rules").endswith("The last player with honey wins. Hear more?")
    assert chat.say("skip", over_speech=True).startswith("Roll five dice")
    assert chat.say("no").endswith("Say roll.")
    assert [entry["for"] for entry in chat.record[1:]] == ["roll", "confirm", "confirm", "roll"]


def test_comma_and_period_step_through_what_happened():
    chat = Chat("zombee", "Ana,Ben")
    chat.type("r")
    assert chat.type(",").startswith("Ana rolls")
    assert chat.type(",").startswith("Everyone has")
    assert chat.type(",") == "That's as far back as it goes."
    assert chat.type(".").startswith("Ana rolls")


def test_stepping_back_gives_no_covered_bee_away():
    chat = chat_at("lift", "bee-alert", "Ana,Ben")
    chat.type("1")
    chat.play_until("lift")
    chat.type("2")
    steps = [chat.type(",") for _ in range(20)]
    (about_hive_one,) = (step for step in steps if "Ana lifted hive one" in step)
    assert not re.search("|".join(COLOURS), about_hive_one)
    assert "Six bees." not in steps


def test_each_hive_has_its_place_and_each_bee_its_buzz():
    chat = Chat("bee-alert")
    cues = [cue for line in chat.replies[0].lines for cue in line.cues]
    assert [cue.sound.name for cue in cues] == [f"buzz-{bee}" for bee in chat.moves[1]["hives"]]
    assert [round(cue.pan, 1) for cue in cues] == [-1, -0.6, -0.2, 0.2, 0.6, 1]


def test_every_cue_has_a_short_sound_of_its_own():
    used = {HEARD}
    for game in ("bee-alert", "zombee"):
        chat = Chat(game, seed=3)
        chat.type("xyzzy")
        chat.play_until()
        used |= {c.sound for r in chat.replies for line in r.lines + r.question for c in line.cues}
    assert {sound.name for sound in used} == {
        *("your-turn", "heard", "not-understood", "dice", "found", "missed", "bear", "zombee"),
        *("victory", *(f"buzz-{colour}" for colour in COLOURS)),
    }
    assert len({effect(sound).tobytes() for sound in used}) == len(used)
    assert all(0 < len(effect(sound)) < 22_050 for sound in used)


def test_effects_have_a_volume_of_their_own_and_can_be_mono_or_off():
    chat = Chat("zombee")
    chat.say("effects louder", "mono sound")
    assert chat.state.settings == replace(REGULAR, effects=50, stereo=False)
    chat.say("effects off")
    assert chat.state.settings.effects == 0
