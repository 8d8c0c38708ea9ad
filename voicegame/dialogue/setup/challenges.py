"""Reasons to play again: the next rung of the ladder, and the game of the day."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from msgspec.structs import replace as with_fields

from voicegame.core.commands import Command, Common
from voicegame.core.messages import msg
from voicegame.dialogue.model.actions import Action, Question, Run, Situation, asking
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.stages import Draft
from voicegame.dialogue.model.state import State
from voicegame.dialogue.model.world import World
from voicegame.dialogue.model.yes_or_no import offer, one_by_one
from voicegame.dialogue.output.table_words import game_name
from voicegame.dialogue.play.daily import result_line
from voicegame.dialogue.setup.next_game import begin, last_table, open_save
from voicegame.dialogue.setup.questions import game_meant, which_game
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Refusal
from voicegame.profile.ladder import next_rung
from voicegame.table.seats import Seat, Setup

DAILY_OPPONENT = Seat(bot="normal")


def ladder(situation: Situation, command: Command) -> Action:
    state, last = situation.state, last_table(situation.state)
    game = command.option or state.setup.game or (last.game if last else "")
    people = _people(state) or (_people_at(last) if last else ())
    named = [person for person in people if person.name]
    return _in_a_game(state, game, partial(_climb, people=named or people[:1]))


def daily(situation: Situation, command: Command) -> Action:
    state = situation.state
    if not _people(state):
        raise Refusal(msg("who-plays-first"))
    day = date.today() - timedelta(days=1 if command.verb is Common.YESTERDAYS else 0)
    play = partial(_play_the_day, day=day.isoformat())
    return _in_a_game(state, command.option or state.setup.game, play)


def try_under_way(world: World, setup: Setup) -> str | None:
    """The save of these people's counted try at this game of the day, if they left it."""
    people = [seat.person for seat in world.state.family.as_known(setup).seats]
    for saved in world.store.games():
        left = saved.table.setup
        is_theirs = [seat.person for seat in left.seats] == people
        if is_theirs and left.is_a_first_try and (left.game, left.day) == (setup.game, setup.day):
            return saved.id
    return None


def table_of_the_day(state: State, game: str, day: str) -> Setup:
    """For those who are seated. A lone player meets the same bot as everybody else does."""
    people = _people(state) or (Seat(),)
    seats = people if len(people) > 1 else (*people, DAILY_OPPONENT)
    return state.family.as_known(Setup(game, seats, GAMES[game].complete_rules({}), day=day))


def _in_a_game(state: State, game: str, plan: Callable[[State, str], Action]) -> Action:
    if game not in GAMES:
        return asking(_ask_which({each: plan(state, each) for each in GAMES}))
    action = plan(state, game)
    if state.is_under_way:
        return replace(action, check=msg("check-new-game", playing="yes"), must_ask=True)
    return action


def _ask_which(by_game: dict[str, Action]) -> Question:
    def answer(_: Situation, command: Command) -> Action | None:
        game = game_meant(command)
        return replace(by_game[game], ends_side_trip=True) if game in by_game else None

    return Question(
        which_game(),
        (Common.GAME, Common.NUMBER),
        answer,
        lambda _: list(by_game.values()),
        topics=("setup",),
        numbers=tuple(range(1, len(by_game) + 1)),
        usual_form="again",
    )


def _people(state: State) -> tuple[Seat, ...]:
    """Those seated or on offer, or whoever last played alone. Nobody if that is unclear."""
    last = last_table(state)
    seated, earlier = _people_at(state.setup), _people_at(last) if last else ()
    is_on_offer = isinstance(state.stage, Draft) and state.stage.offers_last_table
    if seated or is_on_offer or len(earlier) < 2:
        return seated or earlier or (Seat(),)
    return () if any(seat.name for seat in earlier) else (Seat(),)


def _people_at(setup: Setup) -> tuple[Seat, ...]:
    return tuple(setup.seats[seat] for seat in setup.humans)


def _climb(state: State, game: str, people: Sequence[Seat]) -> Action:
    """The ladder is for one, so each of several people is offered it in turn."""
    starts = {person.name: _next_rung(state, game, person) for person in people}
    offers = [Action(start, msg("check-climber", name=name)) for name, start in starts.items()]
    action = offers[0] if len(offers) == 1 else asking(one_by_one(offers))
    return replace(action, check=msg("check-game", game=game_name(game)), identity=game)


def _next_rung(state: State, game: str, person: Seat) -> Run:
    rung = next_rung(game, state.family.profile_of(person).rungs.get(game, 0))
    bots = tuple(
        with_fields(bot, name="") if bot.name.lower() == person.name.lower() else bot
        for bot in rung.bots(state.locales.english.manifest.bots)
    )
    GAMES[game].check_seat_count(1 + len(bots))
    return begin(state, Setup(game, (person, *bots), dict(rung.rules)))


def _play_the_day(state: State, game: str, day: str) -> Action:
    if state.is_under_way and (state.setup.game, state.setup.day) == (game, day):
        raise Refusal(msg("daily-is-under-way"))
    setup = table_of_the_day(state, game, day)
    start, days = begin(state, setup), state.family.days_at(setup)

    def run(exchange: Exchange) -> Question | None:
        """The counted try goes on where it was left. Once it is over, its result is told again."""
        if save_id := try_under_way(exchange.world, setup):
            open_save(exchange, save_id)
            return None
        done = [result_line(setup, seat, own) for seat, own in days.items() if own.finished == day]
        exchange.tell(*done)
        return offer(msg("check-daily-again"), Action(start)) if done else start(exchange)

    return Action(run, msg("check-game", game=game_name(game)), game)
