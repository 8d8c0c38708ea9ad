"""A sentence as a row of words, with what its punctuation and spelling tell."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import zip_longest

from voicegame.core.commands import Common
from voicegame.language.cues import Cuebook
from voicegame.language.expectation import Scope
from voicegame.language.files import WordKind
from voicegame.language.spelling import plain_words
from voicegame.understanding.open_question import OpenQuestion

PUNCTUATION = ",.;:!?…¡¿"


@dataclass(frozen=True)
class Word:
    text: str
    written: str = ""  # as it stood, for a name; empty for the later parts of "Anne-Marie"
    after_a_break: bool = False  # such as a comma
    ends_a_question: bool = False
    forms: frozenset[WordKind] = frozenset()  # of an answer, that it is a part of


def words_of(text: str, cues: Cuebook, question: OpenQuestion) -> list[Word]:
    """Less the fillers."""
    scope, lists_people = question.scope, Common.PARTY in question.expects
    everyone = Scope(scope.topics, (*scope.names, *question.scope.known))
    names = {word for words, _ in cues.name_words(everyone) for word in words}
    found: list[Word] = []
    after_a_break = False
    for chunk in re.findall(rf"[{PUNCTUATION}]|[^\s{PUNCTUATION}]+", text):
        parts = [part for word in plain_words(chunk) for part in _parts(word, cues, names)]
        if lists_people and len(parts) == 1:
            parts = _less_a_joining_ending(parts[0], cues, scope)
        written = chunk
        if len(parts) == 2 and parts[1] in cues.endings:
            written = chunk.removesuffix(parts[1])
        for index, part in enumerate(parts):
            found.append(Word(part, "" if index else written, after_a_break))
            after_a_break = False
        after_a_break = after_a_break or not parts
        if chunk == "?" and found:
            found[-1] = replace(found[-1], ends_a_question=True)
    return _without_fillers(found, cues, scope)


def _without_fillers(words: list[Word], cues: Cuebook, scope: Scope) -> list[Word]:
    """A filler stays where it begins a phrase, as in "uh huh"."""
    kinds, kept, after_a_break = cues.kinds_in(scope.topics), [], False
    for word, following in zip_longest(words, words[1:]):
        after_a_break = after_a_break or word.after_a_break
        begins_a_phrase = following and (word.text, following.text) in cues.pairs
        if begins_a_phrase or WordKind.FILLER not in kinds.get(word.text, ()):
            kept.append(replace(word, after_a_break=after_a_break))
            after_a_break = False
        elif word.ends_a_question and kept:
            kept[-1] = replace(kept[-1], ends_a_question=True)
    return kept


def _parts(word: str, cues: Cuebook, names: set[str]) -> Iterator[str]:
    """A known word as it is usually spelt. An unknown one may be a known one with an ending."""
    word = word if word in names else cues.speller.correct([word])
    if word not in cues.vocabulary and word not in names:
        if (number := re.fullmatch(r"(\d+)(\D+)", word)) and not number[2].isascii():
            yield number[1]
            yield from _parts(number[2], cues, names)
            return
        for ending in cues.endings:
            stem = word.removesuffix(ending)
            is_in_another_script = stem.isascii() and stem.isalpha() and not ending.isascii()
            if stem != word and (stem in cues.vocabulary or stem in names or is_in_another_script):
                yield from (stem, *plain_words(ending))
                return
    yield word


def _less_a_joining_ending(word: str, cues: Cuebook, scope: Scope) -> list[str]:
    """Korean sticks its "and" to a name, which no list need hold."""
    kinds = cues.kinds_in(scope.topics)
    for ending in reversed(cues.endings) if word not in cues.vocabulary else ():
        stem = word.removesuffix(ending)
        if stem != word and len(stem) > 1 and WordKind.AND in kinds.get(ending, ()):
            return [stem, ending]
    return [word]
