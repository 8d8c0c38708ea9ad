import re

import pytest

from tests.support.program import Running, run


@pytest.fixture(autouse=True)
def fast_speech(home):
    home.mkdir()
    (home / "settings.json").write_text('{"format": 1, "rate": 520}')


def test_it_speaks_its_findings_and_its_progress(room):
    room.hum()
    healthy = run("doctor", variables=room.variables)
    assert (healthy.returncode, room.last_sound > 0) == (0, True), healthy.stdout
    assert "Loading the English speech model.\nThe English speech model works." in healthy.stdout
    assert healthy.stdout.endswith("doctor --listen\nEverything is ready for a game by voice.\n")


def test_it_says_how_to_mend_a_missing_microphone_and_model(room):
    room.unplug_microphone()
    done = run("doctor", "--output", "text", variables=room.variables | {"VOICEGAME_MODELS": ""})
    assert (done.returncode, room.last_sound) == (1, 0)
    assert "connect one and make it the default input" in done.stdout
    assert "voicegame models install en" in done.stdout


def test_a_microphone_of_zeros_is_a_fault(room):
    done = run("doctor", "--output", "text", variables=room.variables)
    assert (done.returncode, "gives only silence" in done.stdout) == (1, True)
    assert "The microphone works" not in done.stdout


@pytest.mark.parametrize(
    ("leaks", "words"), [(False, "doesn't leak"), (True, "leaks into the microphone")]
)
@pytest.mark.echo
def test_a_word_is_understood_and_measured_and_a_leak_found(room, leaks, words):
    room.hum()
    if leaks:
        room.leak()
    with Running("doctor", "--listen", variables=room.variables) as doctor:
        doctor.expect("say the number of any hive", seconds=90)
        room.wait_for_quiet(1.5)
        room.say("hive five", "rms")
        assert doctor.wait() == 0, doctor.text
    assert 'I understood "hive five".' in doctor.text
    assert 5 < int(re.search(r"loud enough: (\d+) decibels", doctor.text)[1]) < 25
    assert words in doctor.text


def test_no_word_is_a_fault(room):
    room.hum()
    done = run("doctor", "--listen", "--output", "text", variables=room.variables)
    assert (done.returncode, "I heard no number" in done.stdout) == (1, True)


def test_a_word_is_tried_with_whisper_alone(room, second_models):
    room.hum()
    variables = room.variables | {"VOICEGAME_MODELS": str(second_models)}
    with Running("doctor", "--listen", "--output", "text", variables=variables) as doctor:
        doctor.expect("say the number of any hive", seconds=90)
        room.say("five", "rms")
        doctor.wait()
    assert "voicegame models install en" in doctor.text
    assert 'I understood "five".' in doctor.text
