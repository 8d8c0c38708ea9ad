"""Vosk: one model, and a recogniser for each grammar."""

import json
import os
from collections.abc import Callable
from contextlib import chdir
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import vosk

from voicegame.audio.listen.evidence import Guess
from voicegame.audio.listen.recognise.grammar import Grammar, build_grammar, sayable
from voicegame.audio.process.wire import SAMPLE_RATE
from voicegame.core.messages import Problem
from voicegame.language.expectation import RESCUE, Scope
from voicegame.language.locales import Locale
from voicegame.understanding.open_question import OpenQuestion

ALTERNATIVES = 10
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

    def finish(self) -> list[Guess]:
        """The best guesses first. The next `feed` starts afresh."""
        found = json.loads(self._vosk.FinalResult()).get("alternatives", [])
        return [Guess(" ".join(g["text"].split()), g["confidence"]) for g in found]


class Recogniser:
    def __init__(self, locale: Locale, folder: Path) -> None:
        self.locale = locale
        self.knows: Callable[[str], bool] = cache(self._has_word)
        self._prepared = lru_cache(GRAMMARS_KEPT)(self._prepare)
        try:
            self._model = load_model(folder)
            self._dictation = Decoder(self._model)
            self._try_out()
        except Exception as error:  # Vosk raises nothing more specific
            raise Problem("model-damaged", path=str(folder)) from error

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

    def dictation(self) -> Decoder:
        if self._dictation.samples_heard > DICTATION_LIFE_SECONDS * SAMPLE_RATE:
            del self._dictation
            self._dictation = Decoder(self._model)
        return self._dictation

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
