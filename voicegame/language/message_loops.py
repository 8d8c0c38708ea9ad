"""Finds messages that use themselves, or that grow without bound."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from voicegame.core.messages import Msg
from voicegame.language.fluent_files import Entries, Entry
from voicegame.language.messages import REFERENCE_LIMIT, Messages

NUMBERS_TRIED = range(101)


def endless_messages(entries: Entries, messages: Messages) -> list[Entry]:
    """Those at the root of the trouble, and not all the others that merely use them."""
    by_name = entries.messages | entries.terms
    names = list(_by_references(by_name))
    if "number" in by_name and "number" not in names:
        # It may rightly spell 21 through WORDS(20), so it has to be tried.
        trials = (Msg("number", {"n": number}) for number in NUMBERS_TRIED)
        if any(map(messages.never_ends, trials)):
            names.append("number")
    return [by_name[name] for name in dict.fromkeys(names or _by_trial(entries, messages))]


def _by_references(entries: dict[str, Entry]) -> Iterator[str]:
    """Follows every variant of every selector, which trying a message cannot do."""
    wordings = {
        f"{name}.{form}" if form else name: uses
        for name, entry in entries.items()
        for form, uses in entry.wordings.items()
    }
    graph = {wording: sorted(uses.references) for wording, uses in wordings.items()}
    while True:
        try:
            order = list(TopologicalSorter(graph).static_order())
            break
        except CycleError as error:
            for wording in error.args[1]:
                graph[wording] = []
                yield wording.partition(".")[0]
    sizes: dict[str, int] = {}
    for wording in filter(graph.get, order):
        sizes[wording] = wordings[wording].most_references(sizes)
        if sizes[wording] > REFERENCE_LIMIT:
            sizes[wording] = 0  # so that its users are not blamed for it
            yield wording.partition(".")[0]


def _by_trial(entries: Entries, messages: Messages) -> Iterator[str]:
    """For loops through terms with arguments."""
    for name, entry in entries.messages.items():
        for form in entry.wordings:
            if messages.never_ends(Msg(name, dict.fromkeys(entries.variables(name), 1), form)):
                yield name
