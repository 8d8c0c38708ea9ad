from collections import Counter

import pytest
from msgspec.structs import replace

from voicegame.core.messages import UsageProblem
from voicegame.games.base import End
from voicegame.games.bee_alert import rules
from voicegame.games.bee_alert.game import GAME as BEE_ALERT
from voicegame.games.bee_alert.public import COLOURS, HIVES, Bees, Card, Covered, Lift, Place
from voicegame.games.chance import Chance

_ = None
MIDDLE = (_,) * 6


def start(seed=0, seats=3, first=0, **house):
    return rules.start(seats, first, BEE_ALERT.complete_rules(house), Chance(str(seed)))


def holding(card, owners=MIDDLE, pile=("red", "red")):
    """Seat 0 of three has drawn `card`. Hive 1 is red, hive 2 orange, and so on."""
    places = tuple(
        Place(owner, hive if owner is None else owners[:hive].count(owner))
        for hive, owner in enumerate(owners, 1)
    )
    return replace(start()[0], bees=COLOURS, card=card, places=places, pile=pile, ready=3)


def owners(state):
    return tuple(place.owner for place in state.places)


def play(state, choice):
    assert choice in rules.decision(state).options
    return rules.apply(state, choice, Chance("unused"))


def test_six_bees_of_six_colours_are_shown_to_all_and_start_in_the_middle():
    state, events = start()
    assert sorted(state.bees) == ["blue", "green", "orange", "purple", "red", "yellow"]
    assert events == [Bees(state.bees)]
    assert owners(state) == MIDDLE


def test_bees_and_cards_are_shuffled_uniformly():
    states = [start(seed)[0] for seed in range(1800)]
    for hive in range(6):
        assert all(240 < n < 360 for n in Counter(s.bees[hive] for s in states).values())
    assert 240 < sum(state.pile[0] == "bear" for state in states) < 360


def test_the_pile_has_four_bees_of_each_colour_six_hives_and_six_bears():
    assert Counter(start()[0].pile) == dict.fromkeys(COLOURS, 4) | {"hive": 6, "bear": 6}


def test_the_hives_come_down_when_everyone_is_ready_and_the_chosen_seat_draws():
    state, _events = start(first=2)
    for seat in range(3):
        assert state.card is None
        assert (rules.decision(state).seat, rules.decision(state).kind) == (seat, "ready")
        state, events = play(state, ())
    assert events[0] == Covered()
    assert events[1].seat == 2


def test_the_top_card_is_shown_and_set_aside_for_good():
    state, events = play(holding("blue", pile=("green", "red")), 1)
    assert events[-1] == Card(1, "green", 1)
    assert state.pile == ("red",)


def test_any_hive_may_be_lifted_wherever_it_stands():
    assert rules.decision(holding("red", (0, 1, 2, _, _, _))).options == HIVES


def test_a_wrong_colour_is_shown_and_nothing_moves():
    state, events = play(holding("blue", (1, _, _, _, _, _)), 1)
    assert events[0] == Lift(0, 1, "red", "blue", Place(1, 1))
    assert (owners(state), state.active, state.bees) == ((1, _, _, _, _, _), 1, COLOURS)


@pytest.mark.parametrize("owner", [None, 2])
def test_the_right_colour_wins_the_hive_from_the_middle_or_an_opponent(owner):
    state, _events = play(holding("red", (owner, _, _, _, _, _)), 1)
    assert (owners(state)[0], state.active) == (0, 1)


def test_the_right_colour_under_ones_own_hive_gives_another_turn():
    state, events = play(holding("red", (0, _, _, _, _, _)), 1)
    assert (owners(state), state.active, events[-1].seat) == ((0, _, _, _, _, _), 0, 0)


def test_a_hive_card_takes_from_the_middle_unseen():
    state = holding("hive", (0, 1, _, _, 2, 2))
    assert rules.decision(state).options == (3, 4)
    state, events = play(state, 4)
    assert owners(state) == (0, 1, _, 0, 2, 2)
    assert not any(isinstance(event, Lift) for event in events)


def test_only_an_empty_middle_makes_a_hive_card_steal():
    state = holding("hive", (0, 1, 1, 0, 2, 2))
    assert rules.decision(state).options == (2, 3, 5, 6)
    assert owners(play(state, 5)[0]) == (0, 1, 1, 0, 0, 2)


def test_the_bear_returns_a_hive_of_ones_own_choice_unseen():
    state = holding("bear", (0, 1, 0, _, _, _))
    assert rules.decision(state).options == (1, 3)
    state, events = play(state, 3)
    assert owners(state) == (0, 1, _, _, _, _)
    assert not any(isinstance(event, Lift) for event in events)


def test_the_bear_does_nothing_to_a_player_with_no_hive():
    state, _events = play(holding("blue", (0, _, _, _, _, _), pile=("bear", "red")), 1)
    assert (owners(state), state.active) == ((0, _, _, _, _, _), 2)


@pytest.mark.parametrize(
    ("card", "after"), [("bear", (_, 0, 0, 2, 2, _)), ("hive", (1, 0, 0, 2, 2, 1))]
)
def test_an_only_choice_is_made_for_the_player(card, after):
    state, _events = play(holding("blue", (1, 0, 0, 2, 2, _), pile=(card, "red")), 1)
    assert (owners(state), state.active) == (after, 2)


def test_four_hives_win_at_once():
    state, events = play(holding("green", (0, 0, 0, _, _, _)), 4)
    assert events[-1] == End((0,))
    assert rules.decision(state) is None


def test_the_last_card_is_resolved_and_then_most_hives_win():
    assert play(holding("yellow", (0, 1, _, _, _, _), pile=()), 3)[1][-1] == End((0,))


def test_the_last_card_ends_the_game_even_if_it_earned_another_turn():
    assert play(holding("red", (0, 1, 1, _, _, _), pile=()), 1)[1][1:] == [End((1,))]


def test_a_tie_is_a_draw_among_the_tied():
    assert play(holding("blue", (0, 1, 1, 2, 2, _), pile=()), 1)[1][-1] == End((1, 2))


def test_the_cards_rule_changes_the_mix():
    pile = start(cards="12,20,4")[0].pile
    assert Counter(pile) == dict.fromkeys(COLOURS, 2) | {"hive": 20, "bear": 4}


@pytest.mark.parametrize("mix", ["25,6,5", "24,6,7", "24,12", "42,-3,-3", "a,b,c", ""])
def test_a_mix_needs_36_cards_with_bees_a_multiple_of_six(mix):
    with pytest.raises(UsageProblem):
        start(cards=mix)


def test_a_taken_hive_joins_the_end_of_the_row_and_the_row_it_left_closes_up():
    state, _events = play(holding("red", (1, 1, 1, 0, _, _)), 1)
    assert state.places[:4] == (Place(0, 2), Place(1, 1), Place(1, 2), Place(0, 1))


def test_a_returned_hive_takes_the_lowest_free_place_in_the_middle():
    state, _events = play(holding("bear", (_, 1, _, 0, 0, _)), 4)
    assert state.places[3:] == (Place(None, 2), Place(0, 1), Place(None, 6))
