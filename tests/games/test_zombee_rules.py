from collections import Counter

import pytest
from msgspec.structs import replace

from voicegame.core.messages import UsageProblem
from voicegame.games.base import End
from voicegame.games.chance import Chance
from voicegame.games.zombee import rules
from voicegame.games.zombee.dice import ordered
from voicegame.games.zombee.game import GAME as ZOMBEE
from voicegame.games.zombee.public import FLOWERS, Green, Honey

BEE, QUESTION, OTHER_QUESTION, THE_ZOMBEE = 1, 12, 13, 14
LETTERS = {"B": "bee", "Z": "zombee", "S": "sleep", "D": "drop"}


def dice(letters):
    return ordered(LETTERS[letter] for letter in letters)


def start(seed=0, seats=3, first=0, **house):
    return rules.start(seats, first, ZOMBEE.complete_rules(house), Chance(str(seed)))[0]


def rolled(letters, drops=(2, 2, 2), active=0, **house):
    state = start(seats=len(drops), first=active, **house)
    return replace(
        state, backs=rules.BACKS, drops=drops, dice=dice(letters), rolls=1, phase="reroll"
    )


def play(state, *choices, seed="0"):
    events, chance = [], Chance(seed)
    for choice in choices:
        assert choice in rules.decision(state).options
        state, new = rules.apply(state, choice, chance)
        events += new
    return state, events


def stop(state, *choices):
    return play(state, (), *choices)[0]


def test_fourteen_hidden_flowers_and_two_drops_each():
    state = start()
    assert Counter(state.backs) == {"bee": 11, "question": 2, "zombee": 1}
    assert state.hidden == tuple(range(1, 15))
    assert state.drops == (2, 2, 2)


def test_the_zombee_is_equally_likely_under_every_flower():
    places = Counter(start(seed).backs.index("zombee") for seed in range(2800))
    assert len(places) == 14
    assert all(150 < count < 250 for count in places.values())


@pytest.mark.parametrize("die", ["2,2,1,1", "1,1,1,3"])
def test_five_dice_show_their_faces_in_proportion(die):
    state = start(die=die)
    faces = Counter(f for seed in range(1200) for f in play(state, (), seed=str(seed))[1][0].dice)
    assert faces.total() == 6000
    for face, sides in zip(LETTERS.values(), die.split(","), strict=True):
        assert faces[face] == pytest.approx(1000 * int(sides), abs=130)


@pytest.mark.parametrize("die", ["2,2,2,0", "2,2,2,1", "3,3", "2,2,1,1,0"])
def test_a_die_needs_six_faces_and_one_of_each(die):
    with pytest.raises(UsageProblem):
        start(die=die)


def test_the_chosen_seat_rolls_first():
    assert rules.decision(start(first=2)).seat == 2


def test_the_third_roll_is_the_last():
    state, _ = play(rolled("BBBBD"), dice("D"))
    assert state.phase == "reroll"
    assert play(state, dice("B"))[0].phase == "flower"


def test_dice_that_were_kept_stay_and_may_be_rolled_later():
    state, _ = play(rolled("BBBBD"), dice("D"))
    assert state.dice.count("bee") >= 4
    assert dice("BBBB") in rules.decision(state).options


def test_each_zombee_needs_its_own_snooze_and_a_snooze_may_go_alone():
    legal = ["", "S", "ZS"]
    assert set(rules.decision(rolled("ZZZZS")).options) == set(map(dice, legal))
    assert dice("ZZSS") in rules.decision(rolled("ZZSSB")).options


def test_a_snooze_scores_nothing():
    state = stop(rolled("SSSSS"))
    assert (state.drops, state.hidden, state.active, state.phase) == ((2, 2, 2), FLOWERS, 1, "roll")


@pytest.mark.parametrize(
    ("letters", "before", "after"),
    [("DDSSS", 2, 2), ("DDDSS", 2, 3), ("DDDDD", 1, 2), ("DDDSS", 3, 3)],
)
def test_three_or_more_drops_earn_one_honey_up_to_three(letters, before, after):
    assert stop(rolled(letters, (before, 2, 2))).drops == (after, 2, 2)


def test_honey_comes_before_the_flowers():
    state, events = play(rolled("DDDZS", (1, 2)), (), THE_ZOMBEE)
    assert [event.drops for event in events if isinstance(event, Honey)] == [2, 1]
    assert state.phase == "roll"


def test_own_flowers_come_first_and_then_one_opponent_for_each_bee():
    assert stop(rolled("ZZBBB", active=1)).owed == (1, 1, 2, 0, 2)


def test_bees_skip_players_who_are_out():
    assert stop(rolled("BBBBB", (2, 0, 1, 1))).owed == (2, 3, 2, 3, 2)


def test_yellow_everyone_starts_with_the_active_player():
    assert stop(rolled("ZBBBB", yellow="everyone")).owed == (0, 0, 1, 2, 0)


def test_a_bee_flower_does_nothing_and_stays_open_for_the_next_player():
    state = stop(rolled("ZSSSS", (2, 0, 2)), BEE)
    assert (state.drops, state.hidden) == ((2, 0, 2), FLOWERS[1:])
    assert (state.active, state.phase) == (2, "roll")


def test_a_question_mark_names_another_player_who_is_in_even_the_active_one():
    decision = rules.decision(stop(rolled("BSSSS", (2, 2, 0, 2)), QUESTION))
    assert (decision.seat, decision.kind, set(decision.options)) == (1, "player", {0, 3})


def test_the_named_player_turns_before_others_that_are_owed_and_this_chains():
    state = stop(rolled("BBSSS"), QUESTION, 0)
    assert state.owed == (0, 2)
    assert play(state, OTHER_QUESTION, 1)[0].owed == (1, 2)


def test_an_only_opponent_is_named_for_the_player():
    state = stop(rolled("ZSSSS", (2, 2)), QUESTION)
    assert (state.phase, state.owed) == ("flower", (1,))


def test_the_zombee_costs_a_drop_ends_the_round_and_its_victim_rolls():
    state = stop(rolled("BBBBB"), BEE, THE_ZOMBEE)
    assert (state.drops, state.owed, state.active, state.phase) == ((2, 2, 1), (), 2, "roll")
    assert state.hidden == FLOWERS
    assert state.backs != rules.BACKS


def test_with_no_drop_left_a_player_is_out_and_the_next_one_rolls():
    state = stop(rolled("BSSSS", (2, 1, 2)), THE_ZOMBEE)
    assert (state.drops, state.active) == ((2, 0, 2), 2)


def test_the_last_player_with_honey_wins():
    state, events = play(rolled("ZSSSS", (1, 0, 3)), (), THE_ZOMBEE)
    assert events[-1] == End((2,))
    assert rules.decision(state) is None


def test_a_tournament_starts_with_one_drop_and_holds_at_most_two():
    assert start(tournament="yes").drops == (1, 1, 1)
    assert stop(rolled("DDDSS", (1, 1), tournament="yes")).drops == (2, 1)
    assert stop(rolled("DDDSS", (2, 1), tournament="yes")).drops == (2, 1)


def test_a_tournament_game_earns_a_green_drop_and_the_last_loser_starts_the_next():
    state, events = play(rolled("BSSSS", (2, 0, 1), tournament="yes"), (), THE_ZOMBEE)
    assert Green(0, 1) in events
    assert (state.drops, state.active, state.phase) == ((1, 1, 1), 2, "roll")


def test_two_green_drops_win_the_tournament():
    state = replace(rolled("BSSSS", (1, 1), tournament="yes"), green=(1, 1))
    assert play(state, (), THE_ZOMBEE)[1][-2:] == [Green(0, 2), End((0,))]
