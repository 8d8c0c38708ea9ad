"""The recogniser's grammar, made from a locale's phrases and a model's vocabulary.

Vosk turns the sentences into a bigram model. So a command needs only enough sentences to cover
its word pairs, and repeating them is the way to make it more likely.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import cycle, islice, pairwise
from math import log

from voicegame.language.expectation import Scope
from voicegame.language.locales import Locale
from voicegame.understanding.open_question import OpenQuestion

UNKNOWN = "[unk]"
# Vosk lets any word follow any other at little cost, by backing off to single words. A symbol
# that no sound can match, repeated, takes most of that probability and so makes it costly.
BALLAST, BALLAST_A_WORD = "<s>", 20
# Sentences for each command.
LIKELY_WEIGHT, OTHER_WEIGHT = 240, 24
# Further sentences for each one-word answer, which has no neighbours to help it.
SHORT_ANSWER_WEIGHT = 60
LEAD_IN_WEIGHT = 2
CUE_WEIGHT = 2  # for the natural wordings of an answer; all others count once
COVERS_KEPT = 1024


@dataclass(frozen=True)
class Grammar:
    json: str
    ballast_cost: float  # what every score loses to the ballast


def sayable(sentences: Iterable[str], knows: Callable[[str], bool]) -> list[str]:
    """Vosk would drop an unknown word silently, and with it change the phrase."""
    return [s for s in dict.fromkeys(sentences) if s and all(map(knows, s.split()))]


def build_grammar(locale: Locale, question: OpenQuestion, knows: Callable[[str], bool]) -> Grammar:
    phrases = locale.phrases
    weighted: list[str] = []
    everything: list[str] = []
    openers: set[str] = set()
    short_answers: set[str] = set()
    for name, sentences in phrases.sentences(question.scope).items():
        usable = sayable(sentences, knows)
        everything += usable
        cover = _covering(usable)
        likely = any(verb.value == name for verb in question.expects)
        weighted += islice(cycle(cover), max(LIKELY_WEIGHT if likely else OTHER_WEIGHT, len(cover)))
        weighted += sayable((f"{s} {w}" for s in cover for w in phrases.polite[:1]), knows)
        if likely:
            weighted += [
                sentence for sentence in cover if " " not in sentence
            ] * SHORT_ANSWER_WEIGHT
            short_answers.update(_one_for_each_end(cover))
            openers.update(sentence.partition(" ")[0] for sentence in cover)
    starts = sorted({sentence.partition(" ")[0] for sentence in everything})
    # "Don't lift hive three" needs a path of its own, or it is heard as the command within it.
    lead_ins = (
        f"{word} {start}"
        for word in (*phrases.lead_ins, *phrases.polite_openings)
        for start in sorted(openers)
    )
    weighted += [_left_open(s) for s in sayable(lead_ins, knows)] * LEAD_IN_WEIGHT
    weighted += _natural_sentences(locale, question, sorted(short_answers), knows)
    weighted += sayable([UNKNOWN], knows)
    if question.wake_word:
        woken = [_left_open(f"{phrases.wake_word} {start}") for start in starts]
        weighted += [phrases.wake_word] * LIKELY_WEIGHT + woken * OTHER_WEIGHT
    ballast = BALLAST_A_WORD * knows(BALLAST)
    weighted.append(" ".join([BALLAST] * ballast * sum(s.count(" ") + 2 for s in weighted)))
    return Grammar(
        # An empty grammar would kill the process.
        json.dumps([s for s in weighted if s] or [UNKNOWN], ensure_ascii=False),
        log(1 + ballast),
    )


def _natural_sentences(
    locale: Locale, question: OpenQuestion, answers: list[str], knows: Callable[[str], bool]
) -> list[str]:
    """The commands' cues, and the words that people put round an answer."""
    expected, scope, found = {verb.value for verb in question.expects}, question.scope, []
    for name, templates in _further_templates(locale, scope):
        cover = _cover_of(templates, scope.names, locale, knows)
        found += cover * (CUE_WEIGHT if name in expected else 1)
    pairs: set[tuple[str, str]] = set()
    for template in (frame for file in locale.cues.in_scope(scope) for frame in file.frames):
        for frame in locale.cues.sentences(template, scope.names):
            filled = (frame.replace("_", answer) for answer in answers)
            found += _covering(sayable(filled, knows), pairs)
    return found


@lru_cache(COVERS_KEPT)
def _cover_of(
    templates: tuple[str, ...], names: tuple[str, ...], locale: Locale, knows: Callable[[str], bool]
) -> list[str]:
    """Kept, since this is the slow part of a grammar, and most questions share most commands."""
    samples = (s for template in templates for s in locale.cues.sentences(template, names))
    return _covering(sayable(samples, knows))


def _further_templates(locale: Locale, scope: Scope) -> Iterator[tuple[str, tuple[str, ...]]]:
    for file in locale.cues.in_scope(scope):
        for name, cues in file.commands.items():
            yield name, (*cues.cues, *cues.weak_cues)
    for _, name, phrases in locale.phrases.templates.commands(*scope.topics):
        yield name, phrases.also


def _one_for_each_end(sentences: Sequence[str]) -> list[str]:
    """Between them, these begin and end in every way that the sentences do."""
    shortest_last = sorted(sentences, key=len, reverse=True)
    by_first = {sentence.partition(" ")[0]: sentence for sentence in shortest_last}
    by_last = {sentence.rpartition(" ")[2]: sentence for sentence in shortest_last}
    return [*by_first.values(), *by_last.values()]


def _left_open(words: str) -> str:
    """Teaches a word pair without teaching that a sentence can end on it."""
    return f"{words} {BALLAST}"


def _covering(sentences: Sequence[str], seen: set[tuple[str, str]] | None = None) -> list[str]:
    """Those that bring a new word pair. `seen` holds the pairs so far, and is added to."""
    seen = set() if seen is None else seen
    chosen = []
    for sentence in sorted(sentences, key=lambda s: s.count(" ")):
        pairs = set(pairwise(("", *sentence.split(), "")))
        if not pairs <= seen:
            seen |= pairs
            chosen.append(sentence)
    return chosen
