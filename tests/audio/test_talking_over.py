"""The echo canceller, and how the narration gives way."""

from itertools import groupby

import numpy as np
import pytest

from voicegame.audio.listen import echo
from voicegame.audio.listen.giving_way import GivingWay
from voicegame.audio.process.wire import SAMPLE_RATE, Played

STEP = 0.02


def responses(talk):
    """What the narration does at each step, given for how long someone has talked by then."""
    giving_way, steps = GivingWay(), []
    for talked_for in talk:
        giving_way.changes(talked_for, STEP)
        duck = giving_way.now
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


def test_the_high_frequencies_of_a_players_s_survive_the_canceller():
    guard, chance = echo.EchoGuard(), np.random.default_rng(0)
    hiss = 1000 * np.sin(2 * np.pi * 6000 * np.arange(320) / SAMPLE_RATE)
    for number in range(100):
        narration = chance.normal(0, 3000, 320).astype(np.int16)
        guard.played(Played(number * 320, narration.tobytes(), last=False), backlog=0)
        cleaned = guard.clean((0.3 * narration + hiss * (number > 95)).astype(np.int16))
    spectrum = np.abs(np.fft.rfft(cleaned.with_hiss)) / 160
    assert spectrum[120] > 800  # 6 kHz
    assert spectrum[:60].mean() < 30  # below 3 kHz, where the echo came in at about 90


@pytest.mark.parametrize("why", ["no canceller", "the setting"])
def test_without_echo_cancelling_the_game_listens_between_utterances(monkeypatch, why):
    if why == "no canceller":
        monkeypatch.setattr(echo, "_new_canceller", lambda: None)
    guard, block = echo.EchoGuard(), np.full(320, 1000, np.int16)
    guard.talk_over = why != "the setting"
    guard.played(Played(0, block.tobytes(), last=True), backlog=0)
    passed = [bool(guard.clean(block).with_hiss.any()) for _ in range(25)]
    assert passed == sorted(passed)
    assert (passed[10], passed[24]) == (False, True)
