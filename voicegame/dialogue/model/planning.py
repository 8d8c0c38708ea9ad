"""From a command to an action: whose answer it is, who may give it, and what handles it."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from voicegame.core.commands import Command, Common, Cost, Naming, Verb
from voicegame.core.messages import Msg, Problem, msg
from voicegame.dialogue.model.actions import Action, Question, Situation, Who
from voicegame.dialogue.model.exchange import Role
from voicegame.games.talk import Refusal


def plan(situation: Situation, command: Command) -> Action:
    """Raises a Refusal or a Problem."""
    pending, side_trip = situation.pending, situation.side_trip
    if situation.state.is_paused:
        pending = side_trip = None
    if pending and (action := pending.answer(replace(situation, pending=None), command)):
        action = replace(action, ends_pending=True)
    elif side_trip and (action := side_trip.answer(replace(situation, side_trip=None), command)):
        action = replace(action, ends_side_trip=True)
    else:
        action = _plan_at_the_table(situation, command)
    _check_seat(situation, action)
    cost = Cost.A_MOVE if command.verb in situation.expects else situation.verbs[command.verb].cost
    return replace(action, command=action.command or command, cost=action.cost or cost)


def possible(situation: Situation, commands: Iterable[Command]) -> list[Action]:
    actions = []
    for command in commands:
        with suppress(Refusal, Problem):
            actions.append(plan(situation, command))
    return actions


def answer_the_question(situation: Situation, command: Command) -> Action:
    """The handler of all verbs that only a question can make sense of."""
    question, game = situation.table_question, situation.state.playing
    if question is None and game and game.decision:
        raise Refusal(game.scene.players.about(game.decision.seat, "whose-turn"))
    if (
        question is None
        or situation.side_trip
        or not (action := question.answer(situation, command))
    ):
        raise Refusal
    return action


def choose(situation: Situation, command: Command) -> Action:
    """One of the question's choices, by its place among them."""
    choices = situation.question.choices(situation) if situation.question else ()
    if not 1 <= (place := command.number or 0) <= len(choices):
        raise Refusal
    return replace(choices[place - 1], ends_side_trip=True)


def choices_of(situation: Situation) -> list[tuple[Command, Action]]:
    """Those of the sender's question that can be put into words, each with its command."""
    question = own_question(situation)
    return [
        (Command(Common.CHOICE, place), replace(action, ends_side_trip=True))
        for place, action in enumerate(question.choices(situation) if question else (), 1)
        if action.check
    ]


def is_on_offer(situation: Situation, verb: Verb) -> bool:
    """Whether a menu or a page shows this verb to this sender."""
    usage = situation.verbs[verb]
    try:
        _permitted(situation, Command(verb), usage.who)
    except Refusal:
        return False
    return usage.is_offered(situation.state)


def own_question(situation: Situation) -> Question | None:
    """Beneath whatever is pending, if it is for the sender to answer."""
    return situation.side_trip or (None if _why_not_asked(situation) else situation.table_question)


def question_to_answer(situation: Situation) -> Question | None:
    """Whatever is pending, or else the sender's own."""
    return situation.pending or own_question(situation)


def _plan_at_the_table(situation: Situation, command: Command) -> Action:
    state, usage = situation.state, situation.verbs[command.verb]
    question = None if situation.side_trip else situation.table_question
    is_expected = question is not None and command.verb in question.expects
    if state.is_paused and command.verb in (Common.CONTINUE, Common.STOP):
        is_expected = False
    if state.is_paused and (is_expected or usage.who is Who.ASKED):
        raise Refusal(msg("still-paused"))
    who = Who.ASKED if is_expected and usage.who is not Who.ONESELF else usage.who
    command = _permitted(situation, command, who)
    return (answer_the_question if is_expected else usage.handler)(situation, command)


def _permitted(situation: Situation, command: Command, who: Who) -> Command:
    """The command as it applies to its sender."""
    sender, state = situation.sender, situation.state
    if sender.is_the_host or who is Who.ANYONE:
        return command
    if who is Who.HOST or (who is Who.BETWEEN_GAMES and state.is_under_way):
        raise Refusal(msg("only-the-host"))
    if who in (Who.ASKED, Who.BETWEEN_GAMES):
        if why_not := msg("page-was-behind") if situation.is_stale else _why_not_asked(situation):
            raise Refusal(why_not)
        return command
    if sender.seat is None:
        if why_not := msg("needs-a-seat") if state.playing else _why_not_asked(situation):
            raise Refusal(why_not)
        return command
    if who is Who.SEATED:
        return command
    seat = state.setup.seats[sender.seat]
    name = command.name if isinstance(command, Naming) else ""
    is_own_name = name.lower() in ("", (seat.kept_for or seat).name.lower())
    if command.number not in (None, sender.seat + 1) or not is_own_name:
        raise Refusal(msg("only-the-host"))
    return replace(command, number=sender.seat + 1)


def _why_not_asked(situation: Situation) -> Msg | None:
    sender, question = situation.sender, situation.table_question
    if sender.is_the_host:
        return None
    is_setting_up = situation.state.playing is None and sender.role is Role.PLAYER
    if sender.seat is None and not is_setting_up:
        return msg("needs-a-seat")
    return msg("not-your-turn") if question and question.seat not in (None, sender.seat) else None


def _check_seat(situation: Situation, action: Action) -> None:
    sender = situation.sender
    if not sender.is_the_host and action.seat not in (None, sender.seat):
        raise Refusal(msg("needs-a-seat" if sender.seat is None else "not-your-turn"))
