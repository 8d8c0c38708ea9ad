"""The first step: speech, a line, a key or a tap becomes a request."""

from dataclasses import replace
from functools import partial

from voicegame.core.commands import Command, Common, Cost
from voicegame.core.inputs import LINE_LIMIT, Certainty, Input, Key, Missed, Pressed, Spoken, Typed
from voicegame.core.meaning import Meaning
from voicegame.core.messages import Problem
from voicegame.dialogue.input.keys import is_in_a_menu, read_key
from voicegame.dialogue.input.lines import read_line
from voicegame.dialogue.input.request import NotUnderstood, Request
from voicegame.dialogue.listening import WAYS_BACK, awaits_a_way_back
from voicegame.dialogue.model.actions import NOTHING, Action, Afterwards, Situation
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.state import Microphone
from voicegame.dialogue.participant import Participant

LONE_KEY = "lone-key"  # among the things that are mentioned once


def read(situation: Situation, who: Participant, given: Input) -> Request | Action:
    """An input that is no command, such as a key that picks a die, gives its action at once."""
    if isinstance(given, Spoken | Missed) and (take := _as_a_take(situation, who, given)):
        return take
    request = _read(situation, who, given)
    is_a_stop = isinstance(request, Request) and request.meaning.first.verb is Common.STOP
    # While the game is speaking, "stop" only silences it.
    return (
        Request(Meaning((Command(Common.QUIET),))) if is_a_stop and given.over_speech else request
    )


def _read(situation: Situation, who: Participant, given: Input) -> Request | Action:
    match given:
        case Key():
            return Request(Meaning((given.command,)))
        case Pressed():
            meant = read_key(situation, who, given.key)
            if isinstance(meant, str):
                return _read_text(situation, who, meant)
            if not isinstance(meant, Command):
                return meant
            # A key is easily hit by mistake.
            is_weighty = situation.verbs[meant.verb].cost >= Cost.LASTING
            return _as_a_lone_key(situation, Request(Meaning((meant,)), is_doubtful=is_weighty))
        case Typed():
            return _read_text(situation, who, given.text.strip())
        case Spoken() if _is_heeded(situation, who, given):
            return Request(given.meaning, given.language, given.certainty is Certainty.DOUBTFUL)
        case Missed() if given.question_number == who.question_number:
            if situation.state.microphone is not Microphone.OFF and not situation.state.is_paused:
                raise NotUnderstood
    return NOTHING


def _as_a_take(situation: Situation, who: Participant, speech: Spoken | Missed) -> Action | None:
    """In the voice lesson any sound may stand for the word, so only its way out is a command."""
    if not (situation.wants_a_take and situation.teaching and situation.teaching.take):
        return None
    frames = speech.frames
    if isinstance(speech, Spoken) and speech.meaning.first.verb is Common.END_LESSON:
        if speech.certainty is Certainty.SURE and not speech.over_speech:
            return None
        frames = b""
    if speech.question_number != who.question_number:
        return NOTHING
    return Action(partial(situation.teaching.take, frames), ends_side_trip=True)


def _read_text(situation: Situation, who: Participant, text: str) -> Request | Action:
    who.keys.line_is_open = False
    if len(text) > LINE_LIMIT:
        raise Problem("line-too-long", limit=LINE_LIMIT)
    if text:
        request = read_line(situation, text)
        return _as_a_lone_key(situation, request) if len(text) == 1 else request
    if is_in_a_menu(situation):
        return Request(Meaning((Command(Common.YES),)))
    if situation.sender.is_the_host and situation.state.listening == "push-to-talk":
        return Action(_push_to_talk, afterwards=Afterwards.SAY_NO_MORE)
    return replace(NOTHING, afterwards=Afterwards.ASK_AGAIN)


def _as_a_lone_key(situation: Situation, request: Request) -> Request:
    """A key that could be a die's letter is asked about, once. A script on a pipe means it."""
    state, question = situation.state, situation.question
    is_due = state.launch.on_terminal and LONE_KEY not in state.settings.mentioned
    warnings = question.picking.warnings if is_due and question and question.picking else {}
    warning = warnings.get(request.meaning.first.verb)
    return replace(request, is_doubtful=True, warning=warning) if warning else request


def _is_heeded(situation: Situation, who: Participant, spoken: Spoken) -> bool:
    if situation.state.microphone is Microphone.OFF:
        heeded = (*WAYS_BACK, *(Common.YES, Common.NO) * awaits_a_way_back(situation))
        return all(command.verb in heeded for command in spoken.meaning.commands)
    # Nothing can answer a question that had not been thought of when it began.
    is_early = spoken.question_number != who.question_number
    return not (is_early and situation.pending and spoken.meaning.first.verb in situation.expects)


def _push_to_talk(exchange: Exchange) -> None:
    if exchange.state.microphone is Microphone.ON:
        exchange.world.change(microphone=Microphone.PUSHED)
    exchange.reply.hush = True
