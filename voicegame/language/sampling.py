"""A few of the sentences that a template stands for, found without making them all."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

import hassil
from hassil import SlotList, TextSlotList

Sample = tuple[str, ...]
ANY_NUMBER = ("1",)  # for typed digits, and for a name, which stands for its seat


class Wanted(Enum):
    VALUES = auto()  # of the lists that are matched
    TEXT = auto()  # in pieces, to be joined as they are


@dataclass
class Sampler:
    """Gives enough samples to use each alternative and each list entry in each of its places."""

    rules: Mapping[str, hassil.Sentence]
    lists: Mapping[str, SlotList]
    wanted: Wanted
    _by_rule: dict[str, list[Sample]] = field(default_factory=dict)

    def samples(self, template: str) -> list[Sample]:
        return self._samples(hassil.parse_sentence(template).expression)

    def _samples(self, expression: hassil.Expression) -> list[Sample]:
        match expression:
            case hassil.RuleReference(rule_name=name):
                if name not in self._by_rule:
                    self._by_rule[name] = self._samples(self.rules[name].expression)
                return self._by_rule[name]
            case hassil.ListReference():
                return self._of_list(self.lists[expression.list_name])
            case hassil.TextChunk() if self.wanted is Wanted.TEXT:
                return [(expression.text,)]
            case hassil.Alternative():
                options = (sample for item in expression.items for sample in self._samples(item))
                return list(dict.fromkeys(options))
            case hassil.Group():
                return _one_varied_at_a_time([self._samples(item) for item in expression.items])
        return [()]

    def _of_list(self, entries: SlotList) -> list[Sample]:
        assert isinstance(entries, TextSlotList)
        if self.wanted is Wanted.VALUES:
            return [(str(entry.value_out),) for entry in entries.values] or [ANY_NUMBER]
        return [sample for entry in entries.values for sample in self._samples(entry.text_in)]


def _one_varied_at_a_time(parts: list[list[Sample]]) -> list[Sample]:
    """Each part stands beside the others' first choices, and beside their shortest."""
    if not all(parts):
        return []
    firsts = [part[0] for part in parts]
    shortest = [min(part, key=lambda sample: len("".join(sample).split())) for part in parts]
    varied = (
        sum((*usual[:index], sample, *usual[index + 1 :]), ())
        for usual in (shortest, firsts)
        for index, part in enumerate(parts)
        for sample in part
    )
    return list(dict.fromkeys(varied)) or [()]
