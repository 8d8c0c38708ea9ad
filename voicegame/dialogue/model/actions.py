"""A question is answered by a command, and a command is planned as an action.

A handler plans from a `Situation`, in which nothing can be changed. Only the action's `run` is
given the `Exchange`, and through it the world. So any action can be asked about, listed in a
menu or thrown away.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, IntEnum, auto
from typing import TypeAlias

from voicegame.core.commands import Command, Common, Cost, Verb
from voicegame.core.messages import Msg
from voicegame.core.voice import Example
from voicegame.dialogue.model.exchange import Exchange, Sender
from voicegame.dialogue.model.state import Microphone, State
from voicegame.games.talk import Picking, Shortcut
from voicegame.language.expectation import ALWAYS, RESCUE, Scope
from voicegame.language.locales import Locale

Handler: TypeAlias = Callable[["Situation", Command], "Action"]  # raises a Refusal or a Problem
Run: TypeAlias = Callable[[Exchange], "Question | None"]  # gives a question for the sender, if any


class Afterwards(IntEnum):
    GO_ON = auto()  # ask what is now open; "repeat" repeats this reply
    ASK_AGAIN = auto()  # ask again what was open; "repeat" still repeats the reply before
    SAY_NO_MORE = auto()


@dataclass(frozen=True)
class Action:
    run: Run
    check: Msg | None = None  # the yes-or-no question for it
    identity: Hashable = None  # equal for actions that do the same; otherwise the command is
    cost: Cost | None = None  # otherwise the verb's
    must_ask: bool = False  # however clearly it was asked for
    may_be_a_remark: bool = False  # so it is asked about if its words could be one
    reason: Msg | None = None  # why it differs from what was asked for
    afterwards: Afterwards = Afterwards.GO_ON
    seat: int | None = None  # whose move it makes or takes back
    is_disputed: bool = False  # it takes a move back, or may be somebody else's
    # Filled in on its way through the conversation.
    command: Command | None = None
    rest: tuple[Command, ...] = ()  # of its sentence
    is_confirmed: bool = False
    ends_pending: bool = False
    ends_side_trip: bool = False

    def does_the_same_as(self, other: "Action") -> bool:
        identity = self.identity or self.command
        return identity is not None and identity == (other.identity or other.command)


class Style(Enum):
    """How a question is put."""

    FORMS = auto()  # its message has `full`, `prompt`, `again`, `example` and `help`
    AS_IT_IS = auto()  # its last sentence is the prompt
    YES_OR_NO = auto()
    LIST = auto()  # a menu, in which the arrows move


@dataclass(frozen=True)
class Teaching:
    """What a question of the voice lesson needs of the listener."""

    language: str
    examples: tuple[Example, ...] = ()  # not stored yet
    # If any sound is an answer. It gets the frames, which are empty for a bad take.
    take: Callable[[bytes, Exchange], "Question | None"] | None = None


@dataclass(frozen=True)
class Question:
    """The table has one. A participant may have a side trip before it, and a pending one on top."""

    message: Msg
    expects: tuple[Verb, ...]
    # It gets each answer first, whether expected or not, and gives None for what is not its own.
    answer: Callable[["Situation", Command], Action | None]
    choices: Callable[["Situation"], Sequence[Action]] = lambda situation: ()
    style: Style = Style.FORMS
    topics: tuple[str, ...] = ()  # phrase files, beside those that always apply
    introduction: tuple[Msg, ...] = ()  # told when the table comes to it
    seat: int | None = None  # whose move it is
    kind: str = ""  # as in the game record
    numbers: tuple[int, ...] = ()  # that can be chosen, as a player says them
    takes_several: bool = False  # answers in one sentence
    needs_words: bool = False  # no single key can answer it
    read_text: Callable[[str], Command | None] = lambda text: None  # typed, and no command
    picking: Picking | None = None
    shortcuts: Sequence[Shortcut] = ()  # for a page, beside the choices
    usual_form: str = ""  # in place of those that follow the player's practice
    # What the guest in this seat is asked in its place, if anything.
    for_a_guest: Callable[[int | None], "Question | None"] = lambda seat: None
    language: str = ""  # of the words that it asks back about
    is_for_the_host: bool = False  # though a guest's action has given it
    confirms: Action | None = None  # so that asking for the same again is as good as a yes
    teaching: Teaching | None = None


class Who(Enum):
    """Which guests may use a verb. The host may use all, and for any seat."""

    ANYONE = auto()
    SEATED = auto()
    ONESELF = auto()  # a seated guest, about their own seat
    ASKED = auto()  # whoever may answer the table's question
    BETWEEN_GAMES = auto()  # the same, while no game is under way
    HOST = auto()


@dataclass(frozen=True)
class Usage:
    """One row of the table of verbs."""

    handler: Handler
    who: Who
    cost: Cost
    section: str = ""  # of the menu and of "all commands"
    is_offered: Callable[[State], bool] = lambda state: True  # in the menu, and as a button


@dataclass(frozen=True, kw_only=True)
class Situation:
    """The table as one participant finds it."""

    state: State
    verbs: Mapping[Verb, Usage]
    sender: Sender
    language: str  # the sender's
    table_question: Question | None  # none while bots play
    side_trip: Question | None = None  # such as the list of saved games
    pending: Question | None = None  # such as "Hive three?" or a menu
    is_stale: bool = False  # the sender's page still showed an earlier question

    @property
    def question(self) -> Question | None:
        """The one beneath whatever is pending."""
        return self.side_trip or self.table_question

    @property
    def locale(self) -> Locale:
        return self.state.locales[self.language]

    @property
    def expects(self) -> tuple[Verb, ...]:
        if self.state.is_paused:
            return (Common.CONTINUE,)
        own = self.question.expects if self.question else ()
        if self.pending is None:
            return own
        return (*own, *self.pending.expects) if self.is_yes_or_no else self.pending.expects

    @property
    def teaching(self) -> Teaching | None:
        return self.side_trip.teaching if self.side_trip else None

    @property
    def wants_a_take(self) -> bool:
        is_held = self.pending or self.state.is_paused or self.state.microphone is Microphone.OFF
        return bool(self.teaching and self.teaching.take and not is_held)

    @property
    def is_yes_or_no(self) -> bool:
        return self.pending is not None and self.pending.style is Style.YES_OR_NO

    @property
    def scope(self) -> Scope:
        state, pending = self.state, self.pending.topics if self.pending else ()
        own = self.question.topics if self.question else ()
        if self.question is None and (game := state.playing):
            own = (game.game.id, *game.game.talk.topics(game.scene.view))
        names = tuple(seat.name for seat in state.setup.seats)
        return Scope((*pending, *own, ALWAYS, RESCUE), names, state.family.names)


NOTHING = Action(lambda _: None, afterwards=Afterwards.SAY_NO_MORE)


def telling(*messages: Msg, afterwards: Afterwards = Afterwards.GO_ON) -> Action:
    return Action(lambda exchange: exchange.tell(*messages), afterwards=afterwards)


def asking(question: Question | None) -> Action:
    """With no question, the one beneath is asked again."""
    return Action(lambda _: question, cost=Cost.NOTHING, afterwards=Afterwards.ASK_AGAIN)
