"""Odds and advice, from the public view alone."""

from fractions import Fraction

from voicegame.core.messages import Msg, msg
from voicegame.games.base import NOTHING, Decision
from voicegame.games.talk import Manner, Move, Refusal, Scene, yes_no
from voicegame.games.zombee import foresight
from voicegame.games.zombee.dice import DROPS_FOR_HONEY, ROLLS, Dice
from voicegame.games.zombee.position import flower_results, meadow_of, places
from voicegame.games.zombee.public import View, flowers_owed
from voicegame.games.zombee.throws import Planner

SIMPLE_DENOMINATOR = 10


def zombee_chance(view: View, seat: int, owed: tuple[int, ...]) -> float:
    """That `seat` meets the ZomBee while these seats turn their flowers."""
    seats = places(view)
    results = flower_results(tuple(map(seats.index, owed)), meadow_of(view), len(seats))
    return dict(results).get(seats.index(seat), 0.0)


def chance_on_stopping(view: View, dice: Dice) -> float:
    owed = flowers_owed(dice, view.active, view.drops, view.yellow_for_everyone)
    return zombee_chance(view, view.active, owed)


def honey_chance(view: View) -> float:
    """When every roll that is left goes to getting drops."""
    planner = Planner(view.die, lambda dice: float(_earns_honey(dice)))
    if not view.dice:
        return planner.after_rolling((), ROLLS)
    return planner.best(view.dice, ROLLS - view.rolls)[0]


def chances_with_best_play(view: View) -> tuple[float, float]:
    """Of meeting the ZomBee this turn, and of three drops."""
    final = foresight.planner_for(view).endings(view.dice, ROLLS - view.rolls).items()
    return (
        sum(share * chance_on_stopping(view, dice) for dice, share in final),
        sum(share for dice, share in final if _earns_honey(dice)),
    )


def odds(scene: Scene[View], decision: Decision) -> list[Msg]:
    view, seat = scene.view, decision.seat
    if decision.kind == "player":
        named = foresight.best_to_name(view, decision.numbers)
        chance = zombee_chance(view, seat, (named, *view.owed[1:]))
        return [msg("zombee-odds-turn", odds=in_words(chance))]
    if decision.kind == "flower":
        next_flower, in_all = 1 / len(view.hidden), zombee_chance(view, seat, view.owed)
        told = [msg("zombee-odds-flower", odds=in_words(next_flower))]
        if in_words(in_all) != in_words(next_flower):
            told.append(msg("zombee-odds-turn", odds=in_words(in_all)))
        return told
    if decision.kind == "roll":
        danger = msg("zombee-odds-best-play", odds=in_words(chances_with_best_play(view)[0]))
    else:
        danger = msg("zombee-odds-stopping", odds=in_words(chance_on_stopping(view, view.dice)))
    if view.drops[seat] == view.most_drops:
        return [danger, msg("zombee-odds-honey-full")]
    return [danger, msg("zombee-odds-honey", odds=in_words(honey_chance(view)))]


def advice(scene: Scene[View], decision: Decision) -> Move:
    if not scene.hints:
        raise Refusal(msg("hints-are-off"))
    view = scene.view
    if decision.kind == "roll":
        return Move(NOTHING, msg("zombee-why-roll"), Manner.AS_ADVICE)
    if decision.kind == "flower":
        return Move(view.hidden[0], msg("zombee-why-flower"), Manner.AS_ADVICE)
    if decision.kind == "player":
        named = foresight.best_to_name(view, decision.numbers)
        why = scene.players.about(named, "zombee-why-player", last=yes_no(view.drops[named] == 1))
        return Move(named, why, Manner.AS_ADVICE)
    picked = foresight.best_reroll(view)
    return Move(picked, _why(view, picked), Manner.AS_ADVICE)


def in_words(chance: float) -> Msg:
    """The nearest simple odds, such as one in four; full detail adds the percentage."""
    if chance < 1e-12 or chance > 1 - 1e-12:
        return msg("odds-certain" if chance > 0.5 else "odds-none")
    if chance < 1 / 3:
        odds = Fraction(1, round(1 / chance))
    elif chance > 1 - 1 / SIMPLE_DENOMINATOR:
        odds = 1 - Fraction(1, round(1 / (1 - chance)))
    else:
        odds = Fraction(chance).limit_denominator(SIMPLE_DENOMINATOR)
    exact = yes_no(abs(odds - chance) < 1e-12)
    return msg(
        "odds",
        wins=odds.numerator,
        tries=odds.denominator,
        exact=exact,
        percent=round(100 * chance),
    )


def _why(view: View, picked: Dice) -> Msg:
    room = view.drops[view.active] < view.most_drops
    now = chance_on_stopping(view, view.dice)
    if not picked:
        return msg("zombee-why-bank" if room and _earns_honey(view.dice) else "zombee-why-stop")
    danger, honey = chances_with_best_play(view)
    gain = (honey - _earns_honey(view.dice)) * room
    if gain > max(now - danger, 0.1):
        return msg("zombee-why-honey", odds=in_words(honey))
    if danger < now:
        return msg("zombee-why-safer", odds=in_words(danger))
    return msg("zombee-why-pressure")


def _earns_honey(dice: Dice) -> bool:
    return dice.count("drop") >= DROPS_FOR_HONEY
