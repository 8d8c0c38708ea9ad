"""The phrases that can be said to a question, in the forms that the later stages look up."""

import re
from functools import lru_cache

from voicegame.core.messages import msg
from voicegame.language.expectation import Scope
from voicegame.language.locales import Locale

NOT_SPOKEN = re.compile(rb"[ .,!?'-]|\xc2[\xa1\xbf]")  # the last two are the Spanish marks
HIGHEST_NUMBER = 20
SCOPES_KEPT = 16


def letters_of(text: bytes) -> bytes:
    """As bytes, since one of Whisper's tokens may hold only a part of a Korean letter."""
    return NOT_SPOKEN.sub(b"", text).lower()


def with_numbers_spelt(text: str, locale: Locale) -> str:
    """Digits are for typing, where they can also be the places of dice."""
    return re.sub(r"\b\d{1,2}\b", lambda n: locale.text(msg("number", n=int(n[0]))), text)


class Answers:
    def __init__(self, locale: Locale, scope: Scope) -> None:
        by_command = locale.phrases.sentences(scope)
        phrases = [phrase for phrases in by_command.values() for phrase in phrases]
        self.beginnings = {p[:at] for p in phrases for at, sign in enumerate(p) if sign == " "}
        digits = {with_numbers_spelt(str(n), locale): str(n) for n in range(HIGHEST_NUMBER + 1)}
        self.by_letters = {
            letters_of(spelling.encode()): phrase
            for phrase in phrases
            for spelling in (" ".join(digits.get(word, word) for word in phrase.split()), phrase)
        } | {digit.encode(): word for word, digit in digits.items()}
        self.first_letters = {key[:end] for key in self.by_letters for end in range(len(key) + 1)}


answers_for = lru_cache(SCOPES_KEPT)(Answers)
