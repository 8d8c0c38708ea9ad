"""The recogniser's grammar, made from a locale's phrases and a model's vocabulary.

Vosk turns the sentences into a bigram model. So a command needs only enough sentences to cover
its word pairs, and repeating them is the way to make it more likely.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import cycle, islice, pairwise

from voicegame.language.expectation import Expectation
from voicegame.language.phrases import Phrasebook

UNKNOWN = "[unk]"
LIKELY_WEIGHT = 240  # sentences for a command that answers the question
OTHER_WEIGHT = 24
DECOY_WEIGHT = 1


@dataclass(frozen=True)
class Grammar:
    json: str
    words: frozenset[str]  # those of commands
    beginnings: frozenset[str]  # texts that a longer phrase starts with


def sayable(sentences: Iterable[str], knows: Callable[[str], bool]) -> list[str]:
    """Vosk would drop an unknown word silently, and with it change the phrase."""
    return [s for s in dict.fromkeys(sentences) if s and all(map(knows, s.split()))]


def build_grammar(
    phrases: Phrasebook, expectation: Expectation, knows: Callable[[str], bool]
) -> Grammar:
    weighted: list[str] = []
    everything: list[str] = []
    for name, sentences in phrases.sentences(expectation.scope).items():
        usable = sayable(sentences, knows)
        everything += usable
        cover = _covering(usable)
        weight = LIKELY_WEIGHT if name in expectation.likely else OTHER_WEIGHT
        weighted += islice(cycle(cover), max(weight, len(cover)))
        weighted += sayable((f"{s} {w}" for s in cover[:8] for w in phrases.polite[:1]), knows)
    words = frozenset(word for sentence in everything for word in sentence.split())
    extras = sayable((*phrases.polite, *phrases.decoys, UNKNOWN), knows)
    weighted += [extra for extra in extras if extra not in words] * DECOY_WEIGHT
    beginnings = {s[:at] for s in everything for at, letter in enumerate(s) if letter == " "}
    # An empty grammar would kill the process.
    text = json.dumps(weighted or [UNKNOWN], ensure_ascii=False)
    return Grammar(text, words, frozenset(beginnings))


def _covering(sentences: Sequence[str]) -> list[str]:
    seen: set[tuple[str, str]] = set()
    chosen = []
    for sentence in sorted(sentences, key=lambda s: s.count(" ")):
        pairs = set(pairwise(("", *sentence.split(), "")))
        if not pairs <= seen:
            seen |= pairs
            chosen.append(sentence)
    return chosen
