"""voicegame's listener and three simpler ones. All share the phrase table and its parser."""

import io
import json
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import speech_recognition as sr
import vosk

from tests.support.speech_models import ENGLISH, models_folder
from voicegame.audio.listen.grammar import UNKNOWN, sayable
from voicegame.audio.listen.listener import Listener
from voicegame.audio.listen.recogniser import Recogniser, load_model
from voicegame.audio.listen.sources import BLOCK, Samples
from voicegame.audio.process.wire import SAMPLE_RATE
from voicegame.cli.hear import ANSWERS_TO_NO_QUESTION, findings
from voicegame.games.catalogue import GAMES
from voicegame.language.locales import Locales
from voicegame.understanding.exact import exact_meanings
from voicegame.understanding.open_question import typical_turn


@dataclass(frozen=True)
class Decision:
    command: str
    sure: bool
    at: float  # the position in the sound, plus the time that the deciding step took


class Voicegame:
    name = "voicegame"

    def __init__(self) -> None:
        self._recogniser = Recogniser(Locales().english, models_folder() / ENGLISH)

    def hear(self, sound: Samples, game: str) -> Iterator[Decision]:
        listener = Listener()
        listener.recognisers["en"] = self._recogniser
        listener.question = typical_turn(GAMES[game], "en")
        for start in range(0, len(sound), BLOCK):
            began = time.perf_counter()
            heard = listener.feed(sound[start : start + BLOCK])
            took = time.perf_counter() - began
            for one in findings(GAMES[game], heard)[0]:
                yield Decision(str(one["command"]), bool(one["sure"]), float(one["at"]) + took)


class Peer:
    """Acts whenever its whole transcript is a phrase."""

    def __init__(self) -> None:
        self.english = Locales().english
        self.phrases = self.english.phrases

    @cached_property
    def model(self) -> Any:
        return load_model(models_folder() / ENGLISH)

    def sentences(self, game: str, knows: Any) -> list[str]:
        by_command = self.phrases.sentences(typical_turn(GAMES[game], "en").scope)
        return sayable((s for sentences in by_command.values() for s in sentences), knows)

    def transcripts(self, sound: Samples, game: str) -> Iterator[tuple[str, float]]:
        raise NotImplementedError

    def hear(self, sound: Samples, game: str) -> Iterator[Decision]:
        turn = typical_turn(GAMES[game], "en")
        for text, at in self.transcripts(sound, game):
            if meanings := exact_meanings(text, self.english, turn):
                meant = meanings[0]
                command, possible = GAMES[game].talk.interpret_unseen(meant)
                if possible and meant.verb not in ANSWERS_TO_NO_QUESTION:
                    yield Decision(str(command), True, at)


class PlainGrammar(Peer):
    name = "Vosk, plain grammar"

    @cached_property
    def _recognisers(self) -> dict[str, Any]:
        def grammar(game: str) -> str:
            known = self.sentences(game, lambda word: self.model.vosk_model_find_word(word) >= 0)
            return json.dumps([*known, UNKNOWN])

        return {
            game: vosk.KaldiRecognizer(self.model, SAMPLE_RATE, grammar(game)) for game in GAMES
        }

    def transcripts(self, sound: Samples, game: str) -> Iterator[tuple[str, float]]:
        recogniser = self._recognisers[game]
        for end in range(BLOCK, len(sound), BLOCK):
            began = time.perf_counter()
            if recogniser.AcceptWaveform(sound[end - BLOCK : end].tobytes()):
                text = json.loads(recogniser.Result())["text"]
                yield text, end / SAMPLE_RATE + time.perf_counter() - began
        yield json.loads(recogniser.FinalResult())["text"], len(sound) / SAMPLE_RATE


class ListenThenDictate(Peer):
    name = "listen(), then open Vosk"

    @cached_property
    def _dictation(self) -> Any:
        return vosk.KaldiRecognizer(self.model, SAMPLE_RATE)

    def transcripts(self, sound: Samples, game: str) -> Iterator[tuple[str, float]]:
        wav = io.BytesIO(sr.AudioData(sound.tobytes(), SAMPLE_RATE, 2).get_wav_data())
        ears = sr.Recognizer()
        with sr.AudioFile(wav) as source:
            source.CHUNK = 1024  # as for a microphone
            ears.adjust_for_ambient_noise(source, 0.5)
            while source.audio_reader.tell() < len(sound):
                audio = ears.listen(source)
                began = time.perf_counter()
                self._dictation.AcceptWaveform(audio.get_raw_data())
                text = json.loads(self._dictation.FinalResult())["text"]
                yield text, source.audio_reader.tell() / SAMPLE_RATE + time.perf_counter() - began


class Sphinx(Peer):
    name = "PocketSphinx, grammar"

    @cached_property
    def _decoder(self) -> Any:
        from pocketsphinx import Decoder

        decoder = Decoder(lm=None, bestpath=False, loglevel="FATAL")
        for game in GAMES:
            # The sentences as a tree of words, from state 0 to state 1.
            states: dict[tuple[str, ...], int] = {(): 0}
            arcs: list[tuple[Any, ...]] = []
            for sentence in self.sentences(game, lambda word: bool(decoder.lookup_word(word))):
                words = tuple(sentence.split())
                for length in range(1, len(words) + 1):
                    if words[:length] not in states:
                        state = states[words[:length]] = len(states) + 1
                        arcs.append((states[words[: length - 1]], state, 1.0, words[length - 1]))
                arcs.append((states[words], 1, 1.0))
            decoder.add_fsg(game, decoder.create_fsg(game, 0, 1, arcs))
        return decoder

    def transcripts(self, sound: Samples, game: str) -> Iterator[tuple[str, float]]:
        from pocketsphinx import Segmenter

        stream = io.BytesIO(sound.tobytes())
        self._decoder.activate_search(game)
        for segment in Segmenter().segment(stream):
            began = time.perf_counter()
            self._decoder.start_utt()
            self._decoder.process_raw(segment.pcm, full_utt=True)
            self._decoder.end_utt()
            if guess := self._decoder.hyp():
                yield guess.hypstr, stream.tell() / 2 / SAMPLE_RATE + time.perf_counter() - began


LISTENERS = (Voicegame, PlainGrammar, ListenThenDictate, Sphinx)
