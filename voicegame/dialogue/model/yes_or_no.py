"""Questions that want a yes or a no, and stand in front of the one that is open."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.core.commands import Command, Common
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.model.actions import Action, Question, Situation, Style, asking
from voicegame.dialogue.model.exchange import Exchange

YES = (Common.YES, Common.DO_IT)


def yes_or_no(
    message: Msg,
    action: Action,
    *,
    otherwise: Question | None = None,
    on_skip: Action | None = None,
) -> Question:
    """The action is run on a yes. Without `on_skip`, "skip" is left to the question beneath."""

    def answer(_: Situation, command: Command) -> Action | None:
        if command.verb in YES:
            return replace(action, is_confirmed=True, reason=None)
        if command.verb in (Common.NO, Common.NEVER_MIND, Common.UNDO):
            return asking(otherwise if command.verb is Common.NO else None)
        return on_skip if command.verb is Common.SKIP else None

    expects = (Common.YES, Common.NO, Common.DO_IT)
    return Question(
        message, expects, answer, style=Style.YES_OR_NO, seat=action.seat, confirms=action
    )


def offer(message: Msg, action: Action) -> Question:
    """Something that the game proposes, such as the coach's move."""
    return yes_or_no(message, action, on_skip=asking(None))


def one_by_one(actions: Sequence[Action]) -> Question | None:
    """Each no leads to the next. An action with no `check` is left out."""
    question = None
    for action in reversed(actions):
        if action.check:
            question = yes_or_no(action.check, action, otherwise=question)
    return question


def in_sections(sections: Sequence[Msg]) -> Action:
    """A long text aloud. "Skip" leaves a section for the next."""

    def tell_one(exchange: Exchange) -> Question | None:
        exchange.tell(sections[0])
        if len(sections) == 1:
            return None
        following = in_sections(sections[1:])
        return yes_or_no(msg("check-more-rules"), following, on_skip=following)

    return Action(tell_one)
