"""The echo canceller, and how the narration gives way."""

from itertools import groupby

import numpy as np
import pytest

from voicegame.audio.listen.echo import guard as echo
from voicegame.audio.listen.echo.ducking import Ducking
from voicegame.audio.listen.echo.residual_echo import ResidualEcho
from voicegame.audio.process.wire import SAMPLE_RATE, Heard, Played
from voicegame.core.commands import Command, Common
from voicegame.core.inputs import Certainty, Spoken
from voicegame.core.meaning import Meaning

STEP = 0.02
TIMES = np.arange(2 * SAMPLE_RATE) / SAMPLE_RATE
NOISE = np.random.default_rng(0).normal(0, 3000, len(TIMES))
LATE_HISS = 1000 * np.sin(2 * np.pi * 6000 * TIMES) * (TIMES >= 1.92)


def responses(talk):
    """What the narration does at each step, given for how long someone has talked by then."""
    ducking, steps = Ducking(), []
    for talked_for in talk:
        ducking.changes(talked_for, STEP)
        duck = ducking.now
        steps.append("waits" if duck.held else "lowered" if duck.lowered else "full")
    return steps


def test_the_narration_is_lowered_at_once_waits_for_a_command_and_then_goes_on():
    steps = responses([0, *np.arange(STEP, 1, STEP), 0])
    assert [step for step, _ in groupby(steps)] == ["full", "lowered", "waits", "full"]


def test_a_cough_only_lowers_the_narration():
    assert set(responses([0.06] * 20)) == {"lowered"}


def test_a_minute_of_chatter_leaves_most_of_the_time_to_the_narration():
    steps = responses(np.arange(1, 61, STEP))
    assert 0 < steps.count("waits") < len(steps) / 4


def spectrum_for_decoding(narration, player):
    """Of the last block, by 50 Hz."""
    guard = echo.EchoGuard()
    captured = (0.3 * narration + player).astype(np.int16).reshape(-1, 320)
    for number, played in enumerate(narration.astype(np.int16).reshape(-1, 320)):
        guard.played(Played(number * 320, played.tobytes(), last=False), backlog=0)
        cleaned = guard.clean(captured[number])
    return np.abs(np.fft.rfft(cleaned.restored)) / 160


def test_the_high_frequencies_of_a_players_s_survive_the_canceller():
    vowel = np.fft.irfft(np.fft.rfft(NOISE) * (np.fft.rfftfreq(len(NOISE), 1 / SAMPLE_RATE) < 3000))
    spectrum = spectrum_for_decoding(vowel, player=LATE_HISS)
    assert spectrum[120] > 800  # 6 kHz
    assert spectrum[:60].mean() < 30  # below 3 kHz, where the echo came in at about 90


def test_a_players_s_survives_the_games_own_if_it_is_louder():
    assert spectrum_for_decoding(NOISE, player=3 * LATE_HISS)[120] > 2400


def test_the_start_of_a_players_vowel_survives_the_games_own_if_it_is_louder():
    vowel = 4000 * np.sin(2 * np.pi * 500 * TIMES) * (TIMES >= 1.96)
    assert spectrum_for_decoding(NOISE, player=vowel)[10] > 3200


def test_the_games_own_s_is_not_put_back():
    spectrum = spectrum_for_decoding(NOISE, player=0)
    assert spectrum[90:150].mean() < 30  # the echo came in at about 90


@pytest.mark.parametrize(
    ("words", "certainty", "level", "expected"),
    [
        ("one", Certainty.SURE, 200, Certainty.DOUBTFUL),
        ("one", Certainty.DOUBTFUL, 200, None),
        ("stop", Certainty.SURE, 200, Certainty.SURE),
        ("lift hive one", Certainty.SURE, 200, Certainty.SURE),
        ("one", Certainty.SURE, 900, Certainty.SURE),
        ("one", Certainty.DOUBTFUL, 900, Certainty.DOUBTFUL),
    ],
)
def test_one_word_that_is_fainter_than_the_echo_is_no_move(words, certainty, level, expected):
    scraps = ResidualEcho()
    scraps.add(captured=np.full(320, 1000, np.int16), cleaned=np.full(320, level, np.int16))
    meaning = Meaning((Command(Common.STOP) if words == "stop" else Command(Common.NUMBER, 1),))
    spoken = Spoken(
        text=words,
        meaning=meaning,
        certainty=certainty,
        over_speech=True,
        language="en",
        question_number=0,
        began_at=0.5,
        ended_at=0.8,
        seconds=0.5,
    )
    kept = scraps.sift(Heard(spoken, 1.0))
    assert (kept and kept.speech.certainty) == expected


@pytest.mark.parametrize("why", ["no canceller", "the setting"])
def test_without_echo_cancelling_the_game_listens_between_utterances(monkeypatch, why):
    if why == "no canceller":
        monkeypatch.setattr(echo, "_new_canceller", lambda: None)
    guard, block = echo.EchoGuard(), np.full(320, 1000, np.int16)
    guard.talk_over = why != "the setting"
    guard.played(Played(0, block.tobytes(), last=True), backlog=0)
    passed = [bool(guard.clean(block).restored.any()) for _ in range(25)]
    assert passed == sorted(passed)
    assert (passed[10], passed[24]) == (False, True)
