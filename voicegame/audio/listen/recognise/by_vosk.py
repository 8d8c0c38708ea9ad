"""Vosk decodes while the speech lasts: once within a grammar, and once as free dictation."""

import json
import os
from collections.abc import Callable
from contextlib import chdir
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import vosk

from voicegame.audio.listen.recognise.grammar import Grammar, build_grammar, sayable
from voicegame.audio.listen.recognise.opinion import Opinion
from voicegame.audio.listen.segment.speech_gate import amplified
from voicegame.audio.listen.segment.utterance import Utterance
from voicegame.audio.process.wire import SAMPLE_RATE
from voicegame.core.messages import Problem
from voicegame.language.expectation import RESCUE, Scope
from voicegame.language.locales import Locale
from voicegame.understanding.open_question import OpenQuestion

ALTERNATIVES = 10
FRAMES_TO_JUDGE_LEVEL = 9
FRAMES_TO_NOTICE_A_WORD = 20
GRAMMARS_KEPT = 8
DICTATION_LIFE_SECONDS = 120  # its search graph grows while it lives, and a new one starts slowly


class Decoder:
    """With no grammar, it knows the model's whole vocabulary."""

    def __init__(self, model: Any, *grammar: str) -> None:
        # Always a new recogniser: macOS's build has no SetGrammar, and elsewhere it can crash.
        self._vosk = vosk.KaldiRecognizer(model, SAMPLE_RATE, *grammar)
        self._vosk.SetMaxAlternatives(ALTERNATIVES if grammar else 1)
        self.samples_heard = 0

    def feed(self, pcm: bytes) -> bool:
        """Whether Vosk takes the utterance to be over."""
        self.samples_heard += len(pcm) // 2
        return bool(self._vosk.AcceptWaveform(pcm))

    def finish(self) -> dict[str, float]:
        """Its guesses with their log likelihoods, the best first. The next `feed` starts afresh."""
        guesses: dict[str, float] = {}
        for guess in json.loads(self._vosk.FinalResult()).get("alternatives", []):
            guesses.setdefault(" ".join(guess["text"].split()), guess["confidence"])
        return guesses or {"": 0.0}


class Vosk:
    def __init__(self, locale: Locale, folder: Path) -> None:
        self.locale = locale
        self.knows: Callable[[str], bool] = cache(self._has_word)
        self._prepared = lru_cache(GRAMMARS_KEPT)(self._prepare)
        self._following: tuple[Utterance, Decoder] | None = None
        self._frames_fed = self._times_followed = 0
        try:
            self._model = load_model(folder)
            self._dictation = Decoder(self._model)
            self._try_out()
        except Exception as error:  # Vosk raises nothing more specific
            raise Problem("model-damaged", path=str(folder)) from error

    def follow(self, utterance: Utterance, question: OpenQuestion) -> bool:
        """Whether Vosk has heard the end, which it can do where noise keeps the gate open."""
        if utterance.age < FRAMES_TO_JUDGE_LEVEL:
            return False
        has_ended = self._feed(utterance, question)
        self._times_followed += 1
        # Just after a pause, Vosk reports that pause as the end, with the new word half said.
        return has_ended and self._times_followed > FRAMES_TO_NOTICE_A_WORD

    def opinion(self, utterance: Utterance, question: OpenQuestion, locale: Locale) -> Opinion:
        """If the speaker goes on after this, it is all decoded again from the start."""
        self._feed(utterance, question)
        grammar, decoder = self.decoder(question)
        self._following = None
        scores = {text: score + grammar.ballast_cost for text, score in decoder.finish().items()}
        (transcript, baseline), *_ = self._dictation.finish().items()
        return Opinion("vosk", scores, baseline, transcript)

    def decoder(self, question: OpenQuestion) -> tuple[Grammar, Decoder]:
        return self._prepared(
            OpenQuestion(
                question.language,
                question.scope,
                question.expects,
                question.game,
                wake_word=question.wake_word,
            )
        )

    def unsayable_commands(self) -> tuple[str, ...]:
        phrases = self.locale.phrases
        by_command = phrases.sentences(Scope(tuple(phrases.templates.files)))
        return tuple(
            name
            for name, sentences in by_command.items()
            if not any(sayable([sentence], self.knows) for sentence in sentences)
        )

    def unknown_words(self) -> tuple[str, ...]:
        phrases = self.locale.phrases
        by_command = phrases.sentences(Scope(tuple(phrases.templates.files)))
        words = {word for texts in by_command.values() for text in texts for word in text.split()}
        words.update(phrases.wake_word.split(), *map(str.split, phrases.lead_ins))
        # Other languages' own names, and numbers, are there for typing.
        foreign = {name.lower() for name in phrases.languages.values()}
        unknown = (word for word in sorted(words - foreign) if not self.knows(word))
        return tuple(word for word in unknown if not word[0].isdigit())

    def _feed(self, utterance: Utterance, question: OpenQuestion) -> bool:
        if self._following is None or self._following[0] is not utterance:
            if self._following:  # it was given up in the middle
                self._following[1].finish()
                self._dictation.finish()
            if self._dictation.samples_heard > DICTATION_LIFE_SECONDS * SAMPLE_RATE:
                del self._dictation
                self._dictation = Decoder(self._model)
            self._following = utterance, self.decoder(question)[1]
            self._frames_fed = self._times_followed = 0
        waiting, self._frames_fed = utterance.frames[self._frames_fed :], len(utterance.frames)
        if not waiting:
            return False
        pcm = amplified(np.concatenate(waiting), utterance.gain)
        self._dictation.feed(pcm)
        return self._following[1].feed(pcm)

    def _try_out(self) -> None:
        """A truncated model may load, and fail or kill the process only when it is used."""
        _, decoder = self.decoder(OpenQuestion(self.locale.tag, Scope((RESCUE,))))
        for each in (decoder, self._dictation):
            each.feed(bytes(SAMPLE_RATE // 2))
            each.finish()

    def _has_word(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def _prepare(self, question: OpenQuestion) -> tuple[Grammar, Decoder]:
        grammar = build_grammar(self.locale, question, self.knows)
        return grammar, Decoder(self._model, grammar.json)


def load_model(folder: Path) -> Any:
    """Always by path, since Vosk otherwise goes online. A damaged model can kill the process."""
    vosk.SetLogLevel(-2)
    if os.fspath(folder).isascii():
        return vosk.Model(os.fspath(folder))
    # On Windows, Vosk cannot open a path such as C:\Users\José.
    with chdir(folder):
        return vosk.Model(".")
