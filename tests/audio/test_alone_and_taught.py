"""Whisper without Vosk, sounds that are no speech, and a player's own examples."""

import subprocess
from dataclasses import replace

import numpy as np
import pytest
import soundfile
import soxr

from tests.support.chat import shared_locales
from tests.support.hearing import LIFTING, ROLLING, commands, summaries
from tests.support.room import RATE
from voicegame.audio.listen.capture.sources import BLOCK
from voicegame.audio.listen.recordings import hear_blocks, listener_for
from voicegame.core.voice import Example
from voicegame.dialogue.listening import typical_turn
from voicegame.games.catalogue import GAMES
from voicegame.profile.likeness import Voice


@pytest.fixture
def second(whisper):
    return whisper


def by_whisper(whisper, question, sound):
    sound = np.pad(sound, (RATE, -len(sound) % BLOCK)).astype(np.int16)
    listener = listener_for(question, shared_locales()[question.language], None, whisper)
    return hear_blocks(sound.reshape(-1, BLOCK), listener)


@pytest.mark.parametrize(
    ("question", "words", "meant"),
    [
        pytest.param(LIFTING, "lift hive three", "lift 3", marks=pytest.mark.quick),
        (LIFTING, "four", "number 4"),
        (LIFTING, "I think it's five", "hive 5"),
        (ROLLING, "keep the bees", "keep bee"),
    ],
)
def test_whisper_alone_hears_a_move(whisper, sound_of, question, words, meant):
    assert commands(by_whisper(whisper, question, sound_of(words))) == [meant]


def test_whisper_alone_hears_german(whisper, synthesisers, tmp_path):
    """espeak's German is no measure of accuracy. The benchmark has real speakers."""
    path = tmp_path / "de.wav"
    subprocess.run(["espeak-ng", "-v", "de", "-s", "130", "-w", path, "Korb drei"], check=True)
    samples, rate = soundfile.read(path, dtype="int16")
    question = typical_turn(GAMES["bee-alert"], "de")
    heard = summaries(by_whisper(whisper, question, soxr.resample(samples, rate, RATE)))
    assert [text for _, text in heard] == ["hive 3"]


def test_yelps_and_bangs_are_no_answer(hear):
    def beneath(length):
        seconds = np.arange(length) / RATE
        yelp = np.sin(2 * np.pi * np.cumsum(900 - 1200 * (seconds % 1).clip(max=0.4)) / RATE)
        bang = np.random.default_rng(0).normal(0, 1, length)
        fading = np.exp(-12 * (seconds % 1)) * ((seconds > 1) & (seconds < 5))
        return 9000 * fading * np.where(seconds % 2 < 1, yelp, bang)

    heard = hear(LIFTING, 6, "lift hive two", beneath=beneath)
    assert [found for found in summaries(heard) if found[1]] == [("sure", "lift 2")]


OWN_WORDS = {"1": "banana", "2": "rocket", "3": "window", "4": "purple", "5": "cheese", "6": "moon"}


@pytest.fixture
def taught(hear):
    lesson = replace(LIFTING, is_a_lesson=True)

    def takes(word):
        hiss = np.random.default_rng(1).normal
        return (
            hear(lesson, word),
            hear(lesson, 0.21, word, gain=0.5, beneath=lambda length: hiss(0, 40, length)),
        )

    return tuple(
        Example(number, "en", heard.speech.frames)
        for number, word in OWN_WORDS.items()
        for (heard,) in takes(word)
    )


def test_any_sound_can_stand_for_a_word_on_that_players_turn_only(hear, taught):
    said = ("window", 1, "umbrella", 2, "rocket")
    assert commands(hear(replace(LIFTING, examples=taught), *said)) == ["number 3", "number 2"]
    assert commands(hear(LIFTING, *said)) == []
    assert commands(hear(replace(LIFTING, examples=taught), "what is the score")) == ["score"]


def lengths_of_takes(hear, *parts, **options):
    reports = hear(replace(LIFTING, is_a_lesson=True), *parts, voice="slt", **options)
    return [len(heard.speech.frames) for heard in reports]


def test_earlier_takes_are_no_background_talk_even_if_they_mean_nothing(hear):
    (alone,) = lengths_of_takes(hear, "stop")
    *earlier, last = lengths_of_takes(hear, "banana", 0.9, "banana", 0.9, "stop")
    assert len(earlier) == 2
    assert last == pytest.approx(alone, rel=0.15)


def test_a_take_after_a_faint_sound_is_whole(hear, sound_of):
    def murmur(length):
        faint = sound_of("no", "slt")[: RATE // 4] * 0.03
        return np.pad(faint, (RATE - len(faint), length - RATE))

    (plain,) = lengths_of_takes(hear, "roll")
    (after_a_murmur,) = lengths_of_takes(hear, "roll", beneath=murmur)
    assert after_a_murmur == pytest.approx(plain, rel=0.15)


def test_two_words_that_sound_alike_are_found(taught):
    assert Voice(taught).alike() == []
    twins = (*taught, Example("7", "en", taught[0].frames), Example("7", "en", taught[1].frames))
    assert Voice(twins).alike() == [("1", "7")]


def test_frames_come_only_when_they_are_wanted_and_the_take_is_good(hear):
    assert hear(LIFTING, "lift hive two")[0].speech.frames == b""
    assert hear(replace(LIFTING, wants_frames=True), "lift hive two")[0].speech.frames
    assert hear(replace(LIFTING, is_a_lesson=True), "banana", gain=30)[0].speech.frames == b""
