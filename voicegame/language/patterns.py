"""Finds a hassil template inside a sentence, which hassil itself can only match whole."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Generic, NamedTuple, TypeVar

import hassil
from hassil import SlotList, TextSlotList

from voicegame.language.spelling import plain_words
from voicegame.language.templates import DIGITS_LIST, NAME_LIST

T = TypeVar("T")
MOST_SKIPPED = 3  # words in a row
MOST_STATES = 64  # ways of having matched so far; a template with more is cut short
LONGEST_NUMBER = 5  # digits


class State(NamedTuple):
    end: int
    values: tuple[str, ...] = ()
    matched: int = 0  # words, less any that were skipped
    skipped: tuple[int, ...] = ()  # their places

    def taking(self, at: int, count: int = 1, *values: str) -> "State":
        skipped = (*self.skipped, *range(self.end, at))
        return State(at + count, self.values + values, self.matched + count, skipped)


@dataclass(frozen=True)
class Search:
    """One try at one place. A template may step over the words that are `skippable`."""

    words: Sequence[str]
    skippable: Sequence[bool]
    names: Sequence[tuple[tuple[str, ...], str]]  # a seated player's words, and the seat's number

    def places(self, state: State) -> Iterator[int]:
        """Where the next word of a template may be."""
        last = state.end + MOST_SKIPPED if state.matched else state.end
        for at in range(state.end, min(last + 1, len(self.words))):
            yield at
            if not self.skippable[at]:
                return


class Pattern:
    """`first` holds the words that it can start with, or the name of a list that is open."""

    first: frozenset[str] = frozenset()
    may_be_empty = False

    def advance(self, search: Search, state: State) -> list[State]:
        raise NotImplementedError


class _Word(Pattern):
    def __init__(self, word: str) -> None:
        self._word, self.first = word, frozenset([word])

    def advance(self, search: Search, state: State) -> list[State]:
        for at in search.places(state):
            if search.words[at] == self._word:
                return [state.taking(at)]
        return []


class _Digits(Pattern):
    first = frozenset([f"{{{DIGITS_LIST}}}"])

    def advance(self, search: Search, state: State) -> list[State]:
        for at in search.places(state):
            if (word := search.words[at]).isdecimal() and len(word) <= LONGEST_NUMBER:
                return [state.taking(at, 1, str(int(word)))]
        return []


class _Name(Pattern):
    first = frozenset([f"{{{NAME_LIST}}}"])

    def advance(self, search: Search, state: State) -> list[State]:
        return [
            state.taking(at, len(words), seat)
            for at in search.places(state)
            for words, seat in search.names
            if tuple(search.words[at : at + len(words)]) == words
        ]


class _Row(Pattern):
    """One part after another. As a list's entry, it also gives that entry's value."""

    def __init__(self, parts: Sequence[Pattern], value: str | None = None) -> None:
        self._parts, self._value = parts, value
        self.may_be_empty = all(part.may_be_empty for part in parts)
        for part in parts:
            self.first |= part.first
            if not part.may_be_empty:
                break

    def advance(self, search: Search, state: State) -> list[State]:
        states = [state]
        for part in self._parts:
            following = (after for before in states for after in part.advance(search, before))
            if not (states := list(dict.fromkeys(following))[:MOST_STATES]):
                return []
        if self._value is None:
            return states
        return [state._replace(values=(*state.values, self._value)) for state in states]


class _Choice(Pattern):
    def __init__(self, options: Sequence[Pattern]) -> None:
        self.first = frozenset().union(*(option.first for option in options))
        self.may_be_empty = any(option.may_be_empty for option in options)
        self._index = Index[Pattern]()
        self._always = [option for option in options if option.may_be_empty]
        for option in options:
            if not option.may_be_empty:
                self._index.add(option, option)

    def advance(self, search: Search, state: State) -> list[State]:
        likely = (o for at in search.places(state) for o in self._index.starting(search, at))
        options = dict.fromkeys([*likely, *self._always])
        return [after for option in options for after in option.advance(search, state)]


class Index(Generic[T]):
    """Things by the first words of their patterns, so that few need to be tried."""

    def __init__(self) -> None:
        self._by_word: dict[str, list[T]] = {}

    def add(self, pattern: Pattern, thing: T) -> None:
        for word in pattern.first:
            self._by_word.setdefault(word, []).append(thing)

    def starting(self, search: Search, at: int) -> list[T]:
        word = search.words[at]
        found = self._by_word.get(word, [])
        if word.isdecimal():
            found = found + self._by_word.get(f"{{{DIGITS_LIST}}}", [])
        if any(words[0] == word for words, _ in search.names):
            found = found + self._by_word.get(f"{{{NAME_LIST}}}", [])
        return found


@dataclass
class Compiler:
    """Raises KeyError for an unknown rule or list, and RecursionError for a circular one."""

    rules: Mapping[str, hassil.Sentence]
    lists: Mapping[str, SlotList]
    vocabulary: set[str] = field(default_factory=set)
    pairs: set[tuple[str, str]] = field(default_factory=set)  # of words that stand together
    _named: dict[str, Pattern] = field(default_factory=dict)

    def compile(self, expression: hassil.Expression) -> Pattern:
        match expression:
            case hassil.TextChunk():
                words = plain_words(expression.text)
                self.vocabulary.update(words)
                self.pairs.update(pairwise(words))
                return _row([_Word(word) for word in words])
            case hassil.RuleReference() | hassil.ListReference():
                return self._reference(expression)
            case hassil.Alternative():
                return _Choice([self.compile(item) for item in expression.items])
            case hassil.Group():
                return _row([self.compile(item) for item in expression.items])
        raise KeyError(type(expression).__name__)

    def _reference(self, reference: hassil.RuleReference | hassil.ListReference) -> Pattern:
        if isinstance(reference, hassil.RuleReference):
            key = f"<{reference.rule_name}>"
            if key not in self._named:
                self._named[key] = self.compile(self.rules[reference.rule_name].expression)
        elif (key := reference.list_name) not in self._named:
            self._named[key] = self._list(key)
        return self._named[key]

    def _list(self, name: str) -> Pattern:
        if name in (DIGITS_LIST, NAME_LIST):
            return _Digits() if name == DIGITS_LIST else _Name()
        entries = self.lists[name]
        assert isinstance(entries, TextSlotList)
        return _Choice([_Row([self.compile(e.text_in)], str(e.value_out)) for e in entries.values])


def _row(parts: Sequence[Pattern]) -> Pattern:
    parts = [part for part in parts if part.first or not part.may_be_empty]
    return parts[0] if len(parts) == 1 else _Row(parts)
