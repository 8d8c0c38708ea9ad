"""The commands that steer the conversation itself: repeat, pause, undo, and when to listen."""

from dataclasses import replace

from voicegame.core.commands import Command, Common, Cost
from voicegame.core.messages import msg
from voicegame.dialogue.model.actions import Action, Afterwards, Situation, telling
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.planning import answer_the_question
from voicegame.dialogue.model.stages import Draft
from voicegame.dialogue.model.state import Microphone
from voicegame.dialogue.play import moves, turns
from voicegame.dialogue.setup.draft import step_back
from voicegame.dialogue.setup.launch import choose_listening
from voicegame.dialogue.setup.next_game import open_save
from voicegame.games.talk import Refusal


def quiet(_: Situation, command: Command) -> Action:
    """For "stop" too, where there is no rolling to stop."""

    def run(exchange: Exchange) -> None:
        exchange.reply.hush = True
        if command.verb is Common.STOP and not exchange.was_spoken:
            exchange.tell(msg("nothing-to-stop"))

    return Action(run, afterwards=Afterwards.SAY_NO_MORE)


def repeat(_: Situation, __: Command) -> Action:
    def run(exchange: Exchange) -> None:
        latest, reply = exchange.own.latest, exchange.reply
        reply.lines += latest.lines
        reply.script += (replace(told, for_everyone=False) for told in latest.script)

    return Action(run, afterwards=Afterwards.ASK_AGAIN)


def never_mind(_: Situation, __: Command) -> Action:
    return telling(msg("all-right"), afterwards=Afterwards.ASK_AGAIN)


def step_through_history(situation: Situation, command: Command) -> Action:
    """The past is asked for afresh each time, so that it holds only what may be told now."""
    game, is_back = situation.state.playing, command.verb is Common.EARLIER
    past = game.game.talk.recall(game.scene, 0) if game else []

    def run(exchange: Exchange) -> None:
        back = exchange.own.steps_back + (1 if is_back else -1)
        if 1 <= back <= len(past):
            exchange.own.steps_back = back
            exchange.tell(past[-back])
        else:
            exchange.tell(msg("history-start" if is_back else "history-end"))

    return Action(run, afterwards=Afterwards.SAY_NO_MORE)


def wait(situation: Situation, command: Command) -> Action:
    if situation.question is None:
        return pause(situation, command)

    def run(exchange: Exchange) -> None:
        exchange.reply.hush = True
        exchange.tell(msg("reminder"))

    return Action(run, cost=Cost.NOTHING, afterwards=Afterwards.SAY_NO_MORE)


def pause(situation: Situation, _: Command) -> Action:
    def run(exchange: Exchange) -> None:
        own = exchange.own
        if not exchange.state.is_paused:
            own.cut_off = own.being_told if exchange.given.over_speech else []
        exchange.world.change(is_paused=True)
        exchange.reply.hush = True
        exchange.tell_everyone(msg("paused"))

    return Action(run, afterwards=Afterwards.SAY_NO_MORE)


def carry_on(situation: Situation, _: Command) -> Action:
    """After a pause, a side trip or the practice; or else with the latest saved game."""
    state = situation.state

    def unpause(exchange: Exchange) -> None:
        exchange.world.change(is_paused=False)
        exchange.reply.hush = True
        exchange.reply.lines += exchange.own.cut_off

    def open_the_latest(exchange: Exchange) -> None:
        if not (saves := exchange.world.store.games()):
            raise Refusal(msg("nothing-to-resume"))
        open_save(exchange, saves[0].id)

    if state.is_paused:
        return Action(unpause, cost=Cost.NOTHING, afterwards=Afterwards.ASK_AGAIN)
    if not situation.sender.is_the_host:
        raise Refusal
    if state.is_under_way:
        return Action(lambda exchange: exchange.world.change(practice=None), ends_side_trip=True)
    return Action(open_the_latest)


def undo(situation: Situation, _: Command) -> Action:
    """A move in a game, or a step in the set-up."""
    state, stage = situation.state, situation.state.stage
    if state.practice:
        raise Refusal
    if state.playing:
        return turns.take_back(situation)
    if not isinstance(stage, Draft) or stage.previous is None:
        raise Refusal(msg("nothing-to-undo"))
    return step_back(state, stage, stage.previous)


def skip(situation: Situation, command: Command) -> Action:
    game = situation.state.playing
    if game and game.only_bots_are_left and not situation.state.practice:
        return Action(moves.skip_the_bots)
    return answer_the_question(situation, command)


def listen(situation: Situation, command: Command) -> Action:
    """Starts or stops."""
    is_on = command.verb is Common.START_LISTENING

    def run(exchange: Exchange) -> None:
        if is_on and exchange.state.listening == "keyboard":
            choose_listening(exchange, "always")
            return
        exchange.world.change(microphone=Microphone.ON if is_on else Microphone.OFF)
        can_listen = exchange.state.devices.can_listen
        exchange.tell(msg(command.verb.value if can_listen else "cannot-listen"))

    return Action(run, afterwards=Afterwards.SAY_NO_MORE)
