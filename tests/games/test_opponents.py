from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest
from msgspec.structs import replace

from tests.support.chat import REGULAR, Chat, chat_at, setup_of, shared_locales
from voicegame.games.bee_alert import bot as bee_bot
from voicegame.games.bee_alert.public import Card
from voicegame.games.chance import Chance
from voicegame.games.zombee import coach, foresight, rules, solver
from voicegame.games.zombee.dice import ordered, rerolls, without
from voicegame.games.zombee.position import FRESH_MEADOW, House, Meadow
from voicegame.storage.solutions import SolutionFiles
from voicegame.table.table import Table

DIE = ("bee", "bee", "zombee", "zombee", "sleep", "drop")


def wins(game, players, games, **house):
    """Seat 0's share, with the first move going round the table."""
    won = 0
    for number in range(games):
        first = number % (players.count(",") + 1)
        table = Table(setup_of(game, players, first, **house), str(number))
        while table.decision:
            table.play_bot()
        won += table.winners == (0,)
    return won / games


def test_the_solution_gives_the_first_player_the_known_51_74_per_cent():
    values = solver.SOLUTIONS[House(DIE, False, 3)]
    assert round(values[2, 2, FRESH_MEADOW], 4) == 0.5174


@pytest.mark.parametrize(
    "house",
    [
        House(DIE, False, 3),
        House(DIE, True, 2),
        House(("bee", "zombee", "sleep", *["drop"] * 3), False, 3),
    ],
)
def test_the_hard_bots_own_choices_are_worth_what_the_solution_says(house):
    for (mine, theirs, meadow), value in list(solver.SOLUTIONS[house].items())[::11]:
        planner = foresight._planner(house, (mine, theirs), meadow)
        played = sum(share * planner.worth(dice) for dice, share in planner.endings((), 3).items())
        assert played == pytest.approx(value, abs=1e-8)


def test_a_solution_is_stored_and_a_damaged_one_is_made_again(tmp_path, monkeypatch):
    house = House(DIE, True, 2)

    def fresh():
        solutions = solver.Solutions()
        solutions.store = SolutionFiles(tmp_path)
        return solutions[house]

    first = fresh()
    next(tmp_path.iterdir()).write_text("[0.5, 7")
    assert fresh() == first
    monkeypatch.delattr(solver, "solve")
    assert fresh() == first


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "players", "at_least"),
    [
        ("bee-alert", "bot:hard,bot:normal", 0.6),
        ("bee-alert", "bot:normal,bot:easy", 0.6),
        ("zombee", "bot:hard,bot:normal", 0.52),
        ("zombee", "bot:normal,bot:easy", 0.6),
        ("zombee", "bot:hard,bot,bot", 0.36),
    ],
)
def test_the_levels_come_out_in_order(game, players, at_least):
    assert wins(game, players, 900) > at_least


def view_with(dice, hidden, questions, seats=2, rolls=1):
    view = Table(setup_of("zombee", ",".join(["bot"] * seats)), "0").view
    flowers = tuple(range(1, hidden + 1))
    return replace(
        view, dice=ordered(dice.split()), rolls=rolls, hidden=flowers, hidden_questions=questions
    )


def by_enumeration(view):
    """Stop, then play every order of the hidden flowers and every naming through the real rules."""
    state = rules.start(len(view.drops), 0, setup_of("zombee", "a,b").rules, Chance(""))[0]
    state = replace(state, phase="reroll", dice=view.dice, rolls=1, hidden=view.hidden)
    backs = ["zombee", *["question"] * view.hidden_questions]
    orders = set(permutations(backs + ["bee"] * (len(view.hidden) - len(backs))))

    def danger(state, choice):
        state, _ = rules.apply(state, choice, Chance(""))
        decision = rules.decision(state)
        if decision.kind == "roll":
            return Fraction(state.drops[0] < view.drops[0])
        choices = decision.options[:1] if decision.kind == "flower" else decision.options
        return sum(danger(state, choice) for choice in choices) / len(choices)

    return sum(danger(replace(state, backs=order), ()) for order in orders) / len(orders)


@pytest.mark.parametrize("seats", [2, 4])
@pytest.mark.parametrize(("hidden", "questions"), [(7, 2), (5, 1), (3, 2), (1, 0)])
@pytest.mark.parametrize("dice", ["zombee zombee bee bee drop", "bee bee bee sleep drop"])
def test_the_zombee_odds_match_brute_force(seats, hidden, questions, dice):
    view = view_with(dice, hidden, questions, seats)
    assert coach.chance_on_stopping(view, view.dice) == pytest.approx(float(by_enumeration(view)))


@pytest.mark.parametrize("dice", ["drop drop zombee sleep bee", "drop zombee zombee zombee sleep"])
@pytest.mark.parametrize("rolls_left", [1, 2])
def test_the_honey_odds_match_brute_force(dice, rolls_left):
    known = {}

    def best(dice, left):
        if (dice, left) not in known:
            chances = [float(dice.count("drop") >= 3)]
            for picked in rerolls(dice)[1:] if left else ():
                throws = product(DIE, repeat=len(picked))
                results = Counter(tuple(sorted(without(dice, picked) + throw)) for throw in throws)
                total = sum(ways * best(ordered(end), left - 1) for end, ways in results.items())
                chances.append(total / results.total())
            known[dice, left] = max(chances)
        return known[dice, left]

    view = view_with(dice, 14, 2, rolls=3 - rolls_left)
    assert coach.honey_chance(view) == pytest.approx(best(view.dice, rolls_left))


def test_the_risks_of_a_round_add_up_to_one():
    for players in (3, 5):
        assert sum(
            foresight.round_risks(House(DIE, False, 3), players, Meadow(9, 1))
        ) == pytest.approx(1)


@pytest.mark.parametrize(
    ("chance", "words"),
    [(0.25, "one in four"), (0.24, "about one in four"), (0.66, "about two in three"), (0, "nil")],
)
def test_odds_are_told_in_plain_speech(chance, words):
    assert shared_locales().english.text(coach.in_words(chance)) == words


@pytest.mark.parametrize("kind", ["roll", "reroll", "flower", "player"])
def test_the_coach_advises_and_do_it_plays_the_advice(kind):
    chat = chat_at(kind, "zombee", "Ana,Ben,Cy")
    moves, length = chat.moves, len(chat.table.log)
    assert " in " in chat.say("what are my odds")
    assert chat.say("what should I do") == chat.say("what should I do")
    assert (chat.moves, chat.asked) == (moves, "confirm")
    chat.say("do it")
    assert len(chat.table.log) > length


def test_a_hint_narrows_the_choice_once_says_so_and_can_be_switched_off():
    chat = chat_at("lift", "bee-alert")
    right = chat.moves[1]["hives"].index(chat.table.view.card)
    chat.say("hint")
    hint = chat.lines[0].text
    named = [n for n in ("one", "two", "three", "four", "five", "six") if f" {n}" in hint]
    assert hint.startswith("Ana uses a hint.")
    assert len(named) == 3
    assert ("one", "two", "three", "four", "five", "six")[right] in named
    assert chat.say("hint").startswith(hint)
    assert "switched off" in chat.say("hints off", "hint")


def test_bee_alert_bots_forget_with_time_and_mix_up_neighbours():
    table = Table(setup_of("bee-alert", "bot,bot"), "0")
    view = replace(table.view, card=table.log[0].hives[2])
    lifting = replace(table.decision, kind="lift")

    def lifts(level, cards_ago):
        log, chance = table.log + [Card(0, "bear", 1)] * cards_ago, Chance("bot")
        return Counter(bee_bot.choose(level, view, lifting, log, chance) for _ in range(1000))

    assert lifts("hard", 30) == {3: 1000}
    assert lifts("normal", 1)[3] > lifts("normal", 15)[3] > lifts("easy", 15)[3]
    mistakes = lifts("easy", 15)
    assert min(mistakes[2], mistakes[4]) > 3 * max(mistakes[1], mistakes[5], mistakes[6])


@pytest.mark.parametrize(("detail", "remarks"), [("normal", True), ("brief", False)])
def test_bots_make_a_remark_now_and_then_but_never_at_brief_detail(detail, remarks):
    settings = replace(REGULAR, detail=detail)
    games = (Chat("bee-alert", seed=seed, settings=settings).play_until() for seed in range(5))
    assert any("Buzz says" in game for game in games) == remarks


def test_statistics_follow_a_player_through_rematches():
    chat = Chat("bee-alert", "Ana,bot:easy")
    assert chat.type("statistics").startswith("Nobody has finished")
    for _ in range(4):
        chat.play_until()
        chat.type("same again")
    won = [entry["winners"] == (0,) for entry in chat.record if entry["event"] == "end"]
    (ana,) = chat.store.family().players.values()
    total, streak = ana.total, [*won[::-1], False].index(False)
    assert (total.games, total.wins, total.streak) == (4, sum(won), streak)
    assert ana.tallies["bees_sought"] == sum(
        e["event"] == "lift" and e["seat"] == 0 for e in chat.record
    )
    share = ana.tallies["bees_found"] / ana.tallies["bees_sought"]
    assert f"{round(100 * share)} per cent of the lifts" in chat.type("stats")
