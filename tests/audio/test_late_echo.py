"""The game's own voice, arriving at any delay, through the real canceller and listener."""

import subprocess

import numpy as np
import pytest
import soundfile
import soxr

from tests.support.chat import shared_locales
from tests.support.room import RATE, synthesise
from voicegame.audio.listen.capture.sources import BLOCK, clipped
from voicegame.audio.listen.echo.guard import EchoGuard
from voicegame.audio.listen.echo.residual_echo import ResidualEcho
from voicegame.audio.listen.listener import Listener
from voicegame.audio.listen.recognise.by_vosk import Vosk
from voicegame.audio.process.wire import Heard, Played
from voicegame.core.inputs import Spoken
from voicegame.dialogue.listening import typical_turn
from voicegame.games.catalogue import GAMES

EXAMPLE = "lift hive one"
QUESTION = f"Which hive has the red bee? For example, say: {EXAMPLE}"
MOVE = "lift hive three"
EITHER_SETTING = pytest.mark.parametrize("talk_over", [True, False], ids=["talk over", "in turn"])


class Table:
    """A speaker, a player and a microphone, on a clock that counts samples."""

    def __init__(self, recogniser, folder):
        self.guard, self._listener, self._residual_echo = EchoGuard(), Listener(), ResidualEcho()
        self._listener.add_language(shared_locales()["en"], recogniser)
        self._listener.question = typical_turn(GAMES["bee-alert"], "en")
        self._file = folder / "voice.wav"
        self._air = np.random.default_rng(0).normal(0, 10, 60 * RATE)
        self._played = {}
        self._now = self.times_forgotten = 0
        self.backlog = 0  # samples; it makes the speaker's packets seem that much later
        self.heard, self.narrating = [], []
        self.wait(2)

    @property
    def commands(self):
        return [speech.text for speech in self.heard if isinstance(speech, Spoken)]

    def game_says(self, words, delay_ms):
        """With no delay there is no leak. Gives the seconds that it will take."""
        subprocess.run(["espeak-ng", "-v", "en-us", "-w", self._file, words], check=True)
        sound = self._read()
        for start in range(0, len(sound), BLOCK):
            at, samples = self._now + start, sound[start : start + BLOCK]
            self._played[at] = Played(at, samples.tobytes(), last=start + BLOCK >= len(sound))
        if delay_ms is not None:
            self._air[self._now + delay_ms * RATE // 1000 :][: len(sound)] += 0.316 * sound
        return len(sound) / RATE

    def device_slips(self, after, milliseconds):
        """From then on, the sound comes that much later."""
        at, slip = self._now + round(after * RATE), milliseconds * RATE // 1000
        self._air[at:] = np.pad(self._air[at:-slip], (slip, 0))

    def player_says(self, words):
        synthesise(words, self._file, "rms")
        sound = self._read()
        self._air[self._now :][: len(sound)] += sound
        self.wait(len(sound) / RATE + 1.5)

    def wait(self, seconds):
        for _ in range(round(seconds * RATE / BLOCK)):
            if self._now in self._played:
                self.guard.played(self._played[self._now], self.backlog)
            block = clipped(self._air[self._now :][:BLOCK])
            cleaned = self.guard.clean(block)
            self._residual_echo.add(block, cleaned.samples)
            self._now += BLOCK
            self.narrating.append(cleaned.narrating)
            if cleaned.echo_got_in:
                self._listener.start_afresh()
                self.times_forgotten += 1
            reports = self._listener.feed(
                cleaned.samples, narrating=cleaned.narrating, to_decode=cleaned.restored
            )
            for report in (report for report in reports if isinstance(report, Heard)):
                if kept := self._residual_echo.sift(report):
                    self.heard.append(kept.speech)

    def _read(self):
        sound, rate = soundfile.read(self._file, dtype="int16")
        sound = soxr.resample(sound, rate, RATE)
        loud = np.flatnonzero(np.abs(sound) > 300)
        return sound[loud[0] : loud[-1]]


@pytest.fixture(scope="module")
def recogniser(english_model):
    return Vosk(shared_locales()["en"], english_model)


@pytest.fixture
def table(recogniser, tmp_path, synthesisers):
    return Table(recogniser, tmp_path)


@EITHER_SETTING
@pytest.mark.parametrize("delay_ms", [60, 300, 600, 950])
@pytest.mark.parametrize("first", [QUESTION, EXAMPLE, "stop"], ids=["long", "short", "one word"])
def test_only_the_player_is_heard_at_any_delay(table, first, delay_ms, talk_over):
    table.guard.talk_over = talk_over
    table.wait(table.game_says(first, delay_ms) + 2.5)
    table.wait(table.game_says(QUESTION, delay_ms) + delay_ms / 1000)
    assert table.narrating[-1]
    table.wait(0.3)
    table.player_says(MOVE)
    assert [(speech.text, speech.over_speech) for speech in table.heard] == [(MOVE, False)]


@EITHER_SETTING
def test_a_delay_that_changes_is_followed(table, talk_over):
    table.guard.talk_over = talk_over
    for delay_ms in (None, 600, 750, 60, 950, 300):
        table.wait(table.game_says(EXAMPLE, delay_ms) + 2)
        table.wait(table.game_says(EXAMPLE, delay_ms) + 2)
    table.player_says(MOVE)
    assert table.commands == [MOVE]


@EITHER_SETTING
def test_a_restarted_speaker_is_measured_again(table, talk_over):
    table.guard.talk_over = talk_over
    for _ in range(2):
        table.wait(table.game_says(EXAMPLE, 950) + 2.5)
        table.guard.speaker_restarted()
    table.player_says(MOVE)
    assert table.commands == [MOVE]


@EITHER_SETTING
@pytest.mark.parametrize("delay_ms", [None, 60])
@pytest.mark.parametrize("first", [QUESTION, "Ready?"], ids=["long", "short"])
def test_a_prompt_answer_to_the_very_first_question_is_heard(table, first, delay_ms, talk_over):
    table.guard.talk_over = talk_over
    table.wait(table.game_says(first, delay_ms) + (0.2 if talk_over else 0.36))
    table.player_says(MOVE)
    assert table.commands == [MOVE]


def test_with_headphones_the_narration_is_over_as_soon_as_it_ends(table):
    table.wait(table.game_says(QUESTION, 600) + 2)
    for _ in range(2):
        table.wait(table.game_says(QUESTION, None) + 0.14)
    assert not table.narrating[-1]


def test_with_headphones_a_player_who_talks_over_the_game_is_not_taken_for_its_echo(table):
    table.game_says(QUESTION, None)
    for words in (EXAMPLE, MOVE):
        table.player_says(words)
    assert table.times_forgotten == 0


def test_with_headphones_nothing_is_cancelled_from_a_player_who_talks_over_the_game(table):
    table.wait(table.game_says(QUESTION, None) + 1)
    table.game_says(QUESTION, None)
    table.wait(0.2)
    table.player_says("no, I mean four")
    assert table.commands == ["no i mean four"]


@pytest.mark.parametrize("delay_ms", [60, 600])
@pytest.mark.quick
def test_a_player_may_talk_over_the_echo(table, delay_ms):
    table.wait(table.game_says(QUESTION, delay_ms) + 2)
    table.game_says("Which hive?", delay_ms)
    table.wait(delay_ms / 1000 + 0.5)
    table.player_says(MOVE)
    assert [(speech.text, speech.over_speech) for speech in table.heard] == [(MOVE, True)]


@pytest.mark.parametrize("delay_ms", [120, 600])
@pytest.mark.parametrize("lags_ms", [(40, 0), (0, 40)], ids=["sooner", "later"])
def test_a_busy_computer_does_not_make_the_echo_seem_to_move(table, delay_ms, lags_ms):
    for lag_ms in lags_ms:
        table.backlog, table.times_forgotten = lag_ms * RATE // 1000, 0
        table.wait(table.game_says(QUESTION, delay_ms) + 1)
    assert table.times_forgotten == 0
    assert table.guard.delay_seconds == pytest.approx((delay_ms - lag_ms) / 1000, abs=0.002)
    assert table.heard == []


def test_scraps_of_echo_after_a_device_slips_are_not_asked_about(table, caplog):
    caplog.set_level("INFO")
    for after in (1.0, 2.35, 2.65, 3.4):
        table.guard.speaker_restarted()
        table.wait(table.game_says(QUESTION, 60) + 1)
        seconds = table.game_says(QUESTION, 60)
        table.device_slips(after, milliseconds=9)
        table.wait(seconds + 1)
    assert "Question 0:" in caplog.text  # so scraps did reach the listener
    assert table.commands == []
