"""What reading an input comes to."""

from dataclasses import dataclass

from voicegame.core.meaning import Meaning
from voicegame.core.messages import Msg


@dataclass(frozen=True)
class Request:
    meaning: Meaning
    language: str = ""  # where it is not the sender's usual one
    is_doubtful: bool = False
    suggestion: str = ""  # the words that a slip of the fingers was taken for
    warning: Msg | None = None  # why a key is asked about


class NotUnderstood(Exception):
    """`is_talk` for a line that was no attempt at an answer."""

    def __init__(self, *, is_talk: bool = False) -> None:
        super().__init__()
        self.is_talk = is_talk
