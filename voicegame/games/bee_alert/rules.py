"""The rules of Bee Alert."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from voicegame.games.base import NOTHING, Choice, Decision, End, Event, HouseRule, counts_in
from voicegame.games.bee_alert.public import (
    COLOURS,
    HIVES,
    HIVES_TO_WIN,
    AnotherTurn,
    Bees,
    Card,
    Covered,
    HiveMove,
    Lift,
    NothingToLose,
    Place,
    View,
    after_a_move,
    hives_of,
)
from voicegame.games.chance import Chance

PILE_SIZE = 36
HOUSE_RULES = (
    HouseRule.mix(
        "cards",
        "24,6,6",
        [
            (bees, hives, PILE_SIZE - bees - hives)
            for bees in range(0, PILE_SIZE + 1, len(COLOURS))
            for hives in range(PILE_SIZE - bees + 1)
        ],
    ),
    HouseRule("hives", ("numbered", "moving")),
    HouseRule("history", ("fair", "open")),
)


class State(Struct, frozen=True):
    seats: int
    bees: tuple[str, ...]
    pile: tuple[str, ...]
    active: int
    open_history: bool
    moving: bool
    places: tuple[Place, ...] = tuple(Place(None, hive) for hive in HIVES)
    ready: int = 0
    card: str | None = None
    over: bool = False


def start(
    seats: int, first: int, house: Mapping[str, str], chance: Chance
) -> tuple[State, list[Event]]:
    bee_cards, hive_cards, bear_cards = counts_in(house["cards"])
    cards = COLOURS * (bee_cards // len(COLOURS)) + ("hive",) * hive_cards + ("bear",) * bear_cards
    bees = chance.shuffled(COLOURS)
    open_history, moving = house["history"] == "open", house["hives"] == "moving"
    return State(seats, bees, chance.shuffled(cards), first, open_history, moving), [Bees(bees)]


def decision(state: State) -> Decision | None:
    if state.over:
        return None
    if state.card is None:
        return Decision(state.ready, "ready", (NOTHING,))
    if state.card in COLOURS:
        return Decision(state.active, "lift", HIVES)
    return Decision(state.active, "take" if state.card == "hive" else "return", _movable(state))


def apply(state: State, choice: Choice, chance: Chance) -> tuple[State, list[Event]]:
    events: list[Event] = []
    if state.card is None:
        state = replace(state, ready=state.ready + 1)
        if state.ready < state.seats:
            return state, events
        events.append(Covered())
        return _draw(state, events), events
    assert isinstance(choice, int)
    if state.card in COLOURS:
        state = _lift(state, choice, events)
    else:
        state = _next_seat(_move(state, choice, events))
    return _draw(state, events), events


def view(state: State) -> View:
    return View(
        state.seats,
        state.active,
        state.places,
        state.card,
        len(state.pile),
        state.open_history,
        state.moving,
    )


def _movable(state: State) -> tuple[int, ...]:
    """The hives that a hive card or a bear can move."""
    own = hives_of(state.places, state.active)
    if state.card == "bear":
        return own
    return hives_of(state.places, None) or tuple(hive for hive in HIVES if hive not in own)


def _lift(state: State, hive: int, events: list[Event]) -> State:
    assert state.card is not None
    bee, place = state.bees[hive - 1], state.places[hive - 1]
    events.append(Lift(state.active, hive, bee, state.card, place))
    if bee != state.card:
        return _next_seat(state)
    if place.owner != state.active:
        return _next_seat(_move(state, hive, events))
    if state.pile:
        events.append(AnotherTurn(state.active))
    return state


def _move(state: State, hive: int, events: list[Event], *, only_choice: bool = False) -> State:
    assert state.card is not None
    seat = state.active
    to = None if state.card == "bear" else seat
    was = state.places[hive - 1]
    # A row has no gaps, so its lowest free position is its end.
    taken = {place.position for place in state.places if place.owner == to}
    now = Place(to, min(set(HIVES) - taken))
    places = after_a_move(state.places, was, now)
    held = len(hives_of(places, seat))
    events.append(HiveMove(hive, to, seat, was, now, state.card, held, only_choice))
    return replace(state, places=places)


def _next_seat(state: State) -> State:
    return replace(state, active=(state.active + 1) % state.seats)


def _draw(state: State, events: list[Event]) -> State:
    """Turn cards until one needs a choice, or the game ends."""
    while True:
        held = [0] * state.seats  # in one pass, since `hives_of` for each seat slows simulations
        for place in state.places:
            if place.owner is not None:
                held[place.owner] += 1
        if max(held) >= HIVES_TO_WIN or not state.pile:
            events.append(End(tuple(seat for seat, n in enumerate(held) if n == max(held))))
            return replace(state, over=True)
        card, pile = state.pile[0], state.pile[1:]
        state = replace(state, card=card, pile=pile)
        events.append(Card(state.active, card, len(pile)))
        if card in COLOURS or len(movable := _movable(state)) > 1:
            return state
        if movable:
            state = _move(state, movable[0], events, only_choice=True)
        else:
            events.append(NothingToLose(state.active))
        state = _next_seat(state)
