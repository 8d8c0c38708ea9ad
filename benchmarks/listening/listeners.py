"""voicegame's listener, whole and with each recogniser alone, and plain grammar Vosk."""

import json
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import vosk

from benchmarks.listening.clips import Clip, Room
from tests.support.chat import shared_locales
from tests.support.speech_models import ENGLISH, KOREAN, SECOND, models_folder, second_folder
from voicegame.audio.listen.capture.sources import BLOCK
from voicegame.audio.listen.listener import Listener
from voicegame.audio.listen.recognise.by_vosk import Vosk, load_model
from voicegame.audio.listen.recognise.grammar import UNKNOWN, sayable
from voicegame.audio.listen.recognise.whisper.whisper import Whisper
from voicegame.audio.listen.recordings import hear_blocks, listener_for
from voicegame.audio.process.wire import SAMPLE_RATE, Heard
from voicegame.core.inputs import Spoken
from voicegame.core.meaning import Meaning
from voicegame.core.voice import Example
from voicegame.understanding.exact import exact_meanings
from voicegame.understanding.open_question import OpenQuestion

VOSK_MODELS = {"en": ENGLISH, "ko": KOREAN}  # there is none to test German with


@cache
def vosk_for(language: str) -> Vosk | None:
    name = VOSK_MODELS.get(language)
    return Vosk(shared_locales()[language], models_folder() / name) if name else None


@cache
def whisper() -> Whisper:
    return Whisper(second_folder() / SECOND)


_taught: dict[str, tuple[Example, ...]] = {}


def examples_of(clip: Clip) -> tuple[Example, ...]:
    """What a lesson, given near the microphone, keeps of this clip's speaker."""
    if clip.lesson and clip.speaker not in _taught:
        lesson, found = replace(clip.question, is_a_lesson=True), []
        for words, speech in clip.lesson:
            sound = replace(clip, speech=speech, room=Room()).sound().reshape(-1, BLOCK)
            listener = listener_for(lesson, shared_locales()[clip.language], None, whisper())
            takes = (r.speech.frames for r in hear_blocks(sound, listener) if isinstance(r, Heard))
            found += [Example(words, "", max(takes, key=len, default=b""))]
        _taught[clip.speaker] = tuple(example for example in found if example.frames)
    return _taught[clip.speaker] if clip.lesson else ()


class Whole:
    name = "The listener"

    def listener(self, clip: Clip) -> Listener:
        question = replace(clip.question, examples=examples_of(clip))
        locale = shared_locales()[clip.language]
        return listener_for(question, locale, vosk_for(clip.language), whisper())

    def takes(self, clip: Clip) -> bool:
        return True

    def hear(self, clip: Clip) -> Iterator[Heard]:
        """As in live play, time spent computing holds up the sound that follows."""
        listener, sound, clock = self.listener(clip), clip.sound(), 0.0
        listener.prepare()
        for start in range(0, len(sound), BLOCK):
            began = time.thread_time()
            reports = listener.feed(sound[start : start + BLOCK])
            clock = max(clock, (start + BLOCK) / SAMPLE_RATE) + time.thread_time() - began
            yield from (Heard(r.speech, clock) for r in reports if isinstance(r, Heard))


class VoskAlone(Whole):
    name = "Vosk alone"

    def listener(self, clip: Clip) -> Listener:
        locale = shared_locales()[clip.language]
        return listener_for(clip.question, locale, vosk_for(clip.language), None)

    def takes(self, clip: Clip) -> bool:
        return clip.language in VOSK_MODELS and not clip.lesson


class WhisperAlone(Whole):
    name = "Whisper alone"

    def listener(self, clip: Clip) -> Listener:
        return listener_for(clip.question, shared_locales()[clip.language], None, whisper())

    def takes(self, clip: Clip) -> bool:
        return clip.language in VOSK_MODELS and not clip.lesson  # or else the listener is just this


class PlainGrammar:
    """Acts whenever its whole transcript is one of the exact phrases."""

    name = "Plain grammar Vosk"

    def __init__(self) -> None:
        self._model = load_model(models_folder() / ENGLISH)
        self._recogniser_for = cache(self._new_recogniser)

    def takes(self, clip: Clip) -> bool:
        return clip.language == "en" and not clip.lesson

    def hear(self, clip: Clip) -> Iterator[Heard]:
        recogniser, sound = self._recogniser_for(replace(clip.question, number=0)), clip.sound()
        for end in range(BLOCK, len(sound) + 1, BLOCK):
            has_ended = recogniser.AcceptWaveform(sound[end - BLOCK : end].tobytes())
            if has_ended or end == len(sound):
                text = json.loads(recogniser.Result() if has_ended else recogniser.FinalResult())[
                    "text"
                ]
                if commands := exact_meanings(text, shared_locales().english, clip.question):
                    yield _heard(clip, text, Meaning((commands[0],)), at=end / SAMPLE_RATE)

    def _new_recogniser(self, question: OpenQuestion) -> vosk.KaldiRecognizer:
        by_command = shared_locales().english.phrases.sentences(question.scope)
        sentences = (sentence for sentences in by_command.values() for sentence in sentences)
        known = sayable(sentences, lambda word: self._model.vosk_model_find_word(word) >= 0)
        return vosk.KaldiRecognizer(self._model, SAMPLE_RATE, json.dumps([*known, UNKNOWN]))


def _heard(clip: Clip, text: str, meaning: Meaning, *, at: float) -> Heard:
    number = clip.question.number
    speech = Spoken(
        text=text,
        language="en",
        meaning=meaning,
        question_number=number,
        began_at=at - 1,
        ended_at=at - 0.5,
    )
    return Heard(speech, at)


LISTENERS = {
    "whole": Whole,
    "vosk": VoskAlone,
    "grammar": PlainGrammar,
    "whisper": WhisperAlone,
}
