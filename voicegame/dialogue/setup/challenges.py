"""Reasons to play again: the next rung of the ladder, and the game of the day."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date

from msgspec.structs import replace as with_fields

from voicegame.core.commands import Command
from voicegame.core.messages import msg
from voicegame.dialogue.model.actions import Action, Question, Situation, asking
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.state import State
from voicegame.dialogue.model.yes_or_no import offer, one_by_one
from voicegame.dialogue.output.table_words import game_name
from voicegame.dialogue.play.daily import result_line
from voicegame.dialogue.setup.next_game import begin, last_table, open_save
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import Refusal
from voicegame.profile.ladder import next_rung
from voicegame.table.seats import Seat, Setup

DAILY_OPPONENT = Seat(bot="normal")


def ladder(situation: Situation, command: Command) -> Action:
    return _in_a_game(situation.state, command, _climb)


def daily(situation: Situation, command: Command) -> Action:
    return _in_a_game(situation.state, command, _play_todays)


def table_of_the_day(state: State, game: str, day: str) -> Setup:
    """For those who are seated. A lone player meets the same bot as everybody else does."""
    people = _people(state)
    seats = people if len(people) > 1 else (*people, DAILY_OPPONENT)
    return state.family.as_known(Setup(game, seats, GAMES[game].complete_rules({}), day=day))


def _in_a_game(state: State, command: Command, plan: Callable[[State, str], Action]) -> Action:
    """The one that is named, or this table's. Otherwise each is offered, the last played first."""
    if (game := command.option or state.setup.game) not in GAMES:
        last = last_table(state)
        games = sorted(GAMES, key=lambda each: not (last and each == last.game))
        return asking(one_by_one([plan(state, each) for each in games]))
    action = plan(state, game)
    if state.is_under_way:
        return replace(action, check=msg("check-new-game", playing="yes"), must_ask=True)
    return action


def _people(state: State) -> tuple[Seat, ...]:
    """With nobody seated, whoever last played alone, or else somebody without a name."""
    seated = tuple(seat for seat in state.setup.seats if not seat.bot)
    last = last_table(state)
    earlier = tuple(seat for seat in last.seats if not seat.bot) if last else ()
    return seated or (earlier if len(earlier) == 1 else (Seat(),))


def _climb(state: State, game: str) -> Action:
    person, *others = _people(state)
    if others:
        raise Refusal(msg("ladder-is-for-one"))
    rung = next_rung(game, state.family.profile_of(person).rungs.get(game, 0))
    bots = tuple(
        with_fields(bot, name="") if bot.name.lower() == person.name.lower() else bot
        for bot in rung.bots(state.locales.english.manifest.bots)
    )
    GAMES[game].check_seat_count(1 + len(bots))
    start = begin(state, Setup(game, (person, *bots), dict(rung.rules)))
    return Action(start, msg("check-ladder", game=game_name(game)), game)


def _play_todays(state: State, game: str) -> Action:
    today = date.today().isoformat()
    setup = table_of_the_day(state, game, today)
    start, days = begin(state, setup), state.family.days_at(setup)

    def run(exchange: Exchange) -> Question | None:
        """The counted try goes on where it was left. Once it is over, its result is told again."""
        for saved in exchange.world.store.games():
            left = saved.table.setup
            is_theirs = [s.person for s in left.seats] == [s.person for s in setup.seats]
            if (left.game, left.day, left.is_a_first_try) == (game, today, True) and is_theirs:
                open_save(exchange, saved.id)
                return None
        done = [
            result_line(setup, seat, own) for seat, own in days.items() if own.finished == today
        ]
        exchange.tell(*done)
        return offer(msg("check-daily-again"), Action(start)) if done else start(exchange)

    return Action(run, msg("check-daily", game=game_name(game)), game)
