"""Questions that stand in front of a stage's own, and what each answer does to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from voicegame.core.commands import Command, Common, Verb
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.action import Action, Afterwards, Caution
from voicegame.dialogue.exchange import Exchange
from voicegame.dialogue.prompts import put_as_it_is

ANSWERS = (Common.YES, Common.NO, Common.DO_IT)


class Pending:
    """As it stands, a yes-or-no question."""

    recorded: ClassVar[bool] = True  # as an ask to confirm, in the game record
    topics: ClassVar[tuple[str, ...]] = ()  # phrase files of its own
    when_misunderstood: ClassVar[str] = "yes-or-no"

    def question(self) -> Msg:
        raise NotImplementedError

    def put(self, exchange: Exchange) -> None:
        put_as_it_is(exchange, self.question(), msg("prompt-yes-no"))

    def expects(self, beneath: tuple[Verb, ...]) -> tuple[Verb, ...]:
        return (*beneath, *ANSWERS)

    def numbers(self, beneath: tuple[int, ...]) -> tuple[int, ...]:
        return beneath

    def yes(self) -> Action:
        raise NotImplementedError

    def no(self) -> Action:
        return giving_way_to(None)

    def skip(self) -> Action | None:
        """None leaves the word to the stage, where it may skip a name or a tutorial."""
        return None

    def answer(self, command: Command) -> Action | None:
        """None if the command is no answer to this question."""
        if command.verb in (Common.YES, Common.DO_IT):
            return self.yes()
        if command.verb is Common.NO:
            return self.no()
        if command.verb is Common.NEVER_MIND:
            return giving_way_to(None)
        return self.skip() if command.verb is Common.SKIP else None

    def is_confirmed_by(self, command: Command, action: Action) -> bool:
        """Whether asking for this is as good as a yes."""
        return False


@dataclass(frozen=True)
class Confirm(Pending):
    """An action that is asked about first, as in "Hive three?"."""

    action: Action
    check: Msg
    command: Command

    def question(self) -> Msg:
        return self.check

    def yes(self) -> Action:
        return replace(self.action, reason=None)

    def is_confirmed_by(self, command: Command, action: Action) -> bool:
        is_the_same = command == self.command or action.does_the_same_as(self.action)
        return is_the_same and self.action.caution is not Caution.DELETES


@dataclass(frozen=True)
class Choices(Pending):
    """The walk through a question's choices, one at a time, after failed attempts."""

    actions: Sequence[Action]

    def question(self) -> Msg:
        check = self.actions[0].check
        assert check is not None
        return check

    def yes(self) -> Action:
        return self.actions[0]

    def no(self) -> Action:
        return giving_way_to(Choices(self.actions[1:]) if self.actions[1:] else None)

    def is_confirmed_by(self, command: Command, action: Action) -> bool:
        return action.does_the_same_as(self.actions[0])


@dataclass(frozen=True)
class Offer(Pending):
    """Something that the game proposes, such as the coach's move. It is done only on a yes."""

    recorded = False
    action: Action
    proposal: Msg

    def question(self) -> Msg:
        return self.proposal

    def yes(self) -> Action:
        return self.action

    def skip(self) -> Action:
        return self.no()


@dataclass(frozen=True)
class Sections(Pending):
    """A long text aloud, one section at a time. "Skip" leaves a section for the next."""

    recorded = False
    sections: Sequence[Msg]

    def question(self) -> Msg:
        return msg("check-more-rules")

    def yes(self) -> Action:
        def tell_one(exchange: Exchange) -> Pending | None:
            first, *rest = self.sections
            exchange.tell(first)
            return Sections(rest) if rest else None

        return Action(tell_one)

    def skip(self) -> Action:
        return self.yes()


def giving_way_to(following: Pending | None) -> Action:
    return Action(lambda _: following, caution=Caution.NEVER, afterwards=Afterwards.ASK_AGAIN)
