"""Players' records and their places on the ladder, in sentences."""

from collections.abc import Iterator

from voicegame.core.messages import Listing, Msg, Value, msg
from voicegame.dialogue.model.state import State
from voicegame.dialogue.output.table_words import game_name
from voicegame.games.catalogue import GAMES
from voicegame.games.talk import yes_no
from voicegame.profile.ladder import next_rung, rungs_of
from voicegame.profile.profile import IN_COMPANY, Profile, Record


def tell_statistics(state: State) -> list[Msg]:
    """Of those at the table who have any, or else the totals of everyone."""
    if why := state.why_family_is_unknown:
        return [msg("profiles-out-of-reach", reason=why)]
    played = (profile for profile in state.family.players.values() if profile.total.games)
    everyone = sorted(played, key=lambda profile: -profile.total.games)
    names = [seat.name for seat in state.setup.seats]
    told = [profile for profile in everyone if profile.name in names] or everyone
    if len(told) == 1:
        return tell_record(state, told[0])
    return [m for profile in told for m in _totals(profile)] or [msg("no-statistics")]


def tell_record(state: State, profile: Profile) -> list[Msg]:
    if not profile.total.games:
        return [msg("record-none", name=profile.name)]
    return [*_totals(profile), *_by_game(state, profile)]


def next_on_the_ladder(state: State, game: str, climbed: int) -> Msg:
    rung = next_rung(game, climbed)
    bots = rung.bots(state.locales.english.manifest.bots)
    names = Listing([bot.name for bot in bots])
    opponents = msg("ladder-opponents", names=names, count=len(bots), level=bots[0].bot or "")
    rules = Listing([msg(f"rule-{name}-in-short") for name in rung.rules])
    return msg("ladder-under-rules", opponents=opponents, rules=rules) if rung.rules else opponents


def _totals(profile: Profile) -> list[Msg]:
    total = profile.total
    who: dict[str, Value] = {
        "name": profile.name or msg("seat-unnamed", number=profile.number),
        "you": yes_no(not (profile.name or profile.number)),
    }
    told = [msg("statistics", **who, **_counts(total), streak=total.streak, best=total.best_streak)]
    for game in GAMES.values():
        told += game.talk.tell_tallies(profile.tallies)
    return told


def _by_game(state: State, profile: Profile) -> Iterator[Msg]:
    for game in (game for game in GAMES if game in profile.records):
        records = profile.records[game]
        parts = [msg("record-part", level=level, **_counts(r)) for level, r in records.items()]
        yield msg("record-of-game", game=game_name(game), parts=Listing(parts))
        if (climbed := profile.rungs.get(game, 0)) >= len(rungs_of(game)):
            yield msg("ladder-climbed")
        if records.keys() != {IN_COMPANY}:
            step = next_on_the_ladder(state, game, climbed)
            yield msg("ladder-next", game=game_name(game), opponents=step)


def _counts(record: Record) -> dict[str, Value]:
    share = "none" if not record.wins else "all" if record.wins == record.games else "some"
    return {"games": record.games, "wins": record.wins, "share": share}
