"""The real Whisper, and when it is asked."""

from dataclasses import replace

import numpy as np
import onnxruntime
import pytest

from tests.support.chat import Chat, shared_locales
from tests.support.hearing import LIFTING, commands
from tests.support.speech_models import SECOND, second_folder
from voicegame.audio.listen.recognise.answers import with_numbers_spelt
from voicegame.audio.listen.recognise.opinion import Opinion
from voicegame.audio.listen.recognise.whisper import loading
from voicegame.audio.listen.recognise.whisper.graphs import POSITION_TABLE, load_encoder
from voicegame.audio.listen.recognise.whisper.prompt import prompt_for
from voicegame.audio.listen.recognise.whisper.spectrum import log_mel
from voicegame.audio.listen.recognise.whisper.tokens import Tokens
from voicegame.audio.process.wire import SecondState


@pytest.fixture
def second(whisper, monkeypatch):
    real, whisper.asked = whisper.opinion, []
    monkeypatch.setattr(whisper, "opinion", lambda *a: whisper.asked.append(a) or real(*a))
    return whisper


def test_it_writes_down_a_sentence_once(whisper, sound_of):
    sound = sound_of("the milk is in the kitchen").astype(np.float32) / 32768
    assert whisper.transcribe(sound, "en", "").lower() == "the milk is in the kitchen."


def test_it_goes_on_to_a_second_sentence_that_begins_like_the_first(whisper, sound_of):
    parts = (0.5, "it is not six", 0.3, "it is the one in the kitchen", 0.3)
    sound = np.concatenate([sound_of(part) for part in parts]).astype(np.float32) / 32768
    prompt = prompt_for(LIFTING, shared_locales().english, seconds=1)
    assert "kitchen" in whisper.transcribe(sound, "en", prompt)


@pytest.mark.slow
def test_the_changed_encoder_gives_what_the_published_one_does(sound_of):
    path = second_folder() / SECOND / "onnx/encoder_model_quantized.onnx"
    inputs = {"input_features": log_mel(sound_of("hive two").astype(np.float32) / 32768, 30)[None]}
    changed, positions = load_encoder(path)
    (ours,) = changed.run(None, inputs | {POSITION_TABLE: positions})
    (theirs,) = onnxruntime.InferenceSession(path).run(None, inputs)
    assert np.abs(ours - theirs).mean() < 0.02 * np.abs(theirs).mean()


@pytest.mark.parametrize("text", [" Korb fünf.", " ¿Qué colmena?", " 삼 번 벌집"])
def test_tokens_carry_every_language(text):
    tokens = Tokens(second_folder() / SECOND / "tokenizer.json")
    assert tokens.decode(tokens.encode(text)) == text


def test_the_prompt_holds_the_answers_and_digits_become_words():
    english = shared_locales().english
    prompt = prompt_for(LIFTING, english, seconds=0.5)
    assert all(word in prompt for word in ("Lift hive", "Six.", "Help."))
    assert with_numbers_spelt("Hive 3, not 1000.", english) == "Hive three, not 1000."


def test_a_long_answer_is_primed_with_the_names_and_a_sentence():
    question = Chat("zombee", "Ana,Oma").listening_for
    english = shared_locales().english
    assert prompt_for(question, english, seconds=3).startswith("Ana, Oma. ZomBee: bees")
    german = shared_locales()["de"]  # has no sample
    assert prompt_for(question, german, seconds=3) == prompt_for(question, german, seconds=0.5)


def test_it_is_asked_only_when_vosk_is_in_doubt(hear, second):
    assert commands(hear(LIFTING, "lift hive three")) == ["lift 3"]
    assert second.asked == []
    assert commands(hear(LIFTING, "forward")) == []
    assert second.asked


@pytest.mark.parametrize(("limit", "state"), [(60, SecondState.IN_USE), (0, SecondState.TOO_SLOW)])
@pytest.mark.slow
def test_a_slow_machine_goes_without_it(monkeypatch, limit, state):
    monkeypatch.setattr(loading, "SLOWEST_SECONDS", limit)
    model, loaded = loading.load_for_play(second_folder() / SECOND)
    assert (loaded.state, model is not None) == (state, state is SecondState.IN_USE)


def test_it_is_asked_about_a_sure_word_that_vosks_dictation_takes_for_another(
    hear, second, recogniser, monkeypatch
):
    sure = Opinion("vosk", {"third": 4.0}, baseline=0, transcript="bird")
    monkeypatch.setattr(recogniser, "opinion", lambda *_: sure)
    hear(LIFTING, "bird")
    assert second.asked
    second.asked.clear()
    sure = replace(sure, transcript="third")
    assert (commands(hear(LIFTING, "third")), second.asked) == (["hive 3"], [])
