"""What may be said at one moment of the dialogue."""

from msgspec import Struct

ALWAYS = "always"
# Understood even when listening has stopped or the language has no model: nobody is locked out.
RESCUE = "rescue"


class Scope(Struct, frozen=True):
    topics: tuple[str, ...]  # phrase files
    names: tuple[str, ...] = ()  # by seat


class Expectation(Struct, frozen=True):
    language: str
    scope: Scope
    likely: tuple[str, ...] = ()  # the commands that answer the question
    wake_word: bool = False  # whether a command must start with it
    question: int = 0  # counts up, so that an answer to an earlier question can be dropped
