"""What came of a line: the same as of its meaning, a question about that, or something else."""

import re
from collections.abc import Callable
from enum import Enum
from functools import cache

from benchmarks.understanding.lines import Line, also_right, commands_for
from tests.support.chat import Chat
from tests.support.situations import chat_for
from voicegame.core.commands import Command, Common


class Outcome(Enum):
    DONE = "done"
    ASKED = "rightly asked about"
    WRONGLY_ASKED = "asked about"
    NOTHING = "nothing"
    WRONG_MOVE = "wrong move"
    OTHER = "something else"


def outcome_of(line: Line, give: Callable[[Chat], str], verbs: tuple[object, ...] = ()) -> Outcome:
    """`give` hands the line to a game. `verbs` are those that it was taken for, if known."""
    chat = chat_for(line.situation, line.language)
    before, said = _state(chat), give(chat)
    right = [] if line.is_talk else _right_results(line.language, line.situation, line.meaning)
    if _result(chat, said, before) in right or any(verb in also_right(line) for verb in verbs):
        return Outcome.DONE
    if _state(chat) != before:
        return Outcome.WRONG_MOVE
    if chat.replies[-1].prompt and Common.DO_IT in chat.listening_for.expects:
        said = chat.after(chat.session.command_key, Command(Common.YES))
        return Outcome.ASKED if _result(chat, said, before) in right else Outcome.WRONGLY_ASKED
    return Outcome.OTHER if said and line.is_talk else Outcome.NOTHING


@cache
def _right_results(language: str, situation: str, meaning: str) -> list[object]:
    line, results = Line(language, situation, "", meaning), []
    game = chat_for(situation, language).listening_for.game
    for commands in commands_for(line, game):
        chat = chat_for(situation, language)
        before = _state(chat)
        said = [chat.after(chat.session.command_key, command) for command in commands]
        results.append(_result(chat, said[-1], before))
    return results


def _result(chat: Chat, said: str, before: object) -> object:
    """A move is known by what it did, and a question by the first sentence of its answer."""
    unchanged = _state(chat) == before
    return (_state(chat), re.split(r"[.!?]", said)[0] if unchanged else "")


def _state(chat: Chat) -> object:
    state = chat.state
    seats = [seat.bot is None for seat in state.setup.seats]
    question = chat.situation.question
    position = state.position if state.playing else question.message.id
    return position, state.setup.game, seats, chat.moves, chat.endings
