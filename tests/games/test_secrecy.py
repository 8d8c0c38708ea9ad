"""What is hidden changes nothing that the game says or a bot does, until it is shown."""

import re

from hypothesis import assume, given
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.chat import Chat, setup_of
from tests.support.sweeps import for_examples
from voicegame.core.commands import LEVELS
from voicegame.games.bee_alert.public import COLOURS
from voicegame.games.chance import Chance
from voicegame.table.table import Table

QUESTIONS = (
    *("repeat", "help", "score", "table", "what happened", "whose turn is it", "why", "rules"),
    *("how many cards are left", "where are the bees", "what is under hive two", "flowers"),
    *("hive nineteen", ",", ",", ".", "odds", "gibberish", "pause", "continue"),
)
seeds = st.integers(0, 10**6)
games = st.sampled_from(["bee-alert", "zombee"])


def with_secrets_swapped(table):
    snapshot, chance = table.snapshot(), Chance("swap")
    state = dict(snapshot.state)
    if "bees" in state:
        state |= {"bees": chance.shuffled(state["bees"]), "pile": chance.shuffled(state["pile"])}
    else:
        backs = list(state["backs"])
        for flower, other in zip(state["hidden"], chance.shuffled(state["hidden"]), strict=True):
            backs[flower - 1] = state["backs"][other - 1]
        state["backs"] = backs
    return Table.restore(replace(snapshot, state=state))


def after_moves(game, seed, moves, players="Ana,bot,Ben", **options):
    chat = Chat(game, players, seed=seed, **options)
    for _ in range(moves):
        chat.type(chat.simple_move())
        assume(chat.table.decision)
    return chat


@for_examples(games, seeds, st.integers(2, 8), quick=10, slow=50)
def test_no_answer_depends_on_what_is_covered(game, seed, moves):
    honest, swapped = after_moves(game, seed, moves), after_moves(game, seed, moves)
    vars(swapped.table).update(vars(with_secrets_swapped(swapped.table)))
    assert [honest.type(q) for q in QUESTIONS] == [swapped.type(q) for q in QUESTIONS]


@given(games, seeds, st.integers(0, 12), st.sampled_from(LEVELS))
def test_no_bot_choice_depends_on_what_is_covered(game, seed, moves, level):
    table = Table(setup_of(game, "Ana,Ben"), str(seed))
    for _ in range(moves):
        table.play(Chance(str(len(table.log))).pick(table.decision.options))
        assume(table.decision)
    choices = {
        each.game.bot(level, each.view, each.decision, each.log, Chance("bot"))
        for each in (table, with_secrets_swapped(table))
    }
    assert len(choices) == 1


@for_examples(seeds, st.integers(2, 10), quick=10, slow=50)
def test_fair_history_never_tells_a_colour_from_before_the_last_human_move(seed, moves):
    chat = after_moves("bee-alert", seed, moves - 1)
    before, card_in_hand = len(chat.record), chat.table.view.card
    chat.type(chat.simple_move())
    assume(chat.table.decision)
    since = (entry.get(key) for entry in chat.record[before:] for key in ("card", "bee"))
    fresh = {card_in_hand, *since}
    told = " ".join(chat.type(question) for question in QUESTIONS)
    assert set(re.findall(rf"\b({'|'.join(COLOURS)})\b", told)) <= fresh


def test_open_history_tells_any_bee_on_request():
    chat = Chat("bee-alert", history="open")
    bees = chat.moves[1]["hives"]
    chat.type("ready")
    chat.type(chat.simple_move())
    assert f"Hive two, {bees[1]}." in chat.type("what is under hive two")
    assert all(colour in chat.type("where are the bees") for colour in bees)
