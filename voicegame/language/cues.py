"""A locale's `sentences` folder: the words by which an answer is found in a natural sentence."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache
from pathlib import Path

import hassil
from hassil import SlotList, TextSlotList, TextSlotValue
from hassil.parser import ParseError

from voicegame.language.expectation import Scope
from voicegame.language.files import Manifest, SentenceFile, WordKind, read_toml
from voicegame.language.patterns import Compiler, Index, Pattern, Search, State
from voicegame.language.phrases import Match, Phrasebook, in_game_order
from voicegame.language.sampling import Sampler, Wanted
from voicegame.language.spelling import Speller, bare, plain_words
from voicegame.language.templates import NAME_LIST
from voicegame.words import Problem

FOR_ALL_TOPICS = "words"


class Source(Enum):
    PHRASE = auto()  # one of the exact phrases, with nothing between its words
    CUE = auto()
    WEAK_CUE = auto()


@dataclass(frozen=True)
class Span:
    """Words from `start` up to `end` that are a command, or else words of some kind."""

    start: int
    end: int
    matched: int  # how many of them the template named
    label: Match | WordKind
    source: Source = Source.PHRASE


@dataclass(frozen=True)
class _Entry:
    pattern: Pattern
    label: str | WordKind  # a command's name
    source: Source

    def spans(self, search: Search, start: int) -> Iterator[Span]:
        for end, values, matched in self.pattern.advance(search, State(start)):
            label = self.label
            found = Match(label, in_game_order(values)) if isinstance(label, str) else label
            if matched:
                yield Span(start, end, matched, found, self.source)


class Cuebook:
    def __init__(self, folder: Path, manifest: Manifest, phrases: Phrasebook) -> None:
        self.paths = {path.stem: path for path in sorted((folder / "sentences").glob("*.toml"))}
        self.files = {topic: read_toml(path, SentenceFile) for topic, path in self.paths.items()}
        self._manifest, self._phrases = manifest, phrases
        self.rules, self.lists = self._rules_and_lists()
        self._compiler = Compiler(self.rules, self.lists)
        self._indexes: dict[str, Index[_Entry]] = {}
        self._kinds: dict[str, dict[str, set[WordKind]]] = {}  # of single words, by topic
        for topic in self.files and dict.fromkeys([*phrases.templates.files, *self.files]):
            self._compile(topic)
        self.endings = sorted((e for f in self.files.values() for e in f.endings), key=len)
        self.kinds_in = lru_cache(32)(self._kinds_in)
        self.vocabulary, self.pairs = self._compiler.vocabulary, self._compiler.pairs
        self.speller = Speller(self.vocabulary, manifest.spellings)

    def spans(self, words: Sequence[str], scope: Scope, breaks: Set[int]) -> Iterator[Span]:
        """Everything that can be found, overlapping or not; the first topic's first.

        `breaks` are the places of words that follow a comma or the like.
        """
        kinds, names = self.kinds_in(scope.topics), self.name_words(scope)
        strict = Search(words, [False] * len(words), names)
        indexes = [self._indexes[t] for t in (*scope.topics, FOR_ALL_TOPICS) if t in self._indexes]
        entries = [
            (start, entry)
            for start in range(len(words))
            for entry in dict.fromkeys(e for i in indexes for e in i.starting(strict, start))
        ]
        of_kinds = [
            span
            for start, entry in entries
            if isinstance(entry.label, WordKind)
            for span in entry.spans(strict, start)
        ]
        # A cue may not step over a break, or into an idiom: "have that one" is not "have one".
        idioms = {span.start for span in of_kinds if span.matched > 1} | breaks
        neutral = [WordKind.NEUTRAL in kinds.get(word, ()) for word in words]
        loose = Search(words, [fits and n not in idioms for n, fits in enumerate(neutral)], names)
        for start, entry in entries:
            if isinstance(entry.label, str):
                yield from entry.spans(loose if entry.source is Source.CUE else strict, start)
        yield from of_kinds
        for start, word in enumerate(words):
            for kind in sorted(kinds.get(word, ()), key=list(WordKind).index):
                yield Span(start, start + 1, 1, kind)

    def name_words(self, scope: Scope) -> list[tuple[tuple[str, ...], str]]:
        return [
            (tuple(words), str(number))
            for number, name in enumerate(scope.names, 1)
            for form in dict.fromkeys((name, bare(name), self._manifest.spoken.get(name, name)))
            if (words := plain_words(form))
        ]

    def sentences(self, template: str, names: tuple[str, ...]) -> list[str]:
        """Some of the sentences that a template stands for."""
        lists = {**self.lists, NAME_LIST: self._phrases.name_list(names)}
        samples = Sampler(self.rules, lists, Wanted.TEXT).samples(template)
        return list(dict.fromkeys(" ".join("".join(sample).lower().split()) for sample in samples))

    def in_scope(self, scope: Scope) -> list[SentenceFile]:
        return [self.files[t] for t in (*scope.topics, FOR_ALL_TOPICS) if t in self.files]

    def _kinds_in(self, topics: tuple[str, ...]) -> dict[str, set[WordKind]]:
        """A topic's own kinds for a word come before those that it has everywhere."""
        kinds: dict[str, set[WordKind]] = {}
        for topic in (FOR_ALL_TOPICS, *reversed(topics)):
            kinds |= self._kinds.get(topic, {})
        return kinds

    def _rules_and_lists(self) -> tuple[dict[str, hassil.Sentence], dict[str, SlotList]]:
        """Those of the phrase files, and more. A list that is in both has the entries of both."""
        templates = self._phrases.templates
        rules, lists = dict(templates.rules), dict(templates.lists)
        for topic, file in self.files.items():
            rules |= {name: self._parse(topic, text) for name, text in file.rules.items()}
            for name, entries in file.lists.items():
                before = lists.get(name)
                added = [
                    TextSlotValue(self._parse(topic, f"({text})").expression, value)
                    for value, text in entries.items()
                ]
                earlier = before.values if isinstance(before, TextSlotList) else []
                lists[name] = TextSlotList(name, [*earlier, *added])
        return rules, lists

    def _compile(self, topic: str) -> None:
        index = self._indexes[topic] = Index()
        kinds = self._kinds[topic] = {}
        file = self.files.get(topic, SentenceFile())

        def add(template: str, label: str | WordKind, source: Source) -> None:
            try:
                pattern = self._compiler.compile(self._parse(topic, template).expression)
            except KeyError as error:
                raise self._problem("template-unknown-part", topic, template, error) from error
            except RecursionError as error:
                raise self._problem("template-too-complex", topic, template) from error
            index.add(pattern, _Entry(pattern, label, source))

        for name, cues in file.commands.items():
            for template in cues.cues:
                add(template, name, Source.CUE)
            for template in cues.weak_cues:
                add(template, name, Source.WEAK_CUE)
        for _, name, phrases in self._phrases.templates.commands(topic):
            for template in (*phrases.say, *phrases.also):
                add(template, name, Source.PHRASE)
        for kind, templates in file.words.items():
            for template in templates:
                # Most are single words with bars between, which need no template.
                plain = not set(template) & set("()[]{}<>")
                for option in template.split("|") if plain else [template]:
                    if plain and len(words := plain_words(option)) == 1:
                        kinds.setdefault(words[0], set()).add(kind)
                        self._compiler.vocabulary.add(words[0])
                    else:
                        add(option, kind, Source.PHRASE)

    def _parse(self, topic: str, template: str) -> hassil.Sentence:
        try:
            return hassil.parse_sentence(template)
        except (ParseError, ValueError, AssertionError, RecursionError) as error:
            raise self._problem("template-malformed", topic, template) from error

    def _problem(
        self, message_id: str, topic: str, template: str, missing: KeyError | None = None
    ) -> Problem:
        path = self.paths.get(topic) or self._phrases.templates.paths[topic]
        part = missing.args[0] if missing else ""
        return Problem(message_id, path=str(path), template=template, part=part, limit=0)
