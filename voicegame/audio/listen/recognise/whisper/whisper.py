"""Writes down a few seconds of speech."""

import re
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.listen.recognise.whisper.graphs import (
    POSITION_TABLE,
    load_decoder,
    load_encoder,
)
from voicegame.audio.listen.recognise.whisper.spectrum import log_mel
from voicegame.audio.listen.recognise.whisper.tokens import Tokens
from voicegame.audio.listen.recognise.whisper.transcript import Transcript
from voicegame.audio.process.wire import SAMPLE_RATE
from voicegame.core.messages import Problem

SHORTEST_WINDOW = 3  # seconds
MOST_SILENCE = 2.5  # seconds after the sound; with too little, it does not know when to stop
POSITIONS_A_SECOND = 50
HEADS, HEAD_SIZE = 8, 64
LONGEST_PROMPT = 48  # tokens
TOKENS_A_SECOND = 7  # more than anybody says
USUAL_TOKENS_A_SECOND = 4
SECONDS_AROUND_SPEECH = 1.2
BEGINNINGS_KEPT = 30
MOST_REPEATS = 4  # of one token
# With these it writes notes on what is no speech: [BLANK_AUDIO], (barking), *sighs*.
NOTE_MARKS = "[](){}<>*#♩♪♫♬"
SENTENCE_ENDS = (".", "!", "?")
# All of it again, or its beginning until the tokens ran out. A short one may spell a name.
WRITTEN_TWICE = re.compile(r"^((.{12,}).*)(?<=[.!?]) (\1|\2(?<![.!?]))$")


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
        self._note_tokens = self._tokens.holding(NOTE_MARKS)
        self._outputs = [output.name for output in self._decoder.get_outputs()]

    def knows(self, language: str) -> bool:
        return language.partition("-")[0] in self._tokens.special

    def transcribe(self, sound: NDArray[np.float32], language: str, prompt: str) -> Transcript:
        """`prompt` stands for what was said just before, and makes its words likelier."""
        seconds = len(sound) / SAMPLE_RATE
        window = max(SHORTEST_WINDOW, ceil(seconds + min(seconds, MOST_SILENCE)))
        features = log_mel(sound, window)[None]
        positions = self._positions[: window * POSITIONS_A_SECOND]
        (heard,) = self._encoder.run(None, {"input_features": features, POSITION_TABLE: positions})
        special, end = self._tokens.special, self._tokens.special["endoftext"]
        task = ("startoftranscript", language.partition("-")[0], "transcribe", "notimestamps")
        given = [special["startofprev"], *self._tokens.encode(f" {prompt}")[:LONGEST_PROMPT]]
        given += [special[name] for name in task]
        cache: dict[str, Any] = {}
        ids: list[int] = []
        chances: list[float] = []
        beginnings: dict[str, float] = {}
        while len(ids) < 2 + TOKENS_A_SECOND * seconds:
            # It may not end before it has begun: for a short word, it is too ready to.
            logs = _log_softmax(self._step(given, heard, cache)[: end + 1 if ids else end])
            if not ids:
                likeliest = np.argpartition(logs, -BEGINNINGS_KEPT)[-BEGINNINGS_KEPT:]
                beginnings = {self._tokens.decode([n]): float(np.exp(logs[n])) for n in likeliest}
                if logs.argmax() in self._note_tokens:  # made to write words, it would invent some
                    return Transcript("", float(logs.max()), beginnings)
            logs[self._note_tokens] = -np.inf
            chosen = int(logs.argmax())
            if chosen == end or self._starts_again(ids, chosen, seconds):
                break
            ids.append(chosen)
            chances.append(float(logs[chosen]))
            given = [chosen]
        text = WRITTEN_TWICE.sub(r"\1", self._tokens.decode(ids).strip())
        if chosen != end:
            text = _written_once(text)
        return Transcript(text, float(np.mean(chances)), beginnings)

    def _starts_again(self, ids: list[int], following: int, seconds: float) -> bool:
        """In a short window, it tends to say the same sentence over and over.

        People begin two sentences alike too, as in "It's not six. It's three", but take longer.
        """
        fills_the_time = len(ids) >= USUAL_TOKENS_A_SECOND * (seconds - SECONDS_AROUND_SPEECH)
        has_ended = fills_the_time and self._tokens.decode(ids[-1:]).endswith(SENTENCE_ENDS)
        return (has_ended and following == ids[0]) or ids.count(following) >= MOST_REPEATS

    def _step(self, given: list[int], heard: Any, cache: dict[str, Any]) -> NDArray[np.float32]:
        is_first = not cache
        if is_first:
            empty = np.zeros((1, HEADS, 0, HEAD_SIZE), np.float32)
            cache |= {
                name.replace("present", "past_key_values"): empty for name in self._outputs[1:]
            }
        inputs = {
            "input_ids": np.array([given], np.int64),
            "encoder_hidden_states": heard,
            "use_cache_branch": np.array([not is_first]),
        }
        logits, *presents = self._decoder.run(None, inputs | cache)
        for name, present in zip(self._outputs[1:], presents, strict=True):
            if is_first or ".decoder." in name:  # what it knows of the sound comes only once
                cache[name.replace("present", "past_key_values")] = present
        scores: NDArray[np.float32] = logits[0, -1]
        return scores


def _written_once(text: str) -> str:
    """For writing that had to be cut off: "Mia Mia Mia Mi" was one "Mia"."""
    words = list(re.finditer(r"\w+", text))
    plain = [word[0].lower() for word in words]
    for length in range(1, len(words) // 2 + 1):
        if " ".join(plain).startswith(" ".join(plain[length:])):
            return text[: words[length - 1].end()]
    return text


def _log_softmax(scores: NDArray[np.float32]) -> NDArray[np.float32]:
    shifted = scores - scores.max()
    logs: NDArray[np.float32] = shifted - np.log(np.exp(shifted).sum())
    return logs
