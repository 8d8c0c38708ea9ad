"""voicegame's listener, with and without its second opinion, and two simpler ones."""

import json
import time
from collections.abc import Iterator
from dataclasses import replace
from functools import cache

import numpy as np
import vosk

from benchmarks.listening.clips import Clip
from benchmarks.listening.voices import speech_in
from tests.support.chat import shared_locales
from tests.support.speech_models import ENGLISH, SECOND, models_folder, second_folder
from voicegame.audio.listen.capture.sources import BLOCK
from voicegame.audio.listen.listener import Listener
from voicegame.audio.listen.recognise.by_vosk import Recogniser, load_model
from voicegame.audio.listen.recognise.grammar import UNKNOWN, sayable
from voicegame.audio.listen.recognise.whisper.prompt import prompt_for, with_numbers_spelt
from voicegame.audio.listen.recognise.whisper.whisper import Whisper
from voicegame.audio.process.wire import SAMPLE_RATE, Heard
from voicegame.core.inputs import Spoken
from voicegame.core.meaning import Meaning
from voicegame.understanding.exact import exact_meanings
from voicegame.understanding.open_question import OpenQuestion
from voicegame.understanding.understand import CLEAR_FROM, understand


class VoskAlone:
    name = "Vosk alone"
    second: Whisper | None = None

    def __init__(self) -> None:
        self._recogniser = Recogniser(shared_locales().english, models_folder() / ENGLISH)

    def hear(self, clip: Clip) -> Iterator[Heard]:
        """As in live play, time spent computing holds up the sound that follows."""
        listener, sound, clock = Listener(), clip.sound(), 0.0
        listener.recognisers["en"], listener.second = self._recogniser, self.second
        listener.question = clip.question
        listener.prepare()
        for start in range(0, len(sound), BLOCK):
            began = time.thread_time()
            reports = listener.feed(sound[start : start + BLOCK])
            clock = max(clock, (start + BLOCK) / SAMPLE_RATE) + time.thread_time() - began
            yield from (Heard(r.speech, clock) for r in reports if isinstance(r, Heard))


class WithSecond(VoskAlone):
    name = "With the second opinion"

    def __init__(self) -> None:
        super().__init__()
        self.second = Whisper(second_folder() / SECOND)


class PlainGrammar:
    """Acts whenever its whole transcript is one of the exact phrases."""

    name = "Plain grammar Vosk"

    def __init__(self) -> None:
        self._model = load_model(models_folder() / ENGLISH)
        self._recogniser_for = cache(self._new_recogniser)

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


class WhisperAlone:
    """Is told where the speech is, and acts whenever its transcript would be acted on if typed."""

    name = "Whisper alone"

    def __init__(self) -> None:
        self._whisper = Whisper(second_folder() / SECOND)

    def hear(self, clip: Clip) -> Iterator[Heard]:
        english, margin = shared_locales().english, SAMPLE_RATE // 4
        start = int(clip.room.lead * SAMPLE_RATE) + speech_in(clip.speech).start
        sound = clip.sound()[start - margin : int(clip.speech_ends * SAMPLE_RATE) + margin]
        scaled = (sound / max(np.abs(sound.astype(np.float32)).max(), 1) / 2).astype(np.float32)
        prompt = prompt_for(clip.question, english, clip.speech_ends - start / SAMPLE_RATE)
        began = time.thread_time()
        text = self._whisper.transcribe(scaled, "en", prompt).text
        at = clip.speech_ends + margin / SAMPLE_RATE + time.thread_time() - began
        reading = understand(with_numbers_spelt(text, english), english, clip.question, spoken=True)
        if reading.meaning and reading.meaning.certainty >= CLEAR_FROM:
            yield _heard(clip, text, reading.meaning, at=at)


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
    "second": WithSecond,
    "vosk": VoskAlone,
    "grammar": PlainGrammar,
    "whisper": WhisperAlone,
}
