"""Real Vosk, with its known traps watched at the library's boundary."""

import json

import vosk

from tests.support.chat import shared_locales
from tests.support.room import synthesise
from voicegame.audio.listen.recognise.by_vosk import load_model
from voicegame.audio.listen.recognise.grammar import build_grammar
from voicegame.audio.listen.recordings import hear_recording, listener_for
from voicegame.dialogue.listening import typical_turn
from voicegame.games.catalogue import GAMES
from voicegame.language.expectation import Scope
from voicegame.understanding.open_question import OpenQuestion

LIFTING = typical_turn(GAMES["bee-alert"], "en")


def sentences(tag, expectation, knows=lambda word: True):
    return json.loads(build_grammar(shared_locales()[tag], expectation, knows).json)


def test_grammars_change_without_set_grammar_which_macos_lacks(
    recogniser, monkeypatch, tmp_path, synthesisers
):
    monkeypatch.delattr(vosk.KaldiRecognizer, "SetGrammar")
    for game, words in (("bee-alert", "lift hive three"), ("zombee", "keep the bees")):
        path = synthesise(words, tmp_path / "a.wav")
        question = typical_turn(GAMES[game], "en")
        (heard,) = hear_recording(
            path, listener_for(question, shared_locales().english, recogniser, None)
        )
        assert heard.speech.text == words


def test_vosk_gets_a_plain_ascii_path_even_under_a_name_like_jose(
    english_model, monkeypatch, tmp_path
):
    paths, real = [], vosk.Model
    monkeypatch.setattr(vosk, "Model", lambda path: paths.append(path) or real(path))
    (tmp_path / "José").symlink_to(english_model)
    assert load_model(tmp_path / "José").vosk_model_find_word("hive") >= 0
    assert paths == ["."]


def test_words_that_the_model_lacks_never_reach_it(recogniser):
    scope = Scope(("setup", "zombee"), names=("Xyzzqua", "Emma"))
    grammar = sentences("en", OpenQuestion("en", scope), recogniser.knows)
    assert all(recogniser.knows(word) for sentence in grammar for word in sentence.split())
    assert {"zombie", "emma"} <= set(grammar)
    assert not any(character.isdigit() for sentence in grammar for character in sentence)


def test_every_english_command_can_be_said(recogniser):
    assert recogniser.unsayable_commands() == ()


def test_a_grammar_is_never_empty():
    assert sentences("en", LIFTING, lambda word: False)


def test_moves_that_are_illegal_now_are_in_the_grammar():
    words = {word for sentence in sentences("en", LIFTING) for word in sentence.split()}
    assert {"seven", "steal", "return"} <= words


def test_german_words_reach_the_recogniser_intact():
    expectation = OpenQuestion("de", Scope(("setup",)))
    grammar = build_grammar(shared_locales()["de"], expectation, lambda word: True).json
    assert all(f'"{word}"' in grammar for word in ("fünf", "zwölf", "dreißig"))
