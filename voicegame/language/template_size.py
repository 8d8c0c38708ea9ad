"""How much work a phrase template stands for, found without expanding it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import comb, factorial, prod

import hassil
from hassil import Expression, Sentence, TextSlotValue

EXPANSION_LIMIT = 20_000  # sentences of one template that the recogniser is given
PART_LIMIT = 200_000
LENGTH_LIMIT = 1000
MATCH_LIMIT = 100_000  # ways to match one text, each of which hassil tries
COUNT_CEILING = 10**9  # counts stop here, since they can square at every rule


@dataclass(frozen=True)
class Size:
    sentences: int = 1
    parts: int = 1  # with every rule and list written out
    length: int = 1  # pieces of text in the longest sentence
    empty_matches: int = 0  # ways to match no text at all
    matches: int = 1  # an estimate of the most ways to match any one text
    openings: frozenset[str] = frozenset()  # the pieces of text that it can start with


class Refused(Exception):
    def __init__(self, source: Expression) -> None:
        super().__init__()
        self.source = source  # the template, rule or list entry at fault


class Circular(Refused):
    pass


class TooComplex(Refused):
    pass


class Measurer:
    """Measures each rule and list once, so the time taken grows only with the files' length."""

    def __init__(
        self,
        rules: Mapping[str, Sentence],
        lists: Mapping[str, Sequence[TextSlotValue]],
        *,
        unspoken_list: str,
        match_limit: int,
    ) -> None:
        self._match_limit = match_limit
        self._rules = rules
        self._lists = lists
        self._sizes = {f"{{{unspoken_list}}}": Size(sentences=0)}
        self._in_progress: set[str] = set()

    def measure(self, source: Expression) -> Size:
        """Raises Refused, or KeyError for an unknown rule or list."""
        size = self._size(source, source)
        if (
            size.parts > PART_LIMIT
            or size.length > LENGTH_LIMIT
            or size.matches > self._match_limit
        ):
            raise TooComplex(source)
        return size

    def _size(self, expression: Expression, source: Expression) -> Size:
        if isinstance(expression, hassil.RuleReference):
            rule = self._rules[expression.rule_name]
            return self._named(f"<{expression.rule_name}>", [rule.expression], source)
        if isinstance(expression, hassil.ListReference):
            entries = [entry.text_in for entry in self._lists[expression.list_name]]
            return self._named(f"{{{expression.list_name}}}", entries, source)
        if isinstance(expression, hassil.TextChunk) and not expression.text.strip():
            return Size(length=0, empty_matches=1)
        if isinstance(expression, hassil.TextChunk):
            return Size(openings=frozenset([expression.text.strip().lower()]))
        assert isinstance(expression, hassil.Group)
        sizes = [self._size(item, source) for item in expression.items]
        if isinstance(expression, hassil.Alternative):
            return _one_of(sizes)
        return _all_of(sizes, in_any_order=isinstance(expression, hassil.Permutation))

    def _named(self, name: str, choices: list[Expression], source: Expression) -> Size:
        if name in self._in_progress:
            raise Circular(source)
        if name not in self._sizes:
            self._in_progress.add(name)
            try:
                sizes = [self.measure(choice) for choice in choices]
            finally:
                self._in_progress.remove(name)
            # The list of names is empty until people are seated.
            self._sizes[name] = _one_of(sizes) if sizes else Size()
        return self._sizes[name]


def _one_of(sizes: list[Size]) -> Size:
    by_opening = Counter[str]()
    for size in sizes:
        by_opening.update(dict.fromkeys(size.openings, size.matches))
    empty_matches = sum(size.empty_matches for size in sizes)
    return Size(
        sentences=sum(size.sentences for size in sizes),
        parts=1 + sum(size.parts for size in sizes),
        length=max((size.length for size in sizes), default=0),
        empty_matches=empty_matches,
        matches=max(1, empty_matches, *by_opening.values(), *(size.matches for size in sizes)),
        openings=frozenset(by_opening),
    )


def _all_of(sizes: list[Size], *, in_any_order: bool) -> Size:
    """Where n optional parts can take the same words, half of n words fit in the most ways."""
    openings = set[str]()
    rivals = 0  # parts whose words another part could take instead
    for size in reversed(sizes):
        if in_any_order:
            rivals += bool(size.empty_matches or size.openings & openings)
        elif size.empty_matches:
            rivals += bool(size.openings & openings)
        else:
            openings.clear()
        openings |= size.openings
    orders = factorial(len(sizes)) if in_any_order else 1
    shares = factorial(rivals) if in_any_order else comb(rivals + 1, (rivals + 1) // 2)
    return Size(
        sentences=min(orders * prod(size.sentences for size in sizes), COUNT_CEILING),
        parts=1 + sum(size.parts for size in sizes),
        length=sum(size.length for size in sizes),
        empty_matches=min(orders * prod(size.empty_matches for size in sizes), COUNT_CEILING),
        matches=min(shares * prod(size.matches for size in sizes), COUNT_CEILING),
        openings=frozenset(openings),
    )
