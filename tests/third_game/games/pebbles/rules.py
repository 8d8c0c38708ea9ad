from msgspec import Struct

from voicegame.games.base import Decision, End, Event

HEAP = 7


class Took(Event, frozen=True, tag="took"):
    recorded = ("seat", "count")
    seat: int
    count: int


class Heap(Event, frozen=True, tag="heap"):
    left: int


class State(Struct, frozen=True):
    seats: int
    active: int
    left: int


def start(seats, first, house, chance):
    return State(seats, first, HEAP), [Heap(HEAP)]


def decision(state):
    return Decision(state.active, "grab", (1, 2)[: state.left]) if state.left else None


def apply(state, choice, chance):
    left = state.left - choice
    events = [Took(state.active, choice), Heap(left) if left else End((state.active,))]
    return State(state.seats, (state.active + 1) % state.seats, left), events


def view(state):
    return state
