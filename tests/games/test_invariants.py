"""Whole games of random legal choices, under any house rule."""

import msgspec
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.referee import check_record
from voicegame.core.commands import LEVELS
from voicegame.games.catalogue import GAMES
from voicegame.games.chance import Chance
from voicegame.table.seats import Seat, Setup
from voicegame.table.table import Snapshot, Table


@st.composite
def tables(draw):
    game = draw(st.sampled_from(list(GAMES.values())))
    levels = draw(st.lists(st.sampled_from([None, *LEVELS]), min_size=2, max_size=5))
    rules = {rule.name: draw(st.sampled_from(rule.values)) for rule in game.house_rules}
    seats = tuple(Seat(f"P{index}", level) for index, level in enumerate(levels))
    first = draw(st.integers(0, len(seats) - 1))
    return Table(Setup(game.id, seats, rules, first), str(draw(st.integers(0, 10**6))))


def play_out(table, between_moves=lambda table: table):
    whim = Chance("people")
    while table.decision:
        if table.bot_is_next:
            table.play_bot()
        else:
            table.play(whim.pick(table.decision.options))
        table = between_moves(table)
    return table


@given(tables())
def test_every_game_ends_and_its_record_obeys_the_rules(table):
    play_out(table)
    assert check_record(table.record()) == list(table.winners)


@settings(max_examples=25)
@given(tables())
def test_the_same_seed_and_moves_give_the_same_game_even_when_saved_at_every_step(table):
    def saved_and_restored(table):
        data = msgspec.json.encode(table.snapshot())
        return Table.restore(msgspec.json.decode(data, type=Snapshot))

    twin = Table(table.setup, table.seed)
    assert play_out(twin, saved_and_restored).log == play_out(table).log
