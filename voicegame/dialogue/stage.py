"""A stage of the dialogue asks one question at a time, and plans what an answer would do."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from voicegame.dialogue.context import Context
from voicegame.games.talk import Refusal, Row
from voicegame.words import Command, Msg, msg


@dataclass(frozen=True)
class Plan:
    """What a command would do. Making a plan changes nothing, so it can be asked about first."""

    run: "Callable[[], Stage | None]"
    check: Msg | None = None  # the yes-or-no question for it
    key: Hashable = None  # equal for plans that do the same, so that saying it again confirms
    reason: Msg | None = None
    ask_first: bool = False
    ask_first_if_spoken: bool = False
    advice: bool = False  # asking for it again is no yes
    follow_up: "Plan | None" = None  # offered next, such as the next section of the rules
    aside: bool = False  # neither asks the question again nor becomes what "repeat" repeats


@dataclass(frozen=True)
class Question:
    """`message` has the forms `full`, `brief`, `prompt`, `again`, `example` and `help`."""

    message: Msg
    expects: tuple[str, ...]
    choices: Callable[[], Sequence[Plan]] = tuple  # for the yes-or-no walk
    seat: int | None = None
    kind: str = ""  # as in the game record


class Stage:
    save_id = ""  # of the game that it plays

    def __init__(self, context: Context) -> None:
        self.context = context

    def topics(self) -> tuple[str, ...]:
        """The phrase files that apply, beside those that always do."""
        return ("setup",)

    def enter(self) -> None:
        """Say what comes before the first question."""

    def question(self) -> Question | None:
        """None while bots are playing."""
        raise NotImplementedError

    def plan(self, command: Command) -> Plan:
        raise Refusal

    def plan_for_text(self, text: str) -> Plan | None:
        """For typed text that is no command, such as a name."""
        return None

    def proceed(self) -> None:
        """Let the next bot play."""

    def position(self) -> Hashable:
        """Changes whenever the stage has moved on to another question."""
        return None

    def names(self) -> tuple[str, ...]:
        return ()

    def languages(self) -> list[str]:
        """The seated languages, that of the player who is asked first."""
        return [self.context.language]

    def switch_language(self, language: str) -> bool:
        """Switch whoever is asked, and say whether the choice is one to remember."""
        self.context.language = language
        return True

    def game(self) -> str:
        """The game in hand, if one has been chosen."""
        return ""

    def picture(self) -> list[Row]:
        return []

    def past(self) -> list[Msg]:
        """All that may be told again, oldest first."""
        return []

    def rules(self) -> list[Msg]:
        return [msg("rules-choose-a-game")]

    def telling(self, *messages: Msg, aside: bool = False) -> Plan:
        return Plan(lambda: self.context.tell(*messages), aside=aside)
