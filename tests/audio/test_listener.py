"""When the listener waits, and when it decides."""

from dataclasses import replace

import numpy as np
import pytest
import soundfile
from msgspec import structs

from tests.support.chat import shared_locales
from tests.support.hearing import LIFTING, ROLLING, commands, summaries
from tests.support.room import RATE, synthesise
from voicegame.audio.listen.decide.candidates import Evidence
from voicegame.audio.listen.decide.verdict import Ruling, decide, probabilities
from voicegame.audio.listen.listener import Listener
from voicegame.audio.listen.recognise.opinion import Opinion
from voicegame.audio.listen.segment.utterance import Qualities
from voicegame.core.commands import Common
from voicegame.dialogue.listening import typical_turn
from voicegame.games.catalogue import GAMES


def test_a_pause_in_a_list_or_an_unfinished_phrase_is_waited_out(hear):
    (heard,) = hear(ROLLING, "keep the bees", 1, "and the drops")
    assert str(heard.speech.meaning) == "keep bee drop"
    assert commands(hear(LIFTING, "lift hive", 1.2, "three")) == ["lift 3"]


NO_HIVE_ZERO = pytest.mark.xfail(reason='Vosk alone takes this "two" for "zero"', strict=True)


@pytest.mark.parametrize("voice", ["rms", pytest.param("slt", marks=NO_HIVE_ZERO)])
def test_a_plain_move_is_made_without_a_question(hear, voice):
    assert commands(hear(LIFTING, "lift hive two", voice=voice)) == ["lift 2"]


def test_a_whole_phrase_is_decided_without_that_wait(hear):
    first, second = hear(LIFTING, "lift hive three", 0.5, "what is the score")
    assert commands([first, second]) == ["lift 3", "score"]


@pytest.mark.parametrize(
    ("loads_after", "asked_by_then", "expected"),
    [(1, LIFTING, ["lift 3"]), (11, LIFTING, []), (1, replace(LIFTING, number=1), [])],
    ids=["kept", "too old", "for an earlier question"],
)
def test_an_answer_given_while_the_model_loads(
    recogniser, sound_of, loads_after, asked_by_then, expected
):
    listener = Listener()
    listener.question = LIFTING
    for part in (1, "lift hive three", loads_after):
        assert listener.feed(sound_of(part)) == []
    listener.question = asked_by_then
    listener.add_language(shared_locales()["en"], recogniser)
    assert commands(listener.feed(sound_of(2))) == expected


def test_the_greeting_is_no_early_answer_though_its_reference_is_late(recogniser, sound_of):
    listener = Listener()
    listener.question = replace(LIFTING, has_been_put=False)
    for part in (1, "hive three", 1):
        assert listener.feed(sound_of(part), narrating=False) == []
    listener.add_language(shared_locales()["en"], recogniser)
    assert listener.feed(sound_of(2)) == []


def test_a_command_that_ends_other_talk_is_not_one(hear):
    heard = hear(LIFTING, "your grandfather used to live at", 0.3, "number two", 2, "lift hive one")
    assert summaries(heard) == [("sure", "lift 1")]


@pytest.mark.parametrize("voice", ["slt", "awb"])
def test_a_soft_start_does_not_hide_the_quiet_before_an_answer(hear, sound_of, tmp_path, voice):
    talk = sound_of("and then we all went down to the sea for the afternoon") * 0.3
    with_its_breath = soundfile.read(synthesise("seven", tmp_path / "b.wav", voice), dtype="int16")
    sound = np.concatenate([sound_of(1), talk, sound_of(2), with_its_breath[0], sound_of(2)])
    *_, heard = hear(LIFTING, 10, beneath=lambda length: np.pad(sound, (0, length - len(sound))))
    assert heard.speech.quiet_before == pytest.approx(2, abs=0.4)


def test_listening_ends_while_noise_and_music_go_on(hear):
    def beneath(length):
        seconds = np.arange(length) / RATE
        pitch = 220 * 2 ** (np.floor(seconds * 3) % 5 * 2 / 12)
        tune = sum(np.sin(2 * np.pi * n * np.cumsum(pitch) / RATE) / n for n in (1, 2, 3))
        return 500 * tune + np.random.default_rng(0).normal(0, 200, length)

    (heard,) = hear(LIFTING, 2, "lift hive three", 8, beneath=beneath)
    assert (str(heard.speech.meaning), heard.at < 6) == ("lift 3", True)


def test_talk_is_rejected_by_a_model_with_no_unk(hear, recogniser, monkeypatch):
    knows = recogniser.knows
    monkeypatch.setattr(recogniser, "knows", lambda word: word != "[unk]" and knows(word))
    fresh_grammar = replace(LIFTING, expects=LIFTING.expects[::-1])
    assert "[unk]" not in recogniser.decoder(fresh_grammar)[0].json
    heard = hear(
        fresh_grammar, "chocolate", 1, "who wants some tea", 1, "hive two", 2, "lift hive two"
    )
    # The talk is not even asked about. This voice's bare "hive two" is only just sure enough to
    # act on, with or without [unk], so the game may ask about it but must not lose it.
    bare, whole = (found for found in summaries(heard) if found[1])
    assert (bare[1], whole) == ("hive 2", ("sure", "lift 2"))


def test_with_the_wake_word_only_commands_that_follow_it_count(hear):
    waking = replace(LIFTING, wake_word=True)
    assert hear(waking, "lift hive three") == []
    assert commands(hear(waking, "beekeeper lift hive three", 1, "hive two")) == ["lift 3"]
    assert commands(hear(waking, "beekeeper", 2, "hive two")) == ["wake", "hive 2"]
    assert commands(hear(waking, "reset settings")) == ["reset-settings"]


def test_moving_hives_are_heard(hear):
    moving = typical_turn(GAMES["bee-alert"], "en", {"hives": "moving"})
    said = ("lift my second hive", 1, "lift player two's first hive", 1, "middle three")
    assert commands(hear(moving, *said)) == ["lift mine 2", "lift 2 1", "hive middle 3"]


def test_bots_names_are_heard_as_names(hear):
    names = ("Ana", *shared_locales().english.manifest.bots[:4])
    naming = replace(
        ROLLING,
        scope=structs.replace(ROLLING.scope, names=names),
        expects=(Common.PLAYER, Common.NUMBER),
    )
    said = [part for name in names[1:] for part in (name, 1)]
    assert commands(hear(naming, *said)) == [f"player {number}" for number in (2, 3, 4, 5)]


def test_over_the_games_voice_only_stop_is_taken_on_middling_evidence():
    def ruling(words, *, over_speech):
        for lead in np.arange(6, -6, -0.1):
            opinion = Opinion("vosk", {words: 4, "[unk]": 4 - lead}, baseline=0, transcript=words)
            sound = Qualities(seconds=0.4, prominence=30, voicedness=1, is_clipped=False)
            evidence = Evidence([opinion], sound, shared_locales().english, LIFTING)
            if 0.7 < probabilities(evidence)[0][0] < 0.9:
                return decide(evidence, over_speech=over_speech).ruling
        raise AssertionError(f"no lead leaves {words!r} in doubt")

    assert ruling("help", over_speech=False) is Ruling.ACT
    assert ruling("help", over_speech=True) is Ruling.ASK
    assert ruling("stop", over_speech=True) is Ruling.ACT
