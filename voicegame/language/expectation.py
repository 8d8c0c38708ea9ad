"""Which phrases apply at one moment of the dialogue."""

from msgspec import Struct

ALWAYS = "always"
# Understood even when listening has stopped or the language has no model: nobody is locked out.
RESCUE = "rescue"


class Scope(Struct, frozen=True):
    topics: tuple[str, ...]  # phrase files
    names: tuple[str, ...] = ()  # by seat
    known: tuple[str, ...] = ()  # the names of all profiles
