"""Whisper scores the open question's answers, beside what it would write by itself."""

from math import ceil
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.listen.recognise.answers import answers_for, with_numbers_spelt
from voicegame.audio.listen.recognise.opinion import Opinion
from voicegame.audio.listen.recognise.whisper.decoding import Decoding
from voicegame.audio.listen.recognise.whisper.graphs import (
    POSITION_TABLE,
    load_decoder,
    load_encoder,
)
from voicegame.audio.listen.recognise.whisper.prompt import prompt_for
from voicegame.audio.listen.recognise.whisper.spectrum import log_mel
from voicegame.audio.listen.recognise.whisper.tokens import Tokens
from voicegame.audio.listen.segment.utterance import Utterance
from voicegame.audio.process.wire import SAMPLE_RATE
from voicegame.core.messages import Problem
from voicegame.language.locales import Locale
from voicegame.profile.likeness import packed
from voicegame.understanding.open_question import OpenQuestion

Sound = NDArray[np.float32]
SHORTEST_WINDOW = 5  # seconds; it was trained on 30, and hears less well the shorter this is
MOST_SILENCE = 2.5  # seconds after the sound; with too little, it does not know when to stop
POSITIONS_A_SECOND = 50
SOFT_EDGE = 2  # positions beside the speech, that are kept with its frames
LONGEST_PROMPT = 48  # tokens
ANSWERS_KEPT = 8


class Whisper:
    def __init__(self, folder: Path) -> None:
        try:
            self._encoder, self._positions = load_encoder(
                folder / "onnx/encoder_model_quantized.onnx"
            )
            self._decoder = load_decoder(folder / "onnx/decoder_model_merged_quantized.onnx")
            self._tokens = Tokens(folder / "tokenizer.json")
        except Exception as error:  # protobuf and ONNX Runtime share no base class
            raise Problem("model-damaged", path=str(folder)) from error
        self._encoded: tuple[Utterance, int, Sound] | None = None  # and its frames of speech then

    def knows(self, language: str) -> bool:
        return language.partition("-")[0] in self._tokens.special

    def is_better_alone(self, locale: Locale) -> bool:
        return locale.manifest.model_is_weak and self.knows(locale.tag)

    def opinion(self, utterance: Utterance, question: OpenQuestion, locale: Locale) -> Opinion:
        prompt = prompt_for(question, locale, utterance.qualities().seconds)
        decoding = self._decoding(self._heard(utterance), question.language, prompt)
        transcript, baseline = decoding.transcript(len(utterance.sound()) / SAMPLE_RATE)
        scores = list(decoding.scores(answers_for(locale, question.scope)).items())[:ANSWERS_KEPT]
        baseline = max(baseline, *(score for _, score in scores)) if scores else baseline
        transcript = with_numbers_spelt(transcript, locale)
        return Opinion("whisper", dict(scores), baseline, transcript, decoding.no_speech)

    def frames_of(self, utterance: Utterance) -> bytes:
        """What the encoder made of the speech, to compare with a player's examples."""
        start, end = (round(at * POSITIONS_A_SECOND) for at in utterance.speech_span)
        return packed(self._heard(utterance)[0, max(start - SOFT_EDGE, 0) : end + SOFT_EDGE])

    def transcribe(self, sound: Sound, language: str, prompt: str = "") -> str:
        """`prompt` stands for what was said just before, and makes its words likelier."""
        decoding = self._decoding(self._encode(sound), language, prompt)
        return decoding.transcript(len(sound) / SAMPLE_RATE)[0]

    def _heard(self, utterance: Utterance) -> Sound:
        if self._encoded is None or self._encoded[:2] != (utterance, utterance.speech_frames):
            self._encoded = utterance, utterance.speech_frames, self._encode(utterance.sound())
        return self._encoded[2]

    def _encode(self, sound: Sound) -> Sound:
        seconds = len(sound) / SAMPLE_RATE
        window = max(SHORTEST_WINDOW, ceil(seconds + min(seconds, MOST_SILENCE)))
        positions = self._positions[: window * POSITIONS_A_SECOND]
        inputs = {"input_features": log_mel(sound, window)[None], POSITION_TABLE: positions}
        heard: Sound = self._encoder.run(None, inputs)[0]
        return heard

    def _decoding(self, heard: Sound, language: str, prompt: str) -> Decoding:
        special = self._tokens.special
        task = ("startoftranscript", language.partition("-")[0], "transcribe", "notimestamps")
        opening = [special["startofprev"], *self._tokens.encode(f" {prompt}")[:LONGEST_PROMPT]]
        return Decoding(self._decoder, self._tokens, heard, opening + [special[n] for n in task])
