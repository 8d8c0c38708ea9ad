"""The values that a template can give, found without making its sentences."""

import hassil
from hassil import TextSlotList

from voicegame.language.templates import Templates

Values = tuple[str, ...]
ANY_NUMBER = ("1",)  # for typed digits, and for a name, which stands for its seat


def sample_values(templates: Templates, template: str) -> list[Values]:
    """Enough of them to use each entry of each list in each of its places."""
    return _samples(templates, hassil.parse_sentence(template).expression)


def _samples(templates: Templates, expression: hassil.Expression) -> list[Values]:
    if isinstance(expression, hassil.RuleReference):
        return _samples(templates, templates.rules[expression.rule_name].expression)
    if isinstance(expression, hassil.ListReference):
        entries = templates.lists[expression.list_name]
        assert isinstance(entries, TextSlotList)
        return [(str(entry.value_out),) for entry in entries.values] or [ANY_NUMBER]
    if not isinstance(expression, hassil.Group):
        return [()]
    parts = [_samples(templates, item) for item in expression.items]
    if isinstance(expression, hassil.Alternative):
        return list(dict.fromkeys(values for part in parts for values in part))
    # In a sequence, one part varies at a time.
    usual = [part[0] for part in parts]
    varied = (
        sum((*usual[:index], values, *usual[index + 1 :]), ())
        for index, part in enumerate(parts)
        for values in part
    )
    return list(dict.fromkeys(varied)) or [()]
