"""Whisper's decoder over one sound: its free transcript, and how likely each answer is.

Both walk the same tree of tokens, and no step is computed twice.
"""

import re
from heapq import heappop, heappush
from typing import Any

import numpy as np
from numpy.typing import NDArray

from voicegame.audio.listen.recognise.answers import Answers, letters_of
from voicegame.audio.listen.recognise.whisper.tokens import Tokens

Ids = tuple[int, ...]
Logs = NDArray[np.float32]
HEADS, HEAD_SIZE = 8, 64
TOKENS_A_SECOND = 7  # more than anybody says
USUAL_TOKENS_A_SECOND = 4
SECONDS_AROUND_SPEECH = 1.2
MOST_REPEATS = 4  # of one token
SENTENCE_ENDS = (".", "!", "?")
# All of it again, or its beginning until the tokens ran out. A short one may spell a name.
WRITTEN_TWICE = re.compile(r"^((.{12,}).*)(?<=[.!?]) (\1|\2(?<![.!?]))$")
# The search for answers.
TOKENS_TRIED = 300
MOST_STEPS = 5
NO_RIVAL_BELOW = 5.0  # in log probability, behind the best answer
UNTRIED_ENDING = -1.0  # the log probability that an answer ends, where no step was left for that


class Decoding:
    def __init__(self, decoder: Any, tokens: Tokens, heard: Any, opening: list[int]) -> None:
        self._decoder, self._tokens, self._heard, self._opening = decoder, tokens, heard, opening
        self._end = tokens.special["endoftext"]
        self._nothing = 0.0
        self._steps: dict[Ids, tuple[Logs, dict[str, Any]]] = {}

    @property
    def no_speech(self) -> float:
        """The probability that it would write nothing, or a note such as "(barking)"."""
        note = float(np.exp(self._next(())[self._tokens.notes]).sum())
        return self._nothing + (1 - self._nothing) * note

    def transcript(self, seconds: float) -> tuple[str, float]:
        """With its log probability."""
        ids: Ids = ()
        if self._next(()).argmax() in self._tokens.notes:  # made to write, it would invent words
            return "", float(self._next(()).max())
        chosen = None
        while len(ids) < 2 + TOKENS_A_SECOND * seconds:
            logs = self._next(ids).copy()
            logs[self._tokens.notes] = -np.inf
            chosen = int(logs.argmax())
            if chosen == self._end or self._starts_again(ids, chosen, seconds):
                break
            ids += (chosen,)
        text = WRITTEN_TWICE.sub(r"\1", self._tokens.decode(ids).strip())
        text = _written_once(text, was_cut_off=chosen != self._end)
        length = len(letters_of(text.encode()))
        words = next(ids[:n] for n in range(len(ids) + 1) if len(self._letters(ids[:n])) >= length)
        total = sum(float(self._next(words[:n])[token]) for n, token in enumerate(words))
        return text, total + self._ending(words)

    def scores(self, answers: Answers) -> dict[str, float]:
        """The log probability of each likely answer, over all its spellings and tokens."""
        found: dict[str, float] = {}
        waiting: list[tuple[float, Ids]] = [(0.0, ())]  # the likeliest first
        most_steps = len(self._steps) + MOST_STEPS
        while waiting:
            cost, ids = heappop(waiting)
            is_a_rival = -cost > max(found.values(), default=-np.inf) - NO_RIVAL_BELOW
            goes_on = ids in self._steps or (is_a_rival and len(self._steps) < most_steps)
            letters = self._letters(ids)
            if answer := answers.by_letters.get(letters):
                score = -cost + (self._ending(ids) if goes_on else UNTRIED_ENDING)
                found[answer] = float(np.logaddexp(found.get(answer, -np.inf), score))
            logs = self._next(ids) if goes_on else np.zeros(0, np.float32)
            for token in np.argpartition(logs, -TOKENS_TRIED)[-TOKENS_TRIED:] if goes_on else ():
                more = letters_of(self._tokens.bytes_of(token))
                if more and letters + more in answers.first_letters:
                    heappush(waiting, (cost - float(logs[token]), (*ids, int(token))))
        return dict(sorted(found.items(), key=lambda pair: -pair[1]))

    def _letters(self, ids: Ids) -> bytes:
        return letters_of(b"".join(map(self._tokens.bytes_of, ids)))

    def _ending(self, ids: Ids) -> float:
        if ids not in self._steps or not ids:
            return UNTRIED_ENDING
        marks = [self._end, *(self._tokens.encode(mark)[0] for mark in SENTENCE_ENDS)]
        return float(np.logaddexp.reduce(self._next(ids)[marks]))

    def _starts_again(self, ids: Ids, following: int, seconds: float) -> bool:
        """In a short window, it tends to say the same sentence over and over.

        People begin two sentences alike too, as in "It's not six. It's three", but take longer.
        """
        fills_the_time = len(ids) >= USUAL_TOKENS_A_SECOND * (seconds - SECONDS_AROUND_SPEECH)
        has_ended = fills_the_time and self._tokens.decode(ids[-1:]).endswith(SENTENCE_ENDS)
        return (has_ended and following == ids[0]) or ids.count(following) >= MOST_REPEATS

    def _next(self, ids: Ids) -> Logs:
        """The log probability of each token after these."""
        if ids not in self._steps:
            names = [
                o.name.replace("present", "past_key_values") for o in self._decoder.get_outputs()
            ]
            empty = np.zeros((1, HEADS, 0, HEAD_SIZE), np.float32)
            cache = dict(self._steps[ids[:-1]][1]) if ids else dict.fromkeys(names[1:], empty)
            inputs = {
                "input_ids": np.array([ids[-1:] or self._opening], np.int64),
                "encoder_hidden_states": self._heard,
                "use_cache_branch": np.array([bool(ids)]),
            }
            logits, *presents = self._decoder.run(None, inputs | cache)
            for name, present in zip(names[1:], presents, strict=True):
                if not ids or ".decoder." in name:  # what it knows of the sound comes only once
                    cache[name] = present
            # It may not end before it has begun: for a short word, it is too ready to.
            scores = logits[0, -1, : self._end + 1 if ids else self._end]
            shifted = scores - scores.max()
            self._steps[ids] = shifted - np.log(np.exp(shifted).sum()), cache
            if not ids:
                words = np.logaddexp.reduce(scores[scores > scores.max() - 10])
                self._nothing = float(1 / (1 + np.exp(words - logits[0, -1, self._end])))
        return self._steps[ids][0]


def _written_once(text: str, *, was_cut_off: bool) -> str:
    """Both "Mia Mia" and, where the writing was cut off, "Mia Mia Mi" were one "Mia"."""
    words = list(re.finditer(r"\w+", text))
    plain = [word[0].lower() for word in words]
    for length in range(1, len(words) // 2 + 1):
        rest = " ".join(plain[length:]) + ("" if was_cut_off else " ")
        if " ".join(plain).startswith(rest):
            return text[: words[length - 1].end()]
    return text
