"""Follows how each player is heard: learns from their moves, and offers the lesson once."""

from collections import Counter
from contextlib import suppress

from voicegame.core.commands import Command, Common
from voicegame.core.inputs import Missed, Spoken
from voicegame.core.meaning import Mood
from voicegame.core.messages import Problem
from voicegame.core.voice import Example
from voicegame.dialogue.input.request import Request
from voicegame.dialogue.listening import open_question
from voicegame.dialogue.model.actions import Action, Situation, asking
from voicegame.dialogue.model.planning import possible
from voicegame.dialogue.model.yes_or_no import offer
from voicegame.dialogue.output.table_words import players_of
from voicegame.dialogue.response import Response
from voicegame.understanding.exact import exact_meanings

BEFORE_AN_OFFER = {"missed": 4, "taken back": 3}  # spoken answers, since the launch


class Learner:
    def __init__(self) -> None:
        self._read_back: tuple[Action | None, bytes] = (None, b"")  # a move, and how it sounded
        self._last_move: bytes | None = None  # how it sounded; None unless it was spoken
        self._troubles = Counter[tuple[str, str]]()  # by person and kind

    def ran(self, response: Response, before: Situation, request: Request, action: Action) -> None:
        """A read-back move that is confirmed, or a move put right by "I said", is an example."""
        exchange, now, seat = response.exchange, response.situation, action.seat
        frames = exchange.given.frames if isinstance(exchange.given, Spoken) else None
        if not (before.state.playing and now.state.playing):
            return
        is_a_protest = request.meaning.mood is Mood.PROTEST
        asked, sound = self._read_back
        is_open = before.pending and before.pending.confirms is asked
        if seat is None or now.state.position == before.state.position:
            new = now.pending.confirms if now.pending else None
            if new and asked and is_open and is_a_protest and new.seat == asked.seat:
                self._read_back = (new, sound)
            elif new and (new.command,) == request.meaning.commands and not new.is_disputed:
                self._read_back = (new, frames or b"")
        elif now.state.playing.take_backs > before.state.playing.take_backs:
            misheard, self._last_move = self._last_move, None
            if misheard is not None:
                _learn(response, before, seat, misheard, action.command if is_a_protest else None)
                self._count(response, seat, "taken back")
        else:
            if asked and is_open and (is_a_protest or asked.does_the_same_as(action)):
                _learn(response, before, seat, sound, action.command)
                frames = sound
            elif action.is_confirmed or len(request.meaning.commands) > 1:
                frames = frames and b""  # they are of other words than the move's
            self._last_move = frames

    def not_understood(self, response: Response) -> None:
        seat = response.situation.state.asked_seat
        if isinstance(response.exchange.given, Missed) and seat is not None:
            self._count(response, seat, "missed")

    def _count(self, response: Response, seat: int, trouble: str) -> None:
        situation, state = response.situation, response.situation.state
        person = state.setup.seats[seat].person or f"seat {seat + 1}"
        self._troubles[person, trouble] += 1
        is_due = self._troubles[person, trouble] >= BEFORE_AN_OFFER[trouble]
        is_taught = state.taught_at(seat).examples(state.language_of(seat))
        if is_due and not (is_taught or situation.side_trip):
            for lesson in possible(situation, [Command(Common.LEARN_VOICE, seat + 1)]):
                if response.exchange.world.mention(f"voice lesson {person}"):
                    message = players_of(state.setup).about(seat, "offer-lesson")
                    response.run(asking(offer(message, lesson)))


def _learn(
    response: Response, situation: Situation, seat: int, frames: bytes, move: Command | None
) -> None:
    """As one more example of the taught word that means this move; otherwise, as none."""
    state, store = situation.state, response.exchange.world.store
    who, language, taught = state.setup.seats[seat], state.language_of(seat), state.taught_at(seat)
    if not (frames and taught.keeps_learning):
        return
    question, locale = open_question(situation, language), state.locales[language]
    fitting = (
        Example(example.words, language, frames)
        for example in taught.examples(language)
        for meant in exact_meanings(example.words, locale, question)[:1]
        if move and (meant == move or (move.number and meant.arguments() == move.arguments()))
    )
    take = next(fitting, None)
    with suppress(Problem):  # the save tells of a failing disk, and the move must stand
        store.change_voice(
            who, lambda now: now.with_move(take) if take else now.without_move(frames)
        )
    response.exchange.world.catch_up()
