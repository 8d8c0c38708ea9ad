"""How much of a locale is translated, and what to translate next.

Each message, and each file of phrases or sentences, is one part.
Text that is still English is not done.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from voicegame.language.files import read_locale_text
from voicegame.language.fluent_files import Entry, read_entries
from voicegame.language.locales import Locale
from voicegame.language.messages import OPTIONAL_FORMS, USED_DIRECTLY

# All that Bee Alert needs, in the order in which to translate it.
CORE = ("core.ftl", "phrases/words.toml", "phrases/bee-alert.toml")
MEANT_TO_BE_THE_SAME = "Same as English"  # in a message's comment
SAME_BY_CHANCE = 2  # words, in one wording of a message that is otherwise translated


@dataclass(frozen=True)
class Part:
    file: str  # within the locale
    message: str  # empty for a whole file
    is_done: bool


def parts_of(locale: Locale, english: Locale) -> list[Part]:
    """In the order in which to translate them. Raises a Problem."""
    parts = [*_messages(locale, english), *_files(locale, english)]
    if locale.folder.resolve() == english.folder.resolve():
        parts = [Part(part.file, part.message, is_done=True) for part in parts]
    return sorted(parts, key=lambda part: (*CORE, part.file).index(part.file))


def percent_done(parts: Sequence[Part]) -> int:
    """Rounded down, so that 100 means finished."""
    return 100 * sum(part.is_done for part in parts) // len(parts)


def _messages(locale: Locale, english: Locale) -> Iterator[Part]:
    own, original = read_entries(locale.folder), read_entries(english.folder)
    unneeded = original.building_blocks() - USED_DIRECTLY - own.building_blocks()
    for name, needed in original.messages.items():
        entry = own.messages.get(name)
        # A building block that a translation does without is no work left, once one has begun.
        is_spared = entry is None and name in unneeded
        if needed.uses.words and not is_spared:
            yield Part(needed.path.name, name, entry is not None and _is_translated(entry, needed))


def _is_translated(entry: Entry, original: Entry) -> bool:
    if any(not form.startswith(OPTIONAL_FORMS) for form in original.forms - entry.forms):
        return False
    if MEANT_TO_BE_THE_SAME in entry.comment:
        return True
    return entry.uses.words != original.uses.words and not any(
        len(own.words) > SAME_BY_CHANCE and own.words == original.wordings[form].words
        for form, own in entry.wordings.items()
        if form in original.wordings
    )


def _files(locale: Locale, english: Locale) -> Iterator[Part]:
    for original in sorted(english.folder.glob("*/*.toml")):
        name = original.relative_to(english.folder).as_posix()
        own = locale.folder / name
        yield Part(name, "", own.is_file() and _words_in(own) != _words_in(original))


def _words_in(path: Path) -> list[str]:
    return read_locale_text(path).split()
