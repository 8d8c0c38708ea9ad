"""A stage is one situation of the conversation: a question, and what its answers do."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, ClassVar

from voicegame.core.commands import Command, Verb
from voicegame.core.messages import Msg
from voicegame.dialogue.action import Action
from voicegame.dialogue.context import Context
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.script import Viewpoint
from voicegame.games.board import Board
from voicegame.games.talk import Picking, Refusal, Row, Shortcut
from voicegame.table.seats import Setup

if TYPE_CHECKING:
    from voicegame.dialogue.stack import Transition

NO_TABLE = Setup("", (), {})


class Progress(Enum):
    NOT_BEGUN = auto()
    UNDER_WAY = auto()
    OVER = auto()


@dataclass(frozen=True)
class Question:
    """`message` has the forms `full`, `brief`, `prompt`, `again`, `example` and `help`."""

    message: Msg
    expects: tuple[Verb, ...]
    choices: Callable[[], Sequence[Action]] = tuple  # for the yes-or-no walk
    seat: int | None = None
    kind: str = ""  # as in the game record
    numbers: tuple[int, ...] = ()  # that can be chosen, as a player says them
    takes_several: bool = False  # answers in one sentence
    needs_words: bool = False  # no single key can answer it
    is_its_own_prompt: bool = False  # its last sentence is, and it has no form `prompt`
    picking: Picking | None = None
    usual_form: str = ""  # in place of those that follow the player's practice


class Stage:
    is_for_the_host: ClassVar[bool] = False  # and no guest may answer or overhear it

    def __init__(self, context: Context) -> None:
        self.context = context

    # Asked of the stage on top of the stack.

    def enter(self, exchange: Exchange) -> "Transition | None":
        """Say what comes before the question, each time that this stage comes to the top."""
        return None

    def topics(self) -> tuple[str, ...]:
        """The phrase files that apply, beside those that always do."""
        return ("setup",)

    def question(self) -> Question | None:
        """None while bots are playing."""
        return None

    def plan(self, command: Command) -> Action:
        raise Refusal

    def plan_for_text(self, text: str) -> Action | None:
        """For typed text that is no command, such as a name."""
        return None

    def proceed(self, exchange: Exchange) -> None:
        """Let the next bot play."""

    def position(self) -> Hashable:
        """Changes whenever the stage has moved on to another question."""
        return None

    def foresee(self) -> list[Msg]:
        """How the reply to each likely answer would begin."""
        return []

    def can_undo(self) -> bool:
        return False

    def picture(self) -> list[Row]:
        return []

    def board(self, since: int) -> Board | None:
        """For guests' pages, with what has been lifted from this place in the log on."""
        return None

    def shortcuts(self) -> Sequence[Shortcut]:
        """Buttons for a page, beside the question's choices."""
        return ()

    # Asked of the stage at the bottom, which holds the table whatever side trip is open.

    def setup(self) -> Setup:
        """The table, as far as it has been set."""
        return NO_TABLE

    def progress(self) -> Progress:
        return Progress.NOT_BEGUN

    def save_id(self) -> str:
        """Of the saved game that this stage cannot do without, if any."""
        return ""

    def save_now(self) -> bool:
        """Store the game in play, and say whether that worked."""
        return False

    def languages(self) -> list[str]:
        """The seated languages, that of the player who is asked first."""
        return [self.context.language]

    def switch_language(self, exchange: Exchange, language: str) -> bool:
        """Switch whoever is asked, and say whether the choice is one to remember."""
        self.context.language = language
        return True

    def reseat(self, exchange: Exchange, setup: Setup) -> None:
        """Go on with other people in the same seats. Only asked of a stage that has seats."""
        raise NotImplementedError

    def welcome(self, exchange: Exchange) -> None:
        """Tell what those people need to know, once they have been announced."""

    def past(self) -> list[Msg]:
        """All that may be told again, oldest first."""
        return []

    def log_length(self) -> int:
        return 0

    def missed_by(self, viewpoint: Viewpoint, since: int | None) -> list[Msg]:
        """What may be told again of the log from there on, or else from the seat's last move."""
        return []
