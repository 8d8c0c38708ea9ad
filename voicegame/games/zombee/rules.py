"""The rules of ZomBee."""

from collections.abc import Mapping
from itertools import product
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from voicegame.games.base import NOTHING, Choice, Decision, End, Event, HouseRule, counts_in
from voicegame.games.chance import Chance
from voicegame.games.zombee.dice import (
    DICE,
    DROPS_FOR_HONEY,
    FACES,
    ROLLS,
    Dice,
    ordered,
    rerolls,
    without,
)
from voicegame.games.zombee.public import (
    FLOWERS,
    GREEN_TO_WIN,
    QUESTION_MARKS,
    Deal,
    Flower,
    Green,
    Honey,
    HoneyFull,
    Named,
    Roll,
    Scored,
    Shuffled,
    View,
    flowers_owed,
    seats_after,
)

BACKS = ("bee",) * 11 + ("question",) * QUESTION_MARKS + ("zombee",)
HOUSE_RULES = (
    HouseRule("tournament", ("no", "yes")),
    HouseRule("yellow", ("opponents", "everyone")),
    HouseRule.mix("die", "2,2,1,1", [mix for mix in product((1, 2, 3), repeat=4) if sum(mix) == 6]),
)


class State(Struct, frozen=True):
    tournament: bool
    yellow_for_everyone: bool
    die: tuple[str, ...]
    active: int
    green: tuple[int, ...]
    drops: tuple[int, ...] = ()
    backs: tuple[str, ...] = ()
    hidden: tuple[int, ...] = FLOWERS
    phase: Literal["roll", "reroll", "flower", "player", "over"] = "roll"
    dice: Dice = ()
    rolls: int = 0
    set_aside: Dice = ()
    # Who turns the next flowers. Whoever is naming a player still stands first.
    owed: tuple[int, ...] = ()

    @property
    def most_drops(self) -> int:
        return 2 if self.tournament else 3


def start(
    seats: int, first: int, house: Mapping[str, str], chance: Chance
) -> tuple[State, list[Event]]:
    counts = zip(FACES, counts_in(house["die"]), strict=True)
    die = tuple(face for face, count in counts for _ in range(count))
    tournament, everyone = house["tournament"] == "yes", house["yellow"] == "everyone"
    events: list[Event] = []
    state = _deal(State(tournament, everyone, die, first, (0,) * seats), events)
    return _new_round(state, first, chance), events


def decision(state: State) -> Decision | None:
    match state.phase:
        case "roll":
            return Decision(state.active, "roll", (NOTHING,))
        case "reroll":
            return Decision(state.active, "reroll", rerolls(state.dice))
        case "flower":
            return Decision(state.owed[0], "flower", state.hidden)
        case "player":
            return Decision(state.owed[0], "player", tuple(seats_after(state.owed[0], state.drops)))
    return None


def apply(state: State, choice: Choice, chance: Chance) -> tuple[State, list[Event]]:
    events: list[Event] = []
    if isinstance(choice, tuple):
        stopping = state.phase == "reroll" and not choice
        state = _score(state, events) if stopping else _roll(state, choice, chance, events)
    elif state.phase == "flower":
        state = _turn_flower(state, choice, chance, events)
    else:
        state = _name_player(state, choice, events)
    return state, events


def mix(state: State, chance: Chance) -> State:
    """The flowers that are still hidden change backs among themselves."""
    backs = dict(enumerate(state.backs, 1))
    backs.update(zip(state.hidden, chance.shuffled(backs[n] for n in state.hidden), strict=True))
    return replace(state, backs=tuple(backs.values()))


def view(state: State) -> View:
    return View(
        active=state.active,
        drops=state.drops,
        most_drops=state.most_drops,
        green=state.green if state.tournament else None,
        die=state.die,
        yellow_for_everyone=state.yellow_for_everyone,
        dice=state.dice,
        rolls=state.rolls,
        set_aside=state.set_aside,
        hidden=state.hidden,
        hidden_questions=[state.backs[flower - 1] for flower in state.hidden].count("question"),
        owed=state.owed,
    )


def _deal(state: State, events: list[Event]) -> State:
    drops = 1 if state.tournament else 2
    events.append(Deal(drops, sum(state.green) + 1))
    return replace(state, drops=(drops,) * len(state.green))


def _new_round(state: State, roller: int, chance: Chance) -> State:
    return _new_turn(replace(state, backs=chance.shuffled(BACKS), hidden=FLOWERS), roller)


def _new_turn(state: State, roller: int) -> State:
    return replace(state, active=roller, phase="roll", dice=(), rolls=0, set_aside=(), owed=())


def _roll(state: State, picked: Dice, chance: Chance, events: list[Event]) -> State:
    kept = without(state.dice, picked)
    dice = ordered((*kept, *(chance.pick(state.die) for _ in range(DICE - len(kept)))))
    state = replace(state, phase="reroll", dice=dice, rolls=state.rolls + 1, set_aside=kept)
    events.append(Roll(state.active, picked, dice, state.rolls))
    if state.rolls == ROLLS or rerolls(dice) == (NOTHING,):
        return _score(state, events)
    return state


def _score(state: State, events: list[Event]) -> State:
    seat = state.active
    owed = flowers_owed(state.dice, seat, state.drops, state.yellow_for_everyone)
    stuck = state.rolls < ROLLS and rerolls(state.dice) == (NOTHING,)
    events.append(Scored(seat, state.dice, state.rolls, owed, stuck))
    if state.dice.count("drop") >= DROPS_FOR_HONEY:
        if state.drops[seat] < state.most_drops:
            state = _change_honey(state, seat, +1, events)
        else:
            events.append(HoneyFull(seat, state.drops[seat]))
    return _owe(state, owed)


def _owe(state: State, owed: tuple[int, ...]) -> State:
    if owed:
        return replace(state, phase="flower", owed=owed)
    return _new_turn(state, seats_after(state.active, state.drops)[0])


def _change_honey(state: State, seat: int, change: int, events: list[Event]) -> State:
    drops = _added(state.drops, seat, change)
    events.append(Honey(seat, drops[seat], won=change > 0))
    return replace(state, drops=drops)


def _added(counts: tuple[int, ...], seat: int, change: int) -> tuple[int, ...]:
    return (*counts[:seat], counts[seat] + change, *counts[seat + 1 :])


def _turn_flower(state: State, flower: int, chance: Chance, events: list[Event]) -> State:
    seat, shows = state.owed[0], state.backs[flower - 1]
    events.append(Flower(seat, flower, shows))
    at = state.hidden.index(flower)
    state = replace(state, hidden=state.hidden[:at] + state.hidden[at + 1 :])
    if shows == "bee":
        return _owe(state, state.owed[1:])
    if shows == "zombee":
        return _meet_zombee(state, seat, chance, events)
    others = seats_after(seat, state.drops)
    if len(others) == 1:
        return _name_player(state, others[0], events, only_choice=True)
    return replace(state, phase="player")


def _name_player(
    state: State, named: int, events: list[Event], *, only_choice: bool = False
) -> State:
    events.append(Named(state.owed[0], named, only_choice))
    return _owe(state, (named, *state.owed[1:]))


def _meet_zombee(state: State, seat: int, chance: Chance, events: list[Event]) -> State:
    state = _change_honey(state, seat, -1, events)
    others = seats_after(seat, state.drops)
    if state.drops[seat] or len(others) > 1:
        events.append(Shuffled())
        return _new_round(state, seat if state.drops[seat] else others[0], chance)
    winner = others[0]
    if state.tournament:
        state = replace(state, green=_added(state.green, winner, +1))
        events.append(Green(winner, state.green[winner]))
        if state.green[winner] < GREEN_TO_WIN:
            return _new_round(_deal(state, events), seat, chance)
    events.append(End((winner,)))
    return replace(state, phase="over", owed=())
