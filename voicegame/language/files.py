"""Reading a locale's files, and the shapes of those in TOML.

A key that no shape has is passed over, since an earlier release may have used it.
"""

import tomllib
import unicodedata
from collections.abc import Iterator
from enum import Enum
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from voicegame.core.messages import Problem
from voicegame.system.textfile import read_text

T = TypeVar("T")


class Manifest(Struct, frozen=True):
    name: Annotated[str, Meta(min_length=1)]  # the language's name for itself
    model: Annotated[str, Meta(pattern=r"^(\w[\w.-]*)?$")] = ""
    model_checksum: Annotated[str, Meta(pattern=r"^((sha256|md5):[0-9a-f]+)?$")] = ""
    model_is_weak: bool = False  # so that Whisper, where there is one, hears without it
    voices: tuple[str, ...] = ()  # language tags of suitable system voices, best first
    bots: tuple[str, ...] = ()
    wake_word: str = ""
    spoken: dict[str, str] = {}  # written form -> what the voice says and the recogniser hears
    spellings: dict[str, str] = {}  # letter -> how it is typed on a keyboard that lacks it


class CommandPhrases(Struct, frozen=True):
    say: tuple[str, ...] = ()  # for the recogniser and the parser
    also: tuple[str, ...] = ()  # for the parser alone
    keys: tuple[str, ...] = ()  # single characters, typed alone
    single_keys: tuple[str, ...] = ()  # further keys, for when a key needs no Enter
    examples: dict[str, str] = {}  # sentence -> the arguments that it must give


class PhraseFile(Struct, frozen=True):
    commands: dict[str, CommandPhrases] = {}
    lists: dict[str, dict[str, str]] = {}
    rules: dict[str, str] = {}
    polite: tuple[str, ...] = ()  # words that change nothing
    polite_endings: tuple[str, ...] = ()  # the same, but they never start a sentence
    lead_ins: tuple[str, ...] = ()  # words that make what follows talk about a command


class WordKind(Enum):
    """What words other than a command's do in a sentence."""

    FILLER = "fillers"  # "um": as if unsaid
    HEDGE = "hedges"  # "maybe": these three make up the form of an answer
    BEFORE = "before"  # "I'll take"
    AFTER = "after"  # "it is"
    NEUTRAL = "neutral"  # "fingers crossed": at home in a remark beside an answer
    TALK = "talk"  # "dinner", "high five": at home in other conversation
    NEGATION = "negations"  # "not"
    CORRECTION = "corrections"  # "actually": what follows replaces what came before
    REGRET = "regrets"  # "no", "sorry": a correction that also undoes, with nothing after it
    PROTEST = "protests"  # "I said": a correction that may be of the last move
    WITHDRAWAL = "withdrawals"  # "never mind"
    EITHER = "either"  # "or"
    AND = "and"
    BECAUSE = "because"  # what follows is a reason, and no answer
    THEREFORE = "therefore"  # what came before is a reason, and no answer
    RESERVATION = "reservations"  # "what if": a choice beside it is only thought about
    WHY = "why"  # "why did I"
    WHY_NOT = "why_not"  # "why can't I"
    PERSON = "persons"  # "my mum": somebody who plays, unnamed
    GROUP = "groups"  # "kids": several who play, unnamed and uncounted
    INTRODUCTION = "introductions"  # "my name is"
    NAME = "names"  # "Will": an everyday word that is often a name
    TITLE = "titles"  # "Uncle": it belongs to the name after it
    PARTICLE = "particles"  # "de la": it stands inside a name
    WITHOUT = "without"  # the person beside it does not play
    ADDING = "adding"  # "add": the person beside it plays too
    SMALL = "small"  # "little": the person beside it is a small child


FORM_KINDS = (WordKind.HEDGE, WordKind.BEFORE, WordKind.AFTER)


class CommandCues(Struct, frozen=True):
    cues: tuple[str, ...] = ()  # found anywhere in a sentence, even with neutral words between
    weak_cues: tuple[str, ...] = ()  # found only word for word, and when nothing else is


class SentenceFile(Struct, frozen=True):
    words: dict[str, tuple[str, ...]] = {}  # by the value of a WordKind
    commands: dict[str, CommandCues] = {}
    lists: dict[str, dict[str, str]] = {}
    rules: dict[str, str] = {}
    endings: tuple[str, ...] = ()  # that may be stuck to a known word, such as Korean particles
    frames: tuple[str, ...] = ()  # sentences round an answer, `_`, that the recogniser expects
    sample: str = ""  # a natural answer in the topic's words, to prime the second opinion
    examples: dict[str, dict[str, str]] = {}  # expected commands -> sentence -> its meaning

    def words_by_kind(self) -> dict[WordKind, tuple[str, ...]]:
        return {kind: self.words[kind.value] for kind in WordKind if kind.value in self.words}


def read_locale_text(path: Path) -> str:
    """A locale's words are compared with typed text and with each other, so they are composed.

    Neither TOML nor Fluent takes a lone carriage return for a line end, but locales may use it.
    """
    text = unicodedata.normalize("NFC", read_text(path))
    if "\0" in text:  # Fluent would drop every such message without a word
        raise Problem("file-encoding", path=str(path), line="1")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_toml(path: Path, shape: type[T]) -> T:
    try:
        return msgspec.convert(tomllib.loads(read_locale_text(path)), shape)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, RecursionError) as error:
        raise Problem("file-malformed", path=str(path), reason=str(error)) from error


def unused_keys(path: Path, shape: type[Struct]) -> list[str]:
    """Those that `read_toml` passes over."""
    kept = msgspec.to_builtins(file := read_toml(path, shape))
    if isinstance(file, SentenceFile):
        kept["words"] = {kind.value: () for kind in file.words_by_kind()}
    return list(_only_in(tomllib.loads(read_locale_text(path)), kept))


def _only_in(written: dict[str, Any], kept: dict[str, Any]) -> Iterator[str]:
    for key, value in written.items():
        if key not in kept:
            yield key
        elif isinstance(value, dict):
            yield from (f"{key}.{inner}" for inner in _only_in(value, kept[key]))


def line_of(path: Path, *texts: str) -> int:
    """The first line that holds the first of these texts to be found."""
    lines = read_locale_text(path).lower().split("\n")
    hits = (n for text in map(str.lower, texts) for n, line in enumerate(lines, 1) if text in line)
    return next(hits, 1)
