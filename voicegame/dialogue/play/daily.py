"""The game of the day: whether a try counts, and its result in one line."""

from datetime import date

from msgspec.structs import replace

from voicegame.core.messages import Msg, Value, msg
from voicegame.dialogue.model.world import World
from voicegame.dialogue.output.table_words import game_name, players_of
from voicegame.games.talk import yes_no
from voicegame.profile.daily import Days
from voicegame.table.seats import Setup


def entered(world: World, setup: Setup) -> Setup:
    """A day that has been missed can be made up for, until a later one is tried."""
    latest = max((days.tried for days in world.state.family.days_at(setup).values()), default="")
    if not latest < setup.day <= date.today().isoformat():
        return replace(setup, is_a_first_try=False)
    world.store.change_family(lambda family: family.having_tried(setup))
    world.catch_up()
    return replace(setup, is_a_first_try=True)


def opening(setup: Setup) -> list[Msg]:
    counts = yes_no(setup.is_a_first_try)
    return [msg("daily-begins", day=_in_words(setup.day), counts=counts)] if setup.day else []


def result_line(setup: Setup, seat: int, days: Days) -> Msg:
    """It gives nothing of the game away, so that it can be sent to a friend who has yet to play."""
    score: dict[str, Value] = {**days.score}
    return players_of(setup).about(
        seat,
        "daily-result",
        game=game_name(setup.game),
        day=_in_words(days.finished),
        won=yes_no(days.won),
        score=msg(f"{setup.game}-daily-score", **score) if score else "",
        run=days.run,
    )


def _in_words(day: str) -> Msg:
    then = date.fromisoformat(day)
    return msg("date", day=then.day, month=then.month, year=str(then.year))
