"""The one phrase table behind the parser, the recogniser's grammar, completion and help."""

import re
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import hassil
from hassil import Intents, RangeSlotList, SlotList, TextSlotList

from voicegame.language.expectation import Scope
from voicegame.language.files import Manifest
from voicegame.language.names import ways_to_name
from voicegame.language.spelling import Speller, plain_words
from voicegame.language.templates import DIGITS_LIST, NAME_LIST, Templates, literal

LONGEST_PHRASE = 24  # words
DIGITS = RangeSlotList(DIGITS_LIST, 0, 99_999, words=False)


class Match(NamedTuple):
    """A command's name in the phrase files, and the values of the lists that were matched."""

    name: str
    values: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join((self.name, *self.values))


class Phrasebook:
    """With `english`, whatever the locale has no words for is taken in English."""

    def __init__(
        self,
        folder: Path,
        manifest: Manifest,
        languages: Mapping[str, str],
        english: "Phrasebook | None",
    ) -> None:
        self.templates: Templates = Templates(
            folder, languages, english.templates if english else None
        )
        self._english = english
        self._manifest = manifest
        self.languages = languages
        files = self.templates.files.values()
        self.polite = tuple(word for file in files for word in file.polite_endings + file.polite)
        self.polite_openings = tuple(word for file in files for word in file.polite)
        self.lead_ins = tuple(word for file in files for word in file.lead_ins)
        self.wake_word = manifest.wake_word.lower()
        self._intents: dict[str, Intents] = {}
        self.parse = lru_cache(maxsize=2048)(self._parse)
        self.spoken_sentences = lru_cache(maxsize=8)(self._spoken_sentences)
        self._expand = lru_cache(maxsize=1024)(self._expand_template)

    def compile(self) -> None:
        """Now, so that no answer has to wait for it."""
        _ = self._speller, [self._topic(topic) for topic in self.templates.files]
        if self._english:
            self._english.compile()

    def sentences(self, scope: Scope) -> dict[str, list[str]]:
        """Everything that can be said, by command.

        Another language's model would mishear talk as English words, so it gets few of them.
        """
        found = self.own_sentences(scope)
        if english := self._english:
            hears_english = self._manifest.model == english._manifest.model
            for name, sentences in english.sentences(scope).items():
                if hears_english or name not in found:
                    found[name] = list(dict.fromkeys([*found.get(name, ()), *sentences]))
        return found

    def own_sentences(self, scope: Scope) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for _, name, phrases in self.templates.commands(*scope.topics):
            for template in phrases.say:
                found.setdefault(name, []).extend(self._expand(template, scope.names))
        return found

    def _spoken_sentences(self, scope: Scope) -> frozenset[str]:
        return frozenset(s for sentences in self.sentences(scope).values() for s in sentences)

    def examples(self, scope: Scope) -> dict[str, str]:
        """The first example of each command."""
        commands = self.templates.commands(*scope.topics)
        own = {name: next(iter(p.examples)) for _, name, p in commands if p.examples}
        return self._english.examples(scope) | own if self._english else own

    def own_keys(self, scope: Scope) -> dict[str, str]:
        """The name of the command on each key, when a key needs no Enter."""
        commands = reversed(list(self.templates.commands(*scope.topics)))
        return {key: name for _, name, p in commands for key in (*p.keys, *p.single_keys)}

    def _parse(self, text: str, scope: Scope) -> tuple[Match, ...]:
        """Every meaning of a whole utterance, those of the first topic first."""
        own, english = self.own_meanings(text, scope), self._english
        if english is None:
            return own
        # The locale's meaning wins, unless it is a command that the game no longer has.
        in_use = {name for _, name, _ in english.templates.commands(*scope.topics)}
        return own if any(m.name in in_use for m in own) else (*own, *english.parse(text, scope))

    def own_meanings(self, text: str, scope: Scope) -> tuple[Match, ...]:
        words = plain_words(text) or text.split()
        if not 0 < len(words) <= LONGEST_PHRASE:
            return ()
        names = self.name_list(scope.names, scope.known)
        lists: dict[str, SlotList] = {NAME_LIST: names, DIGITS_LIST: DIGITS}
        found = [c for topic in scope.topics for c in self._keys(topic, text.strip())]
        for spelt in dict.fromkeys((" ".join(words), self._speller.correct(words))):
            found += (
                Match(result.intent.name, in_game_order(e.value for e in result.entities_list))
                for topic in scope.topics
                for result in hassil.recognize_all(spelt, self._topic(topic), lists)
            )
        return tuple(dict.fromkeys(found))

    def _keys(self, topic: str, text: str) -> list[Match]:
        """Keys such as ? and the comma, which would otherwise be dropped as punctuation."""
        commands = self.templates.commands(topic) if len(text) == 1 else ()
        return [Match(name) for _, name, phrases in commands if text.lower() in phrases.keys]

    def _topic(self, topic: str) -> Intents:
        if topic not in self._intents:
            commands = {
                name: {"data": [{"sentences": [*phrases.say, *phrases.also]}]}
                for _, name, phrases in self.templates.commands(topic)
            }
            intents = Intents.from_dict({"language": "", "intents": commands})
            intents.slot_lists = self.templates.lists
            intents.expansion_rules = self.templates.rules
            intents.skip_words = list(self.polite)
            self._intents[topic] = intents
        return self._intents[topic]

    def name_list(self, names: tuple[str, ...], known: tuple[str, ...] = ()) -> TextSlotList:
        """A name stands for its seat's number, as "player two" does."""
        ways = ways_to_name(names, known, self._manifest.spoken)
        return TextSlotList(NAME_LIST, [literal(words, str(number)) for words, number in ways])

    def _expand_template(self, template: str, names: tuple[str, ...]) -> list[str]:
        return self.templates.expand(template, self.name_list(names))

    @cached_property
    def _speller(self) -> Speller:
        sources = [*self.languages.values(), *self.polite]
        for file in self.templates.files.values():
            sources += file.rules.values()
            sources += (text for entries in file.lists.values() for text in entries.values())
            sources += (t for phrases in file.commands.values() for t in phrases.say + phrases.also)
        words = re.sub(r"\{.*?\}|<.*?>", " ", " ".join(sources))
        return Speller(plain_words(words), self._manifest.spellings)


def in_game_order(values: Iterable[object]) -> tuple[str, ...]:
    """In the games' order, whatever the language's: "2:" moves one place on, ":2" one back."""
    # hassil gives typed digits back as floats.
    found = [str(int(value) if isinstance(value, float) else value) for value in values]
    places = [index + _shift(value) for index, value in enumerate(found)]
    return tuple(value.strip(":") for _, value in sorted(zip(places, found, strict=True)))


def _shift(value: str) -> float:
    """One and a half places, so that it sorts just beyond its neighbour."""
    if value.endswith(":"):
        return 1.5
    return -1.5 if value.startswith(":") else 0
