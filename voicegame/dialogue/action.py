"""What a command would do. Planning an action changes nothing, so it can be asked about first."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, TypeAlias

from voicegame.core.messages import Msg
from voicegame.dialogue.exchange import Exchange

if TYPE_CHECKING:
    from voicegame.dialogue.pending import Pending
    from voicegame.dialogue.stack import Transition

# What an action leads to: another stage, a yes-or-no question, or nothing new.
Outcome: TypeAlias = "Transition | Pending | None"


class Caution(Enum):
    """When the player is asked before the action is run."""

    NEVER = auto()
    IF_DOUBTFUL = auto()
    IF_SPOKEN = auto()
    ALWAYS = auto()
    DELETES = auto()  # always, and nothing but a plain yes will do


class Afterwards(Enum):
    GO_ON = auto()  # ask what is now open; "repeat" repeats this reply
    ASK_AGAIN = auto()  # ask again what was open; "repeat" still repeats the reply before
    SAY_NO_MORE = auto()


@dataclass(frozen=True)
class Action:
    run: Callable[[Exchange], Outcome]
    check: Msg | None = None  # the yes-or-no question for it
    identity: Hashable = None  # equal for actions that do the same, so saying it again confirms
    reason: Msg | None = None  # why it differs from what was asked for
    caution: Caution = Caution.IF_DOUBTFUL
    afterwards: Afterwards = Afterwards.GO_ON
    seat: int | None = None  # whose move it is, if it is one
    is_for_the_host: bool = False
    needs_a_seat: bool = False

    def does_the_same_as(self, other: "Action") -> bool:
        return self.identity is not None and self.identity == other.identity


def telling(*messages: Msg, afterwards: Afterwards = Afterwards.GO_ON) -> Action:
    return Action(lambda exchange: exchange.tell(*messages), afterwards=afterwards)


def leading_to(outcome: Outcome, check: Msg | None = None, identity: Hashable = None) -> Action:
    return Action(lambda _: outcome, check, identity)
