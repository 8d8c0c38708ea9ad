"""From a meaning to its action, and whether that is sure enough to be run without asking."""

from dataclasses import replace

from voicegame.core.commands import Command, Common, Cost
from voicegame.core.inputs import Input, Spoken, Typed
from voicegame.core.meaning import Meaning, Mood
from voicegame.core.messages import Msg, msg
from voicegame.dialogue.input.request import NotUnderstood, Request
from voicegame.dialogue.model.actions import NOTHING, Action, Afterwards, Situation, asking, telling
from voicegame.dialogue.model.planning import choices_of, plan, possible
from voicegame.dialogue.model.yes_or_no import one_by_one, yes_or_no
from voicegame.dialogue.output.reply import Reply
from voicegame.games.talk import Refusal
from voicegame.understanding.exact import is_a_plain_yes


def plan_meaning(situation: Situation, given: Input, meaning: Meaning) -> Action:
    commands = meaning.commands
    if meaning.mood is Mood.UNDECIDED and (each := one_by_one(possible(situation, commands))):
        return replace(asking(each), reason=msg("only-one"))
    if meaning.mood is Mood.RULED_OUT:
        return _the_other_one(situation, given, commands)
    if situation.state.playing is None:
        # "Two people for ZomBee" names the game last, but it is asked for first.
        order = [*situation.expects, *(command.verb for command in commands)]
        commands = tuple(sorted(commands, key=lambda command: order.index(command.verb)))
    action = plan(situation, commands[0])
    return action if action.is_confirmed else replace(action, rest=commands[1:])


def plan_the_rest(situation: Situation, rest: tuple[Command, ...], reply: Reply) -> Action | None:
    """The next command of a sentence that still applies."""
    if situation.pending or reply.leave:
        return None
    question, mover = situation.question, reply.mover
    for place, command in enumerate(rest, 1):
        is_a_move = (
            command.verb in situation.expects or situation.verbs[command.verb].cost is Cost.A_MOVE
        )
        if is_a_move and situation.state.playing:
            # After a question, as in "is it my turn? Three", a bare number may be part of that.
            is_first = mover is None and command.verb is not Common.NUMBER
            goes_on = question and question.seat == mover and question.takes_several
            if not (command.verb in situation.expects and (is_first or goes_on)):
                continue
        try:
            return replace(plan(situation, command), rest=rest[place:])
        except Refusal as refusal:
            if refusal.reasons:
                raise
    return None


def sure_enough(situation: Situation, given: Input, request: Request, action: Action) -> Action:
    """The action itself, or one that asks about it first."""
    cost, is_spoken = action.cost or Cost.A_MOMENT, isinstance(given, Spoken)
    asked_about = situation.pending.confirms if situation.pending else None
    if action.is_confirmed or (asked_about and asked_about.does_the_same_as(action)):
        if cost >= Cost.LASTING and request.is_doubtful:
            raise NotUnderstood
        words = given.text if isinstance(given, Typed | Spoken) else None
        if cost is Cost.DATA and words and not is_a_plain_yes(words, situation.locale):
            return telling(msg("plain-yes-needed"), afterwards=Afterwards.ASK_AGAIN)
        return replace(action, reason=None, ends_pending=True)
    # Nothing is asked during a pause, so a small doubt could not be settled.
    is_harmless = cost is Cost.NOTHING or (situation.state.is_paused and cost is Cost.A_MOMENT)
    is_in_doubt = request.is_doubtful and (action.check or is_spoken) and not is_harmless
    if (
        action.must_ask
        or (action.may_be_a_remark and _has_the_form_of_a_remark(request.meaning, action))
        or request.suggestion
        or cost is Cost.DATA
        or (cost is Cost.LASTING and is_spoken)
        or (is_in_doubt and not _rivals_agree(situation, given, action))
    ):
        reason = action.reason if action.must_ask else request.warning
        question = yes_or_no(_check(situation, given, request, action), action)
        return replace(asking(question), reason=reason)
    return action


def in_words(situation: Situation, action: Action) -> Msg | str:
    """What an action does: its own question, or else the usual phrase of its command."""
    name = action.command.verb.value if action.command else ""
    return action.check or situation.locale.phrases.examples(situation.scope).get(name, name)


def _check(situation: Situation, given: Input, request: Request, action: Action) -> Msg:
    is_weighty = action.must_ask or action.cost is Cost.DATA
    if request.suggestion and not (is_weighty and action.check):
        return msg("check-meant", text=request.suggestion)
    if isinstance(words := in_words(situation, action), Msg):
        return words
    if not isinstance(given, Spoken):
        return msg("check-meant", text=words)
    return msg(
        "check-heard", text=given.text if action.command and action.command.arguments() else words
    )


def _has_the_form_of_a_remark(meaning: Meaning, action: Action) -> bool:
    """Neither a usual phrase, nor a correction, nor one of several choices."""
    corrects = meaning.mood is Mood.PROTEST or (meaning.is_a_correction and action.is_disputed)
    return not (meaning.is_exact or corrects or len(meaning.commands) > 1)


def _rivals_agree(situation: Situation, given: Input, action: Action) -> bool:
    """As "roll the dice" and "roll all the dice" do at the start of a turn."""
    rivals = given.rivals if isinstance(given, Spoken) else ()
    others = possible(situation, rivals)
    return 0 < len(others) == len(rivals) and all(map(action.does_the_same_as, others))


def _the_other_one(situation: Situation, given: Input, ruled_out: tuple[Command, ...]) -> Action:
    """A denial such as "not Oma" is an answer when it leaves only Ben."""
    if situation.pending:
        return plan(situation, Command(Common.NO))
    unwanted = possible(situation, ruled_out)
    choices = choices_of(situation) if unwanted else []
    left = [
        command for command, action in choices if not any(map(action.does_the_same_as, unwanted))
    ]
    if len(left) == 1 < len(choices):
        return plan(situation, left[0])
    return NOTHING if isinstance(given, Spoken) else plan(situation, Command(Common.NEVER_MIND))
