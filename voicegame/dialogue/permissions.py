"""What a guest in a browser may do. The host may do everything, and for any seat."""

from dataclasses import replace
from typing import TYPE_CHECKING

from voicegame.core.commands import Command, Common, Naming, Verb
from voicegame.core.inputs import Input, Role, Sender
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.action import Action
from voicegame.dialogue.stage import Progress
from voicegame.games.talk import Refusal

if TYPE_CHECKING:
    from voicegame.dialogue.stack import Stack

# Any common verb that is in none of these groups is the host's.
QUESTIONS: tuple[Verb, ...] = (
    *(Common.HELP, Common.COMMANDS, Common.RULES, Common.GOAL, Common.EXPLAIN, Common.WHY_NOT),
    *(Common.SCORE, Common.TABLE, Common.HISTORY, Common.CARDS, Common.LEADER),
    *(Common.WHAT_BOT_DID, Common.EARLIER, Common.LATER, Common.QUIET, Common.NEVER_MIND),
    Common.MENU,
)
ANSWERS: tuple[Verb, ...] = (
    *(Common.YES, Common.NO, Common.SKIP, Common.DO_IT, Common.ANY, Common.NUMBER, Common.PLAYER),
    *(Common.STOP, Common.ADVICE, Common.ODDS, Common.FORGOT),
)
BETWEEN_GAMES: tuple[Verb, ...] = (
    *(Common.NEW_GAME, Common.REMATCH, Common.OTHER_GAME, Common.TUTORIAL, Common.GAME),
    *(Common.PEOPLE, Common.PARTY, Common.BOTS, Common.FIRST, Common.WHO_STARTS, Common.NAMES),
    *(Common.FIRST_NAME, Common.SPELL, Common.HOUSE_RULES, Common.RULE, Common.LEVEL, Common.START),
)
# In the set-up these lead to other questions. In a game, the game decides.
STEPS_IN_THE_SET_UP: tuple[Verb, ...] = (Common.TURN, Common.UNDO, Common.SEAT_LANGUAGE)
FROM_A_SEAT: tuple[Verb, ...] = (Common.PAUSE, Common.WAIT, Common.SAVE, Common.STATISTICS)
FOR_ONESELF: tuple[Verb, ...] = (Common.LEAVE, Common.COME_BACK, Common.LITTLE, Common.NOT_LITTLE)


def why_not_to_answer(stack: "Stack", sender: Sender) -> Msg | None:
    """None if the open question is for this sender."""
    if sender.role is Role.HOST:
        return None
    if stack.top.is_for_the_host:
        return msg("only-the-host")
    is_setting_up = stack.base.progress() is Progress.NOT_BEGUN and sender.role is Role.PLAYER
    if sender.seat is None and not is_setting_up:
        return msg("needs-a-seat")
    return None if stack.asked().seat in (None, sender.seat) else msg("not-your-turn")


def permitted(stack: "Stack", given: Input, command: Command) -> Command:
    """The command as it applies to its sender, or a Refusal."""
    sender, verb = given.sender, command.verb
    if sender.role is Role.HOST or verb in QUESTIONS:
        return command
    if _is_an_answer(stack, verb):
        check_answer(stack, given)
        is_own_name = verb is Common.FIRST_NAME and sender.seat is not None
        return replace(command, number=(sender.seat or 0) + 1) if is_own_name else command
    is_going_on = verb is Common.CONTINUE and stack.is_paused
    if verb in FROM_A_SEAT or verb in FOR_ONESELF or is_going_on:
        if sender.seat is None:
            raise Refusal(msg("needs-a-seat"))
        return _for_oneself(stack, command, sender.seat) if verb in FOR_ONESELF else command
    is_about_the_game = verb in (Common.TURN, Common.UNDO) and stack.top is stack.base
    if is_about_the_game or not isinstance(verb, Common):
        return command  # should it be a move, `check_action` has the last word
    if verb is Common.CONTINUE:
        raise Refusal
    raise Refusal(msg("only-the-host"))


def check_answer(stack: "Stack", given: Input) -> None:
    if given.is_stale:
        raise Refusal(msg("page-was-behind"))
    if why_not := why_not_to_answer(stack, given.sender):
        raise Refusal(why_not)


def check_action(action: Action, given: Input) -> None:
    sender = given.sender
    if sender.role is Role.HOST:
        return
    if action.is_for_the_host:
        raise Refusal(msg("only-the-host"))
    if action.needs_a_seat and sender.seat is None:
        raise Refusal(msg("needs-a-seat"))
    if action.seat is not None and given.is_stale:
        raise Refusal(msg("page-was-behind"))
    if action.seat not in (None, sender.seat):
        raise Refusal(msg("needs-a-seat" if sender.seat is None else "not-your-turn"))


def _is_an_answer(stack: "Stack", verb: Verb) -> bool:
    question, progress = stack.top.question(), stack.base.progress()
    if verb is Common.CONTINUE and stack.is_paused:
        return False
    return (
        verb in ANSWERS
        or (question is not None and verb in question.expects)
        or (verb in BETWEEN_GAMES and progress is not Progress.UNDER_WAY)
        or (verb in STEPS_IN_THE_SET_UP and progress is Progress.NOT_BEGUN)
    )


def _for_oneself(stack: "Stack", command: Command, seat: int) -> Command:
    name = command.name if isinstance(command, Naming) else ""
    is_own_name = name.lower() in ("", stack.names()[seat].lower())
    if command.number not in (None, seat + 1) or not is_own_name:
        raise Refusal(msg("only-the-host"))
    return replace(command, number=seat + 1)
