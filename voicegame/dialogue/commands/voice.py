"""The handlers of "learn my voice" and "forget my voice", which first settle whose it is."""

from dataclasses import replace
from functools import partial

from voicegame.core.commands import Command, Common, Cost
from voicegame.core.messages import msg
from voicegame.dialogue.commands.people import name_in, person_meant
from voicegame.dialogue.commands.profiles import call_me, known_family
from voicegame.dialogue.model.actions import Action, Question, Situation, asking
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.state import State
from voicegame.dialogue.model.yes_or_no import one_by_one
from voicegame.dialogue.output.table_words import players_of
from voicegame.dialogue.setup import voice_lesson
from voicegame.dialogue.setup.naming import ask_a_name
from voicegame.games.talk import Refusal


def learn(situation: Situation, command: Command) -> Action:
    state = situation.state
    if not state.devices.can_learn:
        raise Refusal(msg("cannot-learn" if state.devices.can_listen else "cannot-listen"))
    known_family(state)
    if name := name_in(command):
        return _lesson_for(name)
    lessons = [_lesson_at(state, seat) for seat in _seats_meant(state, command)]
    if len(lessons) > 1:
        return asking(one_by_one(lessons))
    return lessons[0] if lessons else _lesson_at(state, None)


def forget(situation: Situation, command: Command) -> Action:
    """With nobody seated, it may be anybody's."""
    state, family = situation.state, known_family(situation.state)
    seated = [state.setup.seats[seat].name for seat in _seats_meant(state, command)]
    names = [name_in(command)] if name_in(command) else seated or list(family.names)
    people = (family.seat_for(name) for name in names if name)
    actions = [_forgetting(who.person, who.name) for who in people if who.person in family.people]
    if not actions:
        raise Refusal(msg("no-voice-known"))
    return actions[0] if len(actions) == 1 else asking(one_by_one(actions))


def _seats_meant(state: State, command: Command) -> list[int]:
    """The likeliest first."""
    if command.number is not None:
        return [person_meant(state, command.number)]
    return sorted(state.setup.humans, key=lambda n: (n != state.asked_seat, n))


def _lesson_for(name: str) -> Action:
    return Action(partial(voice_lesson.begin, name=name), msg("check-learn-voice", name=name))


def _lesson_at(state: State, seat: int | None) -> Action:
    """A voice is kept with a profile, so a nameless player is asked for a name."""
    if seat is not None and (name := state.setup.seats[seat].name):
        return _lesson_for(name)

    def named(now: Situation, said: Command) -> Action:
        naming = None if seat is None else call_me(now, replace(said, number=seat + 1))

        def run(exchange: Exchange) -> Question | None:
            if naming and seat is not None:
                naming.run(exchange)
                return voice_lesson.begin(
                    exchange, exchange.state.setup.seats[seat].name or said.option
                )
            return voice_lesson.begin(exchange, said.option)

        return replace(_lesson_for(said.option), run=run, cost=Cost.LASTING)

    question = ask_a_name(msg("lesson-ask-name"), named)
    check = None if seat is None else players_of(state.setup).about(seat, "check-learn-voice")
    return Action(lambda _: question, check)


def _forgetting(person: str, name: str) -> Action:
    def run(exchange: Exchange) -> None:
        is_done = exchange.world.store.forget_voice(person)
        exchange.tell(msg("voice-forgotten", name=name) if is_done else msg("change-is-pending"))

    check = msg("check-forget-voice", name=name)
    return Action(run, check, (Common.FORGET_VOICE, person), Cost.DATA)
