"""A locale's `sentences` folder: the words by which an answer is found in a natural sentence."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache, partial
from itertools import filterfalse
from pathlib import Path

import hassil
from msgspec.structs import replace

from voicegame.language.expectation import Scope
from voicegame.language.files import (
    FORM_KINDS,
    CommandCues,
    Manifest,
    SentenceFile,
    WordKind,
    read_toml,
)
from voicegame.language.names import ways_to_name
from voicegame.language.patterns import Compiler, Index, Pattern, Search, State
from voicegame.language.phrases import Match, Phrasebook, in_game_order
from voicegame.language.sampling import Sampler, Wanted
from voicegame.language.spelling import Speller, plain_words
from voicegame.language.templates import NAME_LIST, Parts

FOR_ALL_TOPICS = "words"
DENIALS = (WordKind.NEGATION, WordKind.REGRET, WordKind.WITHDRAWAL)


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
    values: tuple[str, ...] = ()  # of the lists in its template
    skipped: tuple[int, ...] = ()  # the places of words that a cue stepped over


@dataclass(frozen=True)
class _Entry:
    pattern: Pattern
    label: str | WordKind  # a command's name
    source: Source

    def spans(self, search: Search, start: int) -> Iterator[Span]:
        for end, values, matched, skipped in self.pattern.advance(search, State(start)):
            label = self.label
            found = Match(label, in_game_order(values)) if isinstance(label, str) else label
            if matched:
                yield Span(start, end, matched, found, self.source, values, skipped)


class Cuebook:
    """With `english`, the words that the locale's own files do not know are read as English."""

    def __init__(
        self, folder: Path, manifest: Manifest, phrases: Phrasebook, english: "Cuebook | None"
    ) -> None:
        self.paths = {path.stem: path for path in sorted((folder / "sentences").glob("*.toml"))}
        files = {topic: read_toml(path, SentenceFile) for topic, path in self.paths.items()}
        self._manifest, self._phrases, self._english = manifest, phrases, english
        self.parts = Parts()
        self.parts.fill_from(phrases.templates.parts)
        for topic, file in files.items():
            self.parts.add(self.paths[topic], file.rules, file.lists)
        if english:
            self.parts.fill_from(english.parts)
        self.rules, self.lists = self.parts.rules, self.parts.lists()
        self.own_files = {topic: self._usable(self.paths[topic], f) for topic, f in files.items()}
        self._compiler = Compiler(self.rules, self.lists)
        self._indexes: dict[str, Index[_Entry]] = {}
        self._kinds: dict[str, dict[str, set[WordKind]]] = {}  # of single words, by topic
        # With no negations to go by, a phrase must not be picked out of a longer sentence.
        for topic in files and dict.fromkeys([*phrases.templates.files, *files]):
            self._compile(topic)
        self.endings = sorted((e for f in files.values() for e in f.endings), key=len)
        self.kinds_in = lru_cache(32)(self._kinds_in)
        self.files: dict[str, SentenceFile] = self.own_files
        self.vocabulary, self.pairs = self._compiler.vocabulary, self._compiler.pairs
        self.speller: Speller = Speller(self.vocabulary, manifest.spellings)
        if english:
            self.files = english.files | self.own_files
            self.vocabulary = self.vocabulary | english.vocabulary
            self.pairs = self.pairs | english.pairs
            self.speller = self.speller if files else english.speller

    def spans(self, words: Sequence[str], scope: Scope, breaks: Set[int]) -> Iterator[Span]:
        """Everything that can be found, overlapping or not; the first topic's first.

        `breaks` are the places of words that follow a comma or the like.
        """
        yield from self._own_spans(words, scope, breaks)
        for span in self._english.spans(words, scope, breaks) if self._english else ():
            if not self._compiler.vocabulary.issuperset(words[span.start : span.end]):
                yield span

    def _own_spans(self, words: Sequence[str], scope: Scope, breaks: Set[int]) -> Iterator[Span]:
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
        idioms = {s.start for s in of_kinds if s.matched > 1 and s.label not in FORM_KINDS} | breaks
        neutral = [WordKind.NEUTRAL in kinds.get(word, ()) for word in words]
        loose = Search(words, [fits and n not in idioms for n, fits in enumerate(neutral)], names)
        for start, entry in entries:
            if isinstance(entry.label, str):
                yield from entry.spans(loose if entry.source is Source.CUE else strict, start)
        yield from of_kinds
        for start, word in enumerate(words):
            for kind in sorted(kinds.get(word, ()), key=list(WordKind).index):
                yield Span(start, start + 1, 1, kind)

    @cached_property
    def denials(self) -> frozenset[str]:
        """Each word of the negations, regrets and withdrawals."""
        words = self.own_files.get(FOR_ALL_TOPICS, SentenceFile()).words_by_kind()
        templates = " ".join(text for kind in DENIALS for text in words.get(kind, ()))
        return frozenset(plain_words(re.sub(r"<.*?>|{.*?}|[|()\[\]]", " ", templates)))

    def name_words(self, scope: Scope) -> list[tuple[tuple[str, ...], str]]:
        ways = ways_to_name(scope.names, scope.known, self._manifest.spoken)
        return [(tuple(words.split()), str(number)) for words, number in ways]

    def sentences(self, template: str, names: tuple[str, ...]) -> list[str]:
        """Some of the sentences that a template stands for."""
        lists = {**self.lists, NAME_LIST: self._phrases.name_list(names)}
        samples = Sampler(self.rules, lists, Wanted.TEXT).samples(template)
        return list(dict.fromkeys(" ".join("".join(sample).lower().split()) for sample in samples))

    def in_scope(self, scope: Scope) -> list[SentenceFile]:
        """The locale's own files, whose words its speech model is to expect."""
        return [self.own_files[t] for t in (*scope.topics, FOR_ALL_TOPICS) if t in self.own_files]

    def _kinds_in(self, topics: tuple[str, ...]) -> dict[str, set[WordKind]]:
        """A topic's own kinds for a word replace those that it has everywhere."""
        kinds: dict[str, set[WordKind]] = {}
        if self._english:
            # Without these, a "not" of the locale's own would hardly count against an answer.
            lead_ins = plain_words(" ".join(self._phrases.lead_ins))
            kinds = {word: {WordKind.TALK} for word in lead_ins} | self._english.kinds_in(topics)
            kinds = {w: k for w, k in kinds.items() if w not in self._compiler.vocabulary}
        for topic in (FOR_ALL_TOPICS, *reversed(topics)):
            for word, own in self._kinds.get(topic, {}).items():
                # Forms only add to one another.
                earlier = kinds.get(word, set())
                kinds[word] = own | (earlier if own <= {*FORM_KINDS} else earlier & {*FORM_KINDS})
        return {w: k | {WordKind.NEUTRAL} if k <= {*FORM_KINDS} else k for w, k in kinds.items()}

    def _usable(self, path: Path, file: SentenceFile) -> SentenceFile:
        usable = partial(self.parts.usable, path)
        words = {
            kind.value: (*filter(_is_plain, texts), *usable(tuple(filterfalse(_is_plain, texts))))
            for kind, texts in file.words_by_kind().items()
        }
        commands = {
            name: CommandCues(usable(cues.cues), usable(cues.weak_cues))
            for name, cues in file.commands.items()
        }
        return replace(file, words=words, commands=commands, frames=usable(file.frames))

    def _compile(self, topic: str) -> None:
        index = self._indexes[topic] = Index()
        kinds = self._kinds[topic] = {}
        file = self.own_files.get(topic, SentenceFile())

        def add(template: str, label: str | WordKind, source: Source) -> None:
            expression: hassil.Expression = hassil.TextChunk(template)
            if "|" in template or not _is_plain(template):
                parsed = self.parts.parsed.get(template) or hassil.parse_sentence(template)
                expression = parsed.expression
            pattern = self._compiler.compile(expression)
            index.add(pattern, _Entry(pattern, label, source))

        for name, cues in file.commands.items():
            for template in cues.cues:
                add(template, name, Source.CUE)
            for template in cues.weak_cues:
                add(template, name, Source.WEAK_CUE)
        for _, name, phrases in self._phrases.templates.commands(topic):
            path = self._phrases.templates.paths[topic]
            # Tried again, since the sentence files may have added to their lists.
            for template in self.parts.usable(path, phrases.say + phrases.also):
                add(template, name, Source.PHRASE)
        for kind, templates in file.words_by_kind().items():
            for template in templates:
                plain = _is_plain(template)
                for option in template.split("|") if plain else [template]:
                    if plain and len(words := plain_words(option)) == 1:
                        kinds.setdefault(words[0], set()).add(kind)
                        self._compiler.vocabulary.add(words[0])
                    else:
                        add(option, kind, Source.PHRASE)


def _is_plain(template: str) -> bool:
    """Most are single words with bars between, which need no template."""
    return not set(template) & set("()[]{}<>")
