"""The question of a game in progress, and what commands mean to the game."""

from dataclasses import replace
from functools import partial

from msgspec.structs import replace as with_fields

from voicegame.core.commands import Command, Common
from voicegame.core.messages import msg
from voicegame.dialogue.model.actions import Action, Afterwards, Question, Situation, asking
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.planning import possible
from voicegame.dialogue.model.stages import Playing
from voicegame.dialogue.model.state import State
from voicegame.dialogue.model.yes_or_no import offer, one_by_one
from voicegame.dialogue.play import moves
from voicegame.games.base import Decision
from voicegame.games.talk import Answer, Manner, Move, Refusal, blind_choice


def question(state: State, playing: Playing) -> Question | None:
    """None while bots are playing."""
    game, scene = playing.game, playing.scene
    if (decision := scene.decision) is None:
        return None
    message, expects = game.talk.question(scene, decision), game.talk.expected(decision.kind)
    forms = state.locales[state.languages[0]].messages.forms(message.id)
    is_gentle = decision.seat in scene.players.little and "little" in forms
    is_a_suggestion = is_gentle and decision.kind in game.suggested_to_children
    return Question(
        message,
        (*expects, Common.YES, Common.NO) if is_a_suggestion else expects,
        ask_the_game,
        lambda _: [_move(playing, decision, Move(choice)) for choice in decision.options],
        topics=(game.id, *game.talk.topics(scene.view)),
        seat=decision.seat,
        kind=decision.kind,
        numbers=game.talk.numbers_to_say(scene, decision),
        takes_several=decision.kind in game.several_at_once,
        picking=game.picking(scene, decision),
        shortcuts=game.shortcuts(scene),
        usual_form="little" if is_gentle else "",
        for_a_guest=partial(_ahead_of_its_turn, state, playing),
    )


def _ahead_of_its_turn(state: State, playing: Playing, seat: int | None) -> Question | None:
    """A formality, such as being ready, goes round the seats. A guest may settle it early."""
    decision = playing.scene.decision
    assert decision is not None
    is_to_come = seat in playing.scene.players.humans - playing.settled_ahead
    if seat is None or seat <= decision.seat or not is_to_come:
        return None
    if decision.kind not in playing.game.formalities:
        return None
    own = replace(playing, scene=replace(playing.scene, decision=with_fields(decision, seat=seat)))
    as_if, asked = replace(state, stage=own), question(state, own)
    assert asked is not None

    def held(action: Action) -> Action:
        is_a_move = action.seat is not None
        return replace(action, run=partial(moves.settle_ahead, seat=seat)) if is_a_move else action

    return replace(
        asked,
        answer=lambda situation, said: held(ask_the_game(replace(situation, state=as_if), said)),
        choices=lambda situation: [*map(held, asked.choices(situation))],
    )


def game_of(situation: Situation) -> Playing:
    if situation.state.playing is None:
        raise Refusal(msg("no-game-yet"))
    return situation.state.playing


def ask_the_game(situation: Situation, command: Command) -> Action:
    """Each game says what a command means: a move, or something to be told."""
    playing = game_of(situation)
    scene, decision = playing.scene, playing.scene.decision
    if command.verb is Common.ANY and decision and decision.numbers:
        return _move(playing, decision, Move(blind_choice(scene.log, decision.numbers)))
    if command.verb is Common.DESCRIBED and decision and decision.numbers:
        return _by_description(situation, decision, command)
    try:
        meant = playing.game.talk.interpret(scene, command)
    except Refusal as refusal:
        if refusal.reasons or decision:
            raise
        if playing.decision is None:
            raise Refusal(msg("game-is-over")) from None
        raise Refusal(scene.players.about(playing.decision.seat, "whose-turn")) from None
    if isinstance(meant, Answer):
        tells_everyone = any(message.for_everyone for message in meant.messages)
        if tells_everyone and not situation.sender.is_the_host and situation.sender.seat is None:
            raise Refusal(msg("needs-a-seat"))
        afterwards = Afterwards.SAY_NO_MORE if meant.in_passing else Afterwards.GO_ON
        return Action(partial(give_answer, answer=meant), afterwards=afterwards)
    assert decision is not None
    action = _move(playing, decision, meant)
    if meant.manner is Manner.AS_ADVICE and action.check:
        advice = offer(action.check, action)
        return Action(lambda _: advice, reason=action.reason)
    return action


def give_answer(exchange: Exchange, answer: Answer) -> None:
    exchange.tell(*answer.messages)
    has_form = exchange.world.wording.has_form
    exchange.sum_up(*(m for m in answer.messages if has_form(m, "short", exchange.language)))


def take_back(situation: Situation, replacement: Action | None = None) -> Action:
    """`replacement` has been planned for the game as it was before the move."""
    playing = game_of(situation)
    if playing.before is None:
        raise Refusal(msg("only-the-last-move" if playing.take_backs else "nothing-to-undo"))
    if not situation.state.family.can_exclude(playing.save_id):
        raise Refusal(msg("game-is-over"))
    seat = playing.before.asked_seat
    assert seat is not None
    about = partial(playing.scene.players.about, seat)
    if replacement is None:
        run = partial(moves.take_back, is_replaced=False)
        action = Action(run, about("check-take-back"), must_ask=playing.is_reseated, seat=seat)
    else:
        action = replace(
            replacement,
            run=partial(_take_back_and_play, replacement=replacement),
            check=about("check-instead", move=replacement.check or ""),
            identity=("instead", replacement.identity),
        )
    warning = msg("not-for-the-day") if playing.undo_loses_the_day else None
    must_ask = action.must_ask or bool(warning)
    return replace(action, must_ask=must_ask, reason=warning, is_disputed=True)


def _take_back_and_play(exchange: Exchange, replacement: Action) -> None:
    moves.take_back(exchange, is_replaced=True)
    exchange.tell(*filter(None, [replacement.reason]))
    replacement.run(exchange)


def _by_description(situation: Situation, decision: Decision, command: Command) -> Action:
    """Where several choices fit, each is offered."""
    playing, relation, number = game_of(situation), command.option, command.number
    if relation == "beside" and number:
        numbers = [number - 1, number + 1]
    else:
        numbers = playing.game.described(playing.scene, decision, relation, number and number - 1)
    if not numbers:
        raise Refusal(msg("nothing-fits"))
    commands = [Command(Common.NUMBER, number) for number in numbers]
    actions = possible(situation, commands) or [ask_the_game(situation, commands[0])]
    only = replace(actions[0], may_be_a_remark=False)  # since no number was said
    return only if len(actions) == 1 else asking(one_by_one(actions))


def _move(playing: Playing, decision: Decision, move: Move) -> Action:
    is_several = move.manner is Manner.ALL_THAT_ARE_OWED
    check = playing.game.talk.check(playing.scene, decision, move.choice)
    return Action(
        partial(moves.play, move=move),
        msg("check-all-owed") if is_several else check,
        identity=("move", None if is_several else move.choice),
        must_ask=move.manner is Manner.ASK_FIRST,
        may_be_a_remark=move.may_be_a_remark,
        reason=move.reason,
        seat=decision.seat,
    )
