"""The game of the day, "how did I play?", and the ladder's later rounds."""

import json
import re
from datetime import date, timedelta

import pytest

from tests.support.chat import Chat, shared_locales
from tests.support.program import SILENT, run
from voicegame.games.catalogue import GAMES
from voicegame.games.zombee.foresight import planner_for
from voicegame.profile.daily import Days
from voicegame.profile.ladder import climbed_after_a_win, next_rung, rungs_of
from voicegame.table.seats import Seat, Setup

RESULT = r"of \d+ \w+ \d{4}: (a|no) win, with"


def todays(game, **options):
    chat = Chat(**options)
    return chat, chat.type(f"today's {game}")


@pytest.mark.parametrize("game", ["bee alert", "zombee"])
def test_the_game_of_the_day_has_the_same_luck_everywhere(game):
    (here, _), (there, _) = todays(game, seed=1), todays(game, seed=2)
    assert re.search(RESULT, here.play_until())
    there.play_until()
    assert here.moves == there.moves


def test_only_the_first_try_counts():
    chat, said = todays("zombee")
    assert "first try counts" in said
    chat.play_until()
    days = chat.store.family().days_at(chat.table.setup)
    again, said = todays("zombee", store=chat.store)
    assert re.search(RESULT, said)
    assert "just for fun" in again.type("yes")
    assert not re.search(RESULT, again.play_until())
    assert again.store.family().days_at(again.table.setup) == days


def test_a_missed_day_is_made_up_for_in_words():
    chat = Chat()
    assert "first try counts" in chat.type("yesterday's zombee")
    assert chat.table.setup.day == (date.today() - timedelta(days=1)).isoformat()
    chat.play_until()
    chat.type("today's game")
    assert "2 days in a row" in chat.play_until()


def test_leaving_the_game_of_the_day_earns_no_second_try():
    chat, _ = todays("zombee")
    chat.type("roll", "quit")
    again, said = todays("zombee", store=chat.store)
    assert "Back to ZomBee" in said
    assert again.table.log == chat.table.log


@pytest.mark.parametrize("answer", ["zombee", "2"])
def test_it_asks_which_game_is_meant(answer):
    chat, said = todays("game")
    assert said == "Which game: Bee Alert or ZomBee?"
    assert "first try counts" in chat.type(answer)
    assert chat.table.setup.game == "zombee"
    assert "the game that you are playing" in chat.type("today's game")


def test_a_rematch_is_an_ordinary_game():
    chat, _ = todays("zombee")
    chat.play_until()
    chat.type("yes")
    assert not chat.table.setup.day


def test_a_run_is_of_days_in_a_row():
    days, runs = Days(), []
    for day in ("2026-12-30", "2026-12-31", "2027-01-01", "2027-01-01", "2027-01-03"):
        days = days.after(day, won=False, score={})
        runs.append(days.run)
    assert runs == [1, 2, 3, 3, 1]


@pytest.mark.slow
def test_the_command_line_plays_the_game_of_a_date(tmp_path):
    def luck(day, *more):
        record = tmp_path / f"{day}{len(more)}"
        said = run("play", "bee-alert", "--daily", day, *more, "--record", record, *SILENT).stdout
        return said, json.loads(record.read_text().splitlines()[1])["hives"]

    said, bees = luck("2026-03-01")
    assert "1 March 2026. Only this first try counts." in said
    assert luck("2026-03-01", "--players", "Ana,Ben")[1] == bees
    assert "Back to Bee Alert" in run("play", "bee-alert", "--daily=2026-03-01", *SILENT).stdout
    assert luck("2026-03-02")[1] != bees
    assert "just for fun" in luck(str(date.today() + timedelta(days=2)))[0]
    assert run("play", "zombee", "--daily", "2026-02-30").returncode == 2


def test_the_review_of_bee_alert_counts_the_bees_that_were_found():
    chat = Chat("bee-alert", seed=3)
    assert "just after a game has ended" in chat.type("how did I play")
    chat.play_until()
    card, found, missed = None, [], set()
    for event in chat.moves:
        card = event.get("card", card)
        if event["event"] == "lift" and event["seat"] == 0:
            found.append(event["bee"] == card)
            missed |= {card} - {event["bee"]}
    assert (sum(found), len(found)) == (2, 8)
    assert "remembered two of the eight bees" in chat.type("how did I play")
    said = chat.type("which ones did I get wrong?")
    assert (
        set(re.findall("red|orange|yellow|green|blue|purple", said.partition("away")[2])) == missed
    )


def test_the_review_of_zombee_names_the_costliest_choice():
    chat, costs = Chat("zombee", seed=3), []
    while decision := chat.table.decision:
        if decision.kind == "reroll":
            view = chat.table.view
            planner = planner_for(view)
            costs.append((planner.best(view.dice, 2)[0], planner.worth(view.dice)))
        chat.type(chat.simple_move())
    best, chosen = max(costs, key=lambda pair: pair[0] - pair[1])
    assert f"from {round(100 * best)} to {round(100 * chosen)} " in chat.type("how did I play")


def test_whoever_follows_the_coach_has_lost_nothing():
    chat = Chat("zombee", seed=3)
    while decision := chat.table.decision:
        chat.type(
            *["what should I do", "do it"] if decision.kind == "reroll" else [chat.simple_move()]
        )
    assert not re.search(r"\d", chat.type("how did I play"))


@pytest.mark.parametrize("tag", ["de", "es", "ko"])
@pytest.mark.parametrize("game", GAMES)
def test_the_day_and_the_review_need_no_english(game, tag, monkeypatch):
    locale = shared_locales()[tag]
    monkeypatch.setattr(locale.messages, "_fallback", None)
    chat = Chat(game, lang=tag)
    chat.play_until()
    words = locale.phrases.examples(chat.listening_for.scope)
    assert re.search(r"\d", chat.type(words["review"]))
    assert str(date.today().year) in chat.type(words["daily"])
    assert str(date.today().year) in chat.play_until()


@pytest.mark.parametrize("game", GAMES)
def test_each_rung_that_is_named_leads_one_higher(game):
    top = len(rungs_of(game))
    for climbed in range(top + 1):
        rung = next_rung(game, climbed)
        levels, rules = (
            [level for _, level in rung.opponents],
            GAMES[game].complete_rules(rung.rules),
        )
        assert climbed_after_a_win(game, climbed, levels, rules) == min(climbed + 1, top)
    assert top == 15


def test_after_a_family_game_the_game_of_the_day_goes_to_nobody_unnamed():
    family = Chat("zombee", "Ben,Tom")
    family.play_until()
    together, _ = todays("zombee", store=family.store)
    assert [seat.name for seat in together.table.setup.seats] == ["Ben", "Tom"]
    together.play_until()
    alone = Chat(store=family.store)
    assert "who is playing" in alone.type("no", "today's bee alert")
    alone.type("bee alert", "Ben", "today's game")
    assert [seat.name for seat in alone.state.setup.seats] == ["Ben", "Buzz"]


def test_a_win_after_an_extra_look_is_told_not_to_count_before_the_days_line():
    chat = Chat(draft=Setup("bee-alert", (Seat("Ana"), Seat(bot="easy")), {}, day="2026-03-01"))
    chat.type("start", "ready")
    chat.play_until("lift")
    chat.type("1", "undo", "yes")
    while decision := chat.table.decision:
        bees, card = chat.table.log[0].hives, chat.table.view.card
        is_a_lift = decision.kind == "lift"
        said = chat.type(str(bees.index(card) + 1) if is_a_lift else chat.simple_move())
    assert chat.table.winners == (0,)
    assert "does not count for the day. Bee Alert of 1 March 2026: no win for Ana" in said


@pytest.mark.parametrize("protest", ["undo", "no, I meant two"])
def test_a_take_back_that_would_cost_the_days_win_is_asked_about_once(protest):
    chat = Chat(draft=Setup("bee-alert", (Seat("Ana"), Seat(bot="easy")), {}, day="2026-03-01"))
    chat.type("start", "ready")
    chat.play_until("lift")
    assert "would not count for the game of the day" in chat.type("1", protest)
    chat.type("no")
    assert not chat.table.taken_back
    assert "game of the day" not in chat.type(protest, "yes")
    assert chat.table.had_a_second_try
    chat.play_until("lift")
    chat.type("1", "undo")
    assert len(chat.table.taken_back) == 2
