"""What the host says after the winner: a sentence each of recap, comfort, score and milestone."""

from collections.abc import Iterator
from typing import Any

from voicegame.core.messages import Listing, Msg, msg
from voicegame.dialogue.model.exchange import Exchange
from voicegame.dialogue.model.state import State
from voicegame.dialogue.model.world import World
from voicegame.dialogue.output.table_words import players_of
from voicegame.dialogue.play.daily import result_line
from voicegame.dialogue.play.records import next_on_the_ladder
from voicegame.games.talk import Players, Scene
from voicegame.profile.ladder import rungs_of
from voicegame.profile.profile import Result, results_of

TIP_FOR_ONE = "playing-alone"  # among the things that are mentioned once
STREAKS = (3, 5, 10, 20)
GAMES_PLAYED = (10, 25, 50, 100, 250, 500, 1000)


def tell_finale(exchange: Exchange, scene: Scene[Any]) -> None:
    """Each language has its part in one go, and that of the next question comes last."""
    state, world = exchange.state, exchange.world
    results = results_of(world.game.table)
    messages = [*_finale(world, scene, results), *_results_of_the_day(state, results)]
    for language in reversed(state.languages):
        own = (m for m in messages if m.for_everyone or state.language_of(m.seat) == language)
        exchange.in_language(language).tell_the_room(*own)
    exchange.tell_the_pages(*messages)


def _finale(world: World, scene: Scene[Any], results: dict[int, Result]) -> list[Msg]:
    """Before the game is in the records."""
    table, state = world.game.table, world.state
    if scene.detail == "brief":
        return []
    # A recap credits the winner with all that was done from that seat.
    changed_hands = any(handover.seat in table.winners for handover in table.handovers)
    told = [] if changed_hands else [recap.to_everyone() for recap in table.game.recap(scene)]
    if losers := sorted(scene.players.humans - set(table.winners)):
        told.append(_kind_word(scene.players, losers))
    milestones = (
        milestone
        for seat, result in results.items()
        if not state.why_family_is_unknown
        for milestone in _milestones(state, scene.players, seat, result)
    )
    told += [milestone for milestone in [next(milestones, None)] if milestone]
    if len(scene.players.humans) == 1 and not table.setup.day and world.mention(TIP_FOR_ONE):
        told.append(scene.players.about(min(scene.players.humans), "tip-alone"))
    return [each.as_flourish() for each in (*told, *score_of_the_evening(world))]


def _results_of_the_day(state: State, results: dict[int, Result]) -> Iterator[Msg]:
    for seat, result in results.items():
        if result.day:
            if result.won and result.had_a_second_try:
                yield msg("daily-win-does-not-count").to_everyone()
            after = state.family.profile_of(result.seat, result.number).after(result)
            yield result_line(state.setup, seat, after.days[result.game]).to_everyone()


def score_of_the_evening(world: World) -> list[Msg]:
    """Of those who have won any, the leader first."""
    evening, players = world.evening, players_of(world.state.setup)
    if len(evening.winners) < 2 or not evening.wins:
        return []
    parts = [players.about(seat, "evening-wins", count=n) for seat, n in evening.wins.most_common()]
    return [msg("evening-score", games=len(evening.winners), wins=Listing(parts)).to_everyone()]


def _kind_word(players: Players, losers: list[int]) -> Msg:
    if len(losers) == 1:
        return players.about(losers[0], "kind-word")
    names = Listing([players.names[seat] for seat in losers])  # each is addressed, so none is "you"
    return msg("kind-word-to-several", names=names).to_everyone()


def _milestones(state: State, players: Players, seat: int, result: Result) -> Iterator[Msg]:
    before = state.family.profile_of(result.seat, result.number)
    after = before.after(result)
    total, climbed = after.total, after.rungs[result.game]
    if climbed > before.rungs.get(result.game, 0):
        is_the_top = climbed == len(rungs_of(result.game))
        step = next_on_the_ladder(state, result.game, climbed)
        yield players.about(seat, "ladder-top" if is_the_top else "ladder-up", opponents=step)
    if not (result.seat.name or result.bots):
        return  # a seat's number may be somebody else each time
    if result.won and total.wins == 1:
        yield players.about(seat, "milestone-first-win")
    if total.streak in STREAKS:
        yield players.about(seat, "milestone-streak", count=total.streak)
    if total.games in GAMES_PLAYED:
        yield players.about(seat, "milestone-games", count=total.games)
