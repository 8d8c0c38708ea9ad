"""Who a name means. Seating and commands all go by this one rule."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from voicegame.language.spelling import bare, plain_words


class Meant(NamedTuple):
    places: list[int]  # in the list of names
    is_sure: bool  # one of them is spelt just so


def who_is_meant(said: str, names: Sequence[str]) -> Meant:
    """The exact spelling wins. Failing that, "Jose" may be José, and "anne marie" Anne-Marie."""
    exact = [place for place, name in enumerate(names) if name and name.lower() == said.lower()]
    if exact:
        return Meant(exact[:1], is_sure=True)
    for simplify in (plain_words, lambda text: plain_words(bare(text))):
        words = simplify(said)
        if alike := [place for place, name in enumerate(names) if words == simplify(name) != []]:
            return Meant(alike, is_sure=False)
    return Meant([], is_sure=False)


def without_ending(name: str, endings: Sequence[str]) -> str:
    """Korean sticks "as" to a new name. One letter is left on, since many names end in such."""
    stems = (
        name.removesuffix(ending) for ending in endings if len(ending) > 1 and ending.isalpha()
    )
    return min(filter(None, stems), key=len, default=name)


def ways_to_name(
    seated: Sequence[str], known: Sequence[str], spoken: Mapping[str, str]
) -> list[tuple[str, int]]:
    """The words that mean each seat, with its number. None of them could mean somebody else."""
    everyone = [*seated, *(name for name in known if name not in seated)]
    return [
        (words, place + 1)
        for place, name in enumerate(seated)
        for form in dict.fromkeys((name, bare(name), spoken.get(name, name)))
        if (words := " ".join(plain_words(form)))
        if form == name or who_is_meant(form, everyone).places in ([], [place])
    ]
