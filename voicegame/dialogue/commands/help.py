"""Help, the rules, and questions about the conversation itself."""

from contextlib import suppress
from dataclasses import replace

from voicegame.core.commands import Command, Common, Cost, WhyNot
from voicegame.core.messages import Listing, Msg, msg
from voicegame.dialogue.commands.key_map import tell_moved_keys
from voicegame.dialogue.menus.what_now import all_commands
from voicegame.dialogue.model.actions import Action, Afterwards, Situation, telling
from voicegame.dialogue.model.planning import is_on_offer, own_question, plan
from voicegame.dialogue.model.yes_or_no import in_sections, offer
from voicegame.dialogue.output.table_words import rules_of
from voicegame.dialogue.play.records import tell_statistics
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Refusal, yes_no

THINGS_IN_HELP = 3
WORTH_KNOWING = (
    *(Common.REVIEW, Common.UNDO, Common.ADVICE, Common.SCORE, Common.RULES, Common.DAILY),
    Common.KEYS,
)


def help_now(situation: Situation, _: Command) -> Action:
    """How to answer, two more things that fit now, and the way to the rest."""
    state, question = situation.state, own_question(situation)
    told = [question.message.as_form("help")] if question else []
    if situation.teaching:  # the usual commands would be taken for the word
        return telling(*told)
    usual = situation.locale.phrases.examples(situation.scope)
    fitting = [usual[verb.value] for verb in WORTH_KNOWING if is_on_offer(situation, verb)]
    commands = Listing(fitting[: THINGS_IN_HELP - len(told)], "or")
    return telling(
        *told, msg("help-anytime", commands=commands, playing=yes_no(state.is_under_way))
    )


def keys(situation: Situation, _: Command) -> Action:
    return telling(*_keys(situation))


def commands(situation: Situation, _: Command) -> Action:
    return _at_length(situation, all_commands(situation))


def rules(situation: Situation, _: Command) -> Action:
    """Asked for in the room, they are for the whole table."""
    sections = rules_of(situation.state.setup)
    for_all = situation.sender.is_the_host and len(situation.state.languages) > 1
    return _at_length(situation, [replace(each, for_everyone=for_all) for each in sections])


def explain(situation: Situation, command: Command) -> Action:
    """The goal, or one piece of the game. A game need not have a message for each."""
    setup, is_the_goal = situation.state.setup, command.verb is Common.GOAL
    message_id = f"{setup.game}-goal" if is_the_goal else f"{setup.game}-explain-{command.option}"
    if situation.locale.messages.has(message_id):
        return telling(msg(message_id))
    if not is_the_goal:
        raise Refusal
    return telling(rules_of(setup)[0])


def forgot(situation: Situation, command: Command) -> Action:
    with suppress(Refusal):
        question = offer(msg("offer-hint"), plan(situation, Command(Common.ADVICE)))
        return Action(lambda _: question, cost=Cost.NOTHING)
    return help_now(situation, command)


def why_not(situation: Situation, command: Command) -> Action:
    """About a command, or else about whatever was last refused."""
    if isinstance(command, WhyNot) and command.about:
        try:
            action = plan(situation, command.about)
            verdict = None if action.must_ask else msg("you-can")
            return telling(*filter(None, (verdict, action.reason)))
        except Refusal as refusal:
            return telling(*refusal.reasons[:1] or [msg("not-now")])
    about_now = situation.question.message.as_form("help") if situation.question else msg("not-now")
    return Action(lambda exchange: exchange.tell(*exchange.own.reasons[:1] or [about_now]))


def what_was_heard(_: Situation, __: Command) -> Action:
    return Action(
        lambda exchange: exchange.tell(*exchange.own.heard or [msg("heard-nothing-yet")]),
        afterwards=Afterwards.ASK_AGAIN,
    )


def statistics(situation: Situation, _: Command) -> Action:
    return telling(*tell_statistics(situation.state))


def _at_length(situation: Situation, sections: list[Msg]) -> Action:
    """In print, a reader can skip for themselves."""
    return in_sections(sections) if situation.state.devices.can_speak else telling(*sections)


def _keys(situation: Situation) -> list[Msg]:
    """With those of all games until one is chosen. A game need not have any."""
    state, is_the_host = situation.state, situation.sender.is_the_host
    own = (f"{game}-keys" for game in ([state.setup.game] if state.setup.game else GAMES))
    is_single = state.keys_act_at_once or not is_the_host
    told = [msg("help-single-keys"), msg("help-more-keys")] if is_single else [msg("help-keys")]
    told += (msg(name) for name in own if situation.locale.messages.has(name))
    if is_the_host:
        told += (msg("help-control-keys"), *tell_moved_keys(state, situation.language))
    return told
