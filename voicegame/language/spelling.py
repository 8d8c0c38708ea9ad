"""Typed text, brought to the form that the phrases are written in."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

APOSTROPHES = str.maketrans("\u2019\u02bc`\u00b4", "''''")


def plain_words(text: str) -> list[str]:
    """Lower case with no punctuation. `lower`, since `casefold` would destroy ß."""
    text = unicodedata.normalize("NFKC", text.translate(APOSTROPHES)).lower()
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" or c == "'" else " " for c in text)
    if re.search(r"(^|\s)-\d", text):
        kept += " minus"  # "-3" must not become hive three
    # Digits of any script, such as the Arabic ones, are the same numbers.
    kept = re.sub(r"\d", lambda digit: str(int(digit[0])), kept)
    return [word for part in kept.split() if (word := part.strip("'"))]


def sentences_of(text: str) -> list[str]:
    return [sentence for sentence in re.split(r"(?<=[.!?]) ", text) if sentence]


class Speller:
    """Knows "fuenf", "funf" and "whats" for the words "fünf" and "what's"."""

    def __init__(self, vocabulary: Iterable[str], spellings: Mapping[str, str]) -> None:
        words = sorted(set(vocabulary))
        respell = str.maketrans({k: v for k, v in spellings.items() if len(k) == 1})
        self._meant = {
            typed: word for word in words for typed in (bare(word), bare(word.translate(respell)))
        } | {word: word for word in words}

    def correct(self, words: Iterable[str]) -> str:
        return " ".join(self._meant.get(word, word) for word in words)


def bare(word: str) -> str:
    """With no accents or apostrophes."""
    letters = unicodedata.normalize("NFD", word)
    kept = "".join(c for c in letters if not unicodedata.combining(c) and c != "'")
    return unicodedata.normalize("NFC", kept)
