"""How much work a phrase template stands for, found without expanding it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import factorial, prod

import hassil
from hassil import Expression, Sentence, TextSlotValue

EXPANSION_LIMIT = 20_000  # sentences of one template that the recogniser is given
PART_LIMIT = 200_000
LENGTH_LIMIT = 1000
COUNT_CEILING = 10**9  # counts stop here, since they can square at every rule


@dataclass(frozen=True)
class Size:
    sentences: int = 1
    parts: int = 1  # with every rule and list written out
    length: int = 1  # pieces of text in the longest sentence
    empty_matches: int = 0  # ways to match no text at all, each of which the parser tries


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
    ) -> None:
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
            or size.empty_matches > EXPANSION_LIMIT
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
        if not isinstance(expression, hassil.Group):
            return Size()
        sizes = [self._size(item, source) for item in expression.items]
        if isinstance(expression, hassil.Alternative):
            return _one_of(sizes)
        orders = factorial(len(sizes)) if isinstance(expression, hassil.Permutation) else 1
        return Size(
            sentences=min(orders * prod(size.sentences for size in sizes), COUNT_CEILING),
            parts=1 + sum(size.parts for size in sizes),
            length=sum(size.length for size in sizes),
            empty_matches=min(orders * prod(size.empty_matches for size in sizes), COUNT_CEILING),
        )

    def _named(self, name: str, choices: list[Expression], source: Expression) -> Size:
        if name in self._in_progress:
            raise Circular(source)
        if name not in self._sizes:
            self._in_progress.add(name)
            sizes = [self.measure(choice) for choice in choices]
            self._in_progress.remove(name)
            # The list of names is empty until people are seated.
            self._sizes[name] = _one_of(sizes) if sizes else Size()
        return self._sizes[name]


def _one_of(sizes: list[Size]) -> Size:
    return Size(
        sentences=sum(size.sentences for size in sizes),
        parts=1 + sum(size.parts for size in sizes),
        length=max((size.length for size in sizes), default=0),
        empty_matches=sum(size.empty_matches for size in sizes),
    )
