"""Afterthoughts and natural sentences, live."""

import numpy as np
import pytest
import soundfile

from tests.support.referee import standing
from tests.support.room import RATE, synthesise, wait_for
from tests.support.speech_models import SECOND, second_folder
from tests.support.voice_player import answer

TABLE = ("play", "bee-alert", "--players", "Ana,Ben", "--rule", "cards=36,0,0", "--seed", 1)


def say_with_pauses(room, *parts):
    def sound_of(part):
        if not isinstance(part, str):
            return np.zeros(int(part * RATE), np.int16)
        speech = soundfile.read(synthesise(part, room.folder / "a.wav", "rms"), dtype="int16")[0]
        loud = np.flatnonzero(np.abs(speech) > 300)
        return speech[loud[0] : loud[-1]]

    soundfile.write(room.folder / "all.wav", np.concatenate([*map(sound_of, parts)]), RATE)
    room.wait_for_quiet()
    room.play(room.folder / "all.wav")


def lifts(game):
    return [(e["seat"], e["hive"]) for e in standing(game.record) if e["event"] == "lift"]


@pytest.mark.parametrize("with_second", [False, True], ids=["Vosk alone", "second opinion"])
def test_a_correction_replaces_the_move_with_or_without_a_pause(room, launch, home, with_second):
    if with_second:
        (home / "models").mkdir(parents=True)
        (home / "models" / SECOND).symlink_to(second_folder() / SECOND)
    game = launch(*TABLE, detail="brief")
    answer(room, game, "okay I think we are all ready", "The hives are down")
    say_with_pauses(room, "lift hive three", 0.6, "no, I mean four")
    game.expect("take that back")
    room.wait_for_quiet(2)
    assert lifts(game) == [(0, 4)]
    say_with_pauses(room, "lift hive six", 0.12, "no, I mean five")
    wait_for(lambda: len(lifts(game)) > 1, lambda: game.text)
    room.wait_for_quiet(2)
    assert lifts(game) == [(0, 4), (1, 5)]
