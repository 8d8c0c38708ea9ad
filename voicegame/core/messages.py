"""Messages: what the game has to say, before it is put into any language."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias

from voicegame.core.sounds import Cue

Value: TypeAlias = "str | int | Msg | Listing"


@dataclass(frozen=True)
class Msg:
    """A Fluent message id with its variables, put into words only when it is delivered."""

    id: str
    args: dict[str, Value] = field(default_factory=dict)
    form: str = ""
    seat: int | None = None  # whom it is about
    for_everyone: bool = False
    is_slow: bool = False
    cues: tuple[Cue, ...] = ()
    is_a_flourish: bool = False  # which brief detail goes without
    is_only_printed: bool = False
    is_for_the_host: bool = False  # about something that no guest may do
    aloud: "Msg | None" = None  # spoken in its place
    link: str = ""  # for a QR code, where there is a picture
    language: str = ""  # for news that concerns only those who have this language

    def as_form(self, form: str) -> "Msg":
        """The wording kept in the attribute `form`, where the message has one."""
        return replace(self, form=form)

    def with_cues(self, *cues: Cue) -> "Msg":
        return replace(self, cues=cues)

    def to_everyone(self) -> "Msg":
        """For an answer to one player that is told in every seated language, as events are."""
        return replace(self, for_everyone=True)

    def as_flourish(self) -> "Msg":
        return replace(self, is_a_flourish=True)

    def only_printed(self) -> "Msg":
        """For addresses and shell commands, which are tedious to hear."""
        return replace(self, is_only_printed=True)

    def only_in(self, language: str) -> "Msg":
        return replace(self, language=language)

    def for_a_child(self) -> "Msg":
        """In its simplest words, and spoken slowly."""
        return replace(self, form="little", is_slow=True)


@dataclass(frozen=True)
class Listing:
    items: Sequence[Value]
    joined_by: Literal["and", "or", "comma", "space", "none"] = "and"


def msg(message_id: str, /, **args: Value) -> Msg:
    return Msg(message_id, args)


class Problem(Exception):
    """Something that went wrong, in words that a player can be told."""

    def __init__(self, message_id: str, /, **args: Value) -> None:
        super().__init__(message_id, args)
        self.message = Msg(message_id, args)


class UsageProblem(Problem):
    """The request itself was wrong."""
