"""Finding locales, and choosing among them."""

import locale as system_locale
import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.core.messages import Listing, Msg, Problem, UsageProblem, msg
from voicegame.language.expectation import Scope
from voicegame.language.files import Manifest, read_toml
from voicegame.language.messages import Messages
from voicegame.language.spelling import bare
from voicegame.system import folders

if TYPE_CHECKING:
    from voicegame.language.cues import Cuebook
    from voicegame.language.phrases import Phrasebook

FALLBACK = "en"
MANIFEST = "manifest.toml"


class Locale:
    """One language's folder. Its parts are read when they are first needed.

    What it lacks comes from English.
    """

    def __init__(self, tag: str, folder: Path, locales: "Locales") -> None:
        self.tag = tag
        self.folder = folder
        self._locales = locales

    @cached_property
    def manifest(self) -> Manifest:
        return read_toml(self.folder / MANIFEST, Manifest)

    @cached_property
    def messages(self) -> Messages:
        english = self._locales.english
        fallback = None if self is english else lambda: english.messages
        # In a player's own kind of English, a message that is unchanged is meant to be.
        is_a_translation = not self.is_shipped and self.tag.split("-")[0] != FALLBACK
        return Messages(self.tag, self.folder, fallback, may_hold_copies=is_a_translation)

    @cached_property
    def phrases(self) -> "Phrasebook":
        # Imported late: hassil is slow to load, and the greeting does not need it.
        from voicegame.language.phrases import Phrasebook

        english = None if self.is_shipped else self._locales.english.phrases
        return Phrasebook(self.folder, self.manifest, self._locales.own_names, english)

    @cached_property
    def cues(self) -> "Cuebook":
        from voicegame.language.cues import Cuebook

        english = None if self.is_shipped else self._locales.english.cues
        return Cuebook(self.folder, self.manifest, self.phrases, english)

    @property
    def is_shipped(self) -> bool:
        """These are complete. Any other may ask in English, and so takes English answers."""
        return self.folder.parent == self._locales.english.folder.parent

    def keys(self, scope: Scope) -> dict[str, str]:
        """The name of the command on each key, when a key needs no Enter."""
        return self._locales.english.phrases.own_keys(scope) | self.phrases.own_keys(scope)

    @property
    def name(self) -> Msg:
        return msg("language-name", tag=self.tag, own=self.manifest.name)

    def load(self) -> None:
        """Read everything now, so that a broken file raises its Problem here."""
        _ = self.manifest, self.messages, self.phrases, self.cues
        self.phrases.compile()

    def text(self, message: Msg) -> str:
        return self.messages.render(message)

    def for_the_ear(self, text: str) -> str:
        for written, spoken in self.manifest.spoken.items():
            text = re.sub(
                rf"(?<![A-Za-z]){re.escape(written)}(?!(?!s\b)[A-Za-z])",
                spoken.replace("\\", ""),
                text,
            )
        return text


class Locales:
    """The shipped locales and those of VOICEGAME_LOCALES, which win where both have a tag."""

    def __init__(self) -> None:
        shipped = folders.shipped("locales")
        self.english = Locale(FALLBACK, shipped / FALLBACK, self)
        self._by_tag = {FALLBACK: self.english}
        for root in filter(None, (shipped, folders.from_variable("VOICEGAME_LOCALES"))):
            for manifest in sorted(root.glob(f"*/{MANIFEST}")):
                if manifest.parent != self.english.folder:
                    tag = normal_tag(manifest.parent.name)
                    self._by_tag[tag] = Locale(tag, manifest.parent, self)

    def __getitem__(self, tag: str) -> Locale:
        """A stored tag may name a locale that has since been removed."""
        return self._by_tag.get(self.find(tag) or FALLBACK, self.english)

    @property
    def tags(self) -> list[str]:
        return sorted(self._by_tag)

    @cached_property
    def own_names(self) -> dict[str, str]:
        """One broken locale must not spoil the others, so it is left out here."""
        names = {}
        # The shipped ones first, since a player's copy may go by the same name.
        for tag in sorted(self.tags, key=lambda tag: not self[tag].is_shipped):
            try:
                names[tag] = self[tag].manifest.name
            except Problem:
                continue
        return names

    def use_english_for(self, tag: str) -> None:
        """For the rest of this run, in place of a locale that cannot be read."""
        self._by_tag[tag] = self.english

    def at(self, folder: Path) -> Locale:
        """A locale that need not be installed, such as one that is being checked."""
        return Locale(normal_tag(folder.resolve().name), folder, self)

    def find(self, tag: str) -> str | None:
        whole = normal_tag(tag)
        return next((t for t in (whole, whole.partition("-")[0]) if t in self._by_tag), None)

    def meant_by(self, text: str) -> str | None:
        """The tag for a tag, or for a language's name in itself or in any other that is here."""
        if found := self.find(text):
            return found
        wanted = bare(text.strip().casefold())
        return next((tag for tag, name in self._names() if bare(name.casefold()) == wanted), None)

    def _names(self) -> Iterator[tuple[str, str]]:
        yield from self.own_names.items()
        for speaker in self.own_names:
            with suppress(Problem):  # as for `own_names`
                yield from ((tag, self[speaker].text(self[tag].name)) for tag in self.own_names)

    def require(self, tag: str) -> str:
        if found := self.find(tag):
            return found
        raise UsageProblem("usage-unknown-language", given=tag, choices=Listing(self.tags, "or"))

    def system_default(self) -> str:
        return next(filter(None, map(self.find, _system_languages())), FALLBACK)


@lru_cache
def normal_tag(tag: str) -> str:
    """`de_DE.UTF-8` and `DE-de` are both `de-de`."""
    plain = unicodedata.normalize("NFKC", tag).strip()  # a Korean keyboard can type wide letters
    return re.split(r"[.@]", plain)[0].replace("_", "-").lower()


def _system_languages() -> list[str]:
    chosen = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    languages = [*os.environ.get("LANGUAGE", "").split(":"), chosen]
    if sys.platform == "win32":
        import ctypes

        code = ctypes.windll.kernel32.GetUserDefaultUILanguage()
        languages.append(system_locale.windows_locale.get(code, ""))
    return languages
