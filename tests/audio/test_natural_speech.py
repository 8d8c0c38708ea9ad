"""Sentences, hesitations and poor rooms, with Vosk alone and with the second opinion."""

from dataclasses import replace

import numpy as np
import pytest

from tests.support.chat import Chat, shared_locales
from tests.support.hearing import LIFTING, ROLLING, commands, summaries
from tests.support.room import RATE
from voicegame.audio.listen.recordings import listener_for
from voicegame.audio.process.wire import TooLoud
from voicegame.cli.hear import findings
from voicegame.games.catalogue import GAMES
from voicegame.language.expectation import RESCUE, Scope

TELEVISION = (
    "and in other news the council has agreed to rebuild the old bridge over the river before "
    "the winter although several people who live nearby have said that they would prefer a tunnel"
)


@pytest.fixture(params=["Vosk alone", "second opinion"])
def second(request):
    return request.getfixturevalue("whisper") if request.param == "second opinion" else None


def entries(reports, game="bee-alert"):
    return [(entry["command"], entry["sure"]) for entry in findings(GAMES[game], reports)[0]]


def sure_ones(reports, game="bee-alert"):
    return [command for command, sure in entries(reports, game) if sure]


@pytest.mark.parametrize(
    ("parts", "hive"),
    [
        (["I think it's five"], 5),
        (["can I have number two please"], 2),
        (["hive six", 0.15, "no, I mean hive two"], 2),
        (["open", 0.15, "open hive four"], 4),
        (["lift", 1.0, "hive", 1.0, "two"], 2),
        (["lift hive", 0.3, "um", 0.4, "six"], 6),
        (["open", 0.6, "the fourth", 0.6, "one"], 4),
        (["four", 0.4, "four"], 4),
        (["I was going to say three", 0.35, "no, I mean hive one"], 1),
        (["I would like hive five"], 5),
        (["lift hive two", 0.7, "no, four"], 2),
    ],
)
def test_one_answer_gives_one_move(hear, parts, hive):
    assert entries(hear(LIFTING, *parts)) == [(f"lift {hive}", True)]


@pytest.mark.quick
def test_a_move_that_is_taken_back_in_time_gives_none(hear):
    heard = hear(LIFTING, "lift hive two", 0.15, "never mind", 2, "lift hive three")
    assert entries(heard) == [("lift 3", True)]


def test_with_patience_a_later_correction_still_counts(hear):
    assert entries(
        hear(replace(LIFTING, patience=1), "lift hive two", 0.7, "no, I mean four", 1)
    ) == [("lift 4", True)]


@pytest.mark.parametrize(
    ("words", "meant"), [("I'm done", "stop"), ("keep the honey", "keep drop")]
)
def test_what_can_be_typed_can_be_said(hear, words, meant):
    assert entries(hear(ROLLING, words), "zombee") == [(meant, True)]


@pytest.mark.quick
def test_a_list_of_dice_may_go_on_after_a_breath(hear):
    heard = hear(ROLLING, "I'll keep the honey", 0.3, "and a bee")
    assert entries(heard, "zombee") == [("keep bee drop", True)]


@pytest.mark.parametrize(
    "talk",
    [
        "I'm six",
        "high five",
        "dinner is at five",
        "forward",
        "they have a new kitten at number two",
        "we are on season three now",
        "is hive three mine",
        "is three still in the middle",
    ],
)
def test_talk_that_sounds_like_a_move_is_never_a_sure_one(hear, talk):
    """The move that follows shows that the listener was listening."""
    sure = sure_ones(hear(LIFTING, talk, 2, "lift hive one"))
    assert [command for command in sure if command != "owner 3"] == ["lift 1"]


def test_roll_again_does_not_throw_the_kept_dice(hear):
    heard = entries(hear(ROLLING, "roll again", voice="slt"), "zombee")
    assert heard
    assert ("roll all", True) not in heard


def test_a_name_that_is_in_no_list_is_heard_and_asked_about(hear):
    chat = Chat()
    chat.type("zombee", "1", "1", "names")
    (report,) = hear(chat.listening_for, "my name is Patrick")
    assert chat.after(chat.session.heard, report.speech) == "Is it Patrick?"


@pytest.mark.parametrize("decibels", [20, 12])
@pytest.mark.parametrize("wake_word", ["", "beekeeper, "])
def test_the_nearer_voice_is_heard_over_running_talk(hear, sound_of, decibels, wake_word):
    def television(length):
        return np.resize(sound_of(TELEVISION, "slt"), length) * 10 ** (-decibels / 20) / 2

    question = replace(LIFTING, wake_word=bool(wake_word))
    heard = hear(question, 3, f"{wake_word}lift hive two", 2, beneath=television)
    assert [command for command, _ in entries(heard)] == ["lift 2"]


def test_push_to_talk_starts_afresh_in_the_middle_of_talk(recogniser, second, sound_of):
    shut = replace(LIFTING, scope=Scope((RESCUE,)))
    listener = listener_for(shut, shared_locales()["en"], recogniser, second)
    assert listener.feed(np.concatenate([sound_of(1), sound_of(TELEVISION)[: 3 * RATE]])) == []
    listener.question = LIFTING
    sound = np.concatenate([sound_of(part) for part in (0.2, "lift hive two", 2)])
    assert commands(listener.feed(sound)) == ["lift 2"]


def test_quiet_speech_on_an_offset_is_heard(hear):
    assert commands(hear(LIFTING, "lift hive two", gain=0.08, beneath=lambda _: 1000)) == ["lift 2"]


def test_clipping_is_reported_and_makes_no_wrong_move(hear):
    reports = hear(LIFTING, "lift hive three", gain=30)
    assert TooLoud() in reports
    assert {command for command, sure in entries(reports) if sure} <= {"lift 3"}
    assert TooLoud() not in hear(LIFTING, "lift hive three")


def test_a_phrase_that_is_never_finished_is_a_missed_answer(hear):
    assert summaries(hear(LIFTING, "lift hive number")) == [("missed", None)]
