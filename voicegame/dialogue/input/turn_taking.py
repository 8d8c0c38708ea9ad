"""Whose answer is it: to the open question, or in place of the last answer?

Nobody's words are played as somebody else's move. Where they could be either, both are offered.
"""

from dataclasses import replace
from enum import Enum, auto

from voicegame.core.commands import Command, Common, Cost
from voicegame.core.inputs import Input, Spoken
from voicegame.core.meaning import Meaning, Mood
from voicegame.core.messages import msg
from voicegame.dialogue.model.actions import (
    NOTHING,
    Action,
    Afterwards,
    Question,
    Situation,
    telling,
)
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.planning import choices_of, plan, possible
from voicegame.dialogue.model.stages import Draft
from voicegame.dialogue.model.yes_or_no import one_by_one
from voicegame.dialogue.participant import Participant
from voicegame.dialogue.play.turns import take_back
from voicegame.dialogue.table_question import table_question
from voicegame.games.talk import Refusal
from voicegame.understanding.afterthought import follows_in_a_breath, seconds_between, takes_back

NEXT_PLAYER_NEEDS = 2.0  # seconds, to take in a move and answer their own question


class Timing(Enum):
    IN_TURN = auto()
    SAID_TWICE = auto()  # the answer that was just given
    CORRECTION = auto()
    RATHER_A_CORRECTION = auto()  # these two are asked about, the likelier reading first
    RATHER_IN_TURN = auto()


def plan_unless_in_turn(
    situation: Situation, who: Participant, given: Input, meaning: Meaning
) -> Action | None:
    """None for what simply comes in its turn."""
    command, timing = meaning.first, _timing(situation, who, given, meaning)
    denies_a_move = command.verb is Common.UNDO and meaning.mood is Mood.RULED_OUT
    if denies_a_move:  # "I never said two" takes back nothing but a two
        is_about_it = _rejects_the_last_move(situation, meaning)
        return plan(situation, command if is_about_it else Command(Common.NEVER_MIND))
    if timing in (Timing.IN_TURN, Timing.SAID_TWICE):
        return NOTHING if timing is Timing.SAID_TWICE else None
    earlier = _earlier(situation)
    if command.verb is Common.NEVER_MIND:
        return (
            plan(situation, Command(Common.UNDO))
            if earlier and timing is Timing.CORRECTION
            else None
        )
    present = possible(situation, [command] if command.verb in situation.expects else [])
    present = [action for action in present if action.check or not situation.state.playing]
    # Any answer can fill a draft, so there only a bare number can be for another question.
    fills_the_draft = present and not situation.state.playing and command.verb is not Common.NUMBER
    if fills_the_draft:
        return None
    if earlier and command.verb in earlier.expects:
        is_clear = timing is Timing.CORRECTION or (meaning.is_a_correction and not present)
        instead = [plan(earlier, command)] if is_clear else possible(earlier, [command])
        instead = [
            made for action in instead if (made := _instead(situation, action, is_clear=is_clear))
        ]
        if is_clear and instead:
            return replace(instead[0], rest=meaning.commands[1:])
    else:
        instead = []
    is_same_player = earlier is None or earlier.state.asked_seat == situation.state.asked_seat
    is_anybodys = is_same_player or situation.state.asked_seat is None
    if not instead and (not present or (is_anybodys and meaning.is_a_correction)):
        return None
    is_rather_in_turn = timing is Timing.RATHER_IN_TURN
    return _ask_whose(
        situation, given, [*present, *instead] if is_rather_in_turn else [*instead, *present]
    )


def _timing(situation: Situation, who: Participant, given: Input, meaning: Meaning) -> Timing:
    pending = situation.pending
    is_no_one_answer = meaning.mood in (Mood.UNDECIDED, Mood.RULED_OUT)
    if is_no_one_answer or (pending and meaning.first.verb in pending.expects):
        return Timing.IN_TURN
    if meaning.whose is not None:
        return _timing_for_a_seat(situation, meaning.whose)
    is_unsettled = bool(pending and pending.confirms and pending.confirms.is_disputed)
    if meaning.mood is Mood.PROTEST:
        return _timing_of_a_protest(situation, who, given)
    if situation.pending and not is_unsettled:
        return Timing.IN_TURN
    timing = _timing_of_speech(situation, who, given) if isinstance(given, Spoken) else None
    earlier = _earlier(situation) if meaning.rejected else None
    is_asked_anew = earlier is not None and earlier.expects == situation.expects
    rejects_it = is_asked_anew and _rejects_the_last_move(situation, meaning)
    if timing is None and (meaning.is_a_correction or rejects_it):
        return Timing.RATHER_A_CORRECTION
    return timing or (Timing.RATHER_IN_TURN if is_unsettled else Timing.IN_TURN)


def _timing_for_a_seat(situation: Situation, seat: int) -> Timing:
    earlier = _earlier(situation)
    if earlier and earlier.state.asked_seat == seat:
        return Timing.CORRECTION
    if situation.state.asked_seat not in (None, seat):
        raise Refusal(msg("only-the-last-move"))
    return Timing.IN_TURN


def _rejects_the_last_move(situation: Situation, meaning: Meaning) -> bool:
    """A move for which there was no other, such as a first roll, cannot be rejected."""
    game, earlier = situation.state.playing, meaning.rejected and _earlier(situation)
    if not (game and earlier and len(choices_of(earlier)) > 1):
        return False
    actions = possible(earlier, meaning.rejected)
    return any(action.identity == ("move", game.last_choice) for action in actions)


def _timing_of_a_protest(situation: Situation, who: Participant, given: Input) -> Timing:
    """After a failed attempt, "I said two" may be about that attempt."""
    last, earlier = who.last_answer, _earlier(situation)
    if who.has_tried:
        is_same_player = earlier is None or earlier.state.asked_seat == situation.state.asked_seat
        return Timing.IN_TURN if is_same_player else Timing.RATHER_IN_TURN
    is_late = (
        isinstance(given, Spoken)
        and last
        and isinstance(last.given, Spoken)
        and not takes_back(last.given, given)
    )
    return Timing.RATHER_A_CORRECTION if is_late or who.another_answered_last else Timing.CORRECTION


def _timing_of_speech(situation: Situation, who: Participant, spoken: Spoken) -> Timing | None:
    last, question, state = who.last_answer, situation.question, situation.state
    is_same_player = last is not None and last.seat == state.asked_seat
    if last and isinstance(last.given, Spoken):
        if takes_back(last.given, spoken):
            return Timing.CORRECTION
        if follows_in_a_breath(last.given, spoken, state.patience_of(last.seat)):
            first, second = spoken.meaning.first, last.meaning.first
            if first == second or (first.number and first.arguments() == second.arguments()):
                return Timing.SAID_TWICE
            goes_on = is_same_player and question and question.kind and question.takes_several
            return Timing.IN_TURN if goes_on else Timing.RATHER_A_CORRECTION
        if not is_same_player and seconds_between(last.given, spoken) < NEXT_PLAYER_NEEDS:
            return Timing.RATHER_IN_TURN
    is_for_an_earlier_question = spoken.question_number != who.question_number
    is_early = last is not None and not is_same_player and spoken.before_the_question
    if (is_for_an_earlier_question or is_early) and not spoken.meaning.is_a_correction:
        return Timing.RATHER_IN_TURN
    return None


def _earlier(situation: Situation) -> Situation | None:
    """As it was before the last answer, if the sender may still change that."""
    state, own = situation.state, situation.sender.seat
    stage = (
        state.stage.previous
        if isinstance(state.stage, Draft)
        else state.playing and state.playing.before
    )
    if not stage or state.practice or situation.side_trip:
        return None
    state = replace(state, stage=stage, is_paused=False)
    if not (situation.sender.is_the_host or state.asked_seat == own):
        return None
    question = table_question(state)
    return replace(situation, state=state, table_question=question, pending=None, is_stale=False)


def _instead(situation: Situation, action: Action, *, is_clear: bool) -> Action | None:
    """An earlier draft needs no taking back: its action leads on from there."""
    if (game := situation.state.playing) is None:
        return action
    if action.identity == ("move", game.last_choice):
        return telling(msg("already-so")) if is_clear else None
    return None if action.seat is None else take_back(situation, action)


def _ask_whose(situation: Situation, given: Input, actions: list[Action]) -> Action:
    asked_about = situation.pending.confirms if situation.pending else None
    if asked_about and asked_about.does_the_same_as(actions[0]):
        return actions[0]
    if game := situation.state.playing:
        actions = [
            replace(
                action,
                check=game.scene.players.about(action.seat, "check-in-turn", move=action.check),
            )
            if action.check and action.seat is not None and not action.is_disputed
            else action
            for action in actions
        ]
    if (question := one_by_one([replace(each, is_disputed=True) for each in actions])) is None:
        return replace(actions[0], must_ask=True)

    def run(exchange: Exchange) -> Question:
        # The reply silences the narration, which may not have got as far as the lifted bee.
        if isinstance(given, Spoken) and given.over_speech and given.before_the_question:
            exchange.reply.lines += exchange.own.latest.lines
        return question

    return replace(NOTHING, run=run, afterwards=Afterwards.ASK_AGAIN, cost=Cost.NOTHING)
