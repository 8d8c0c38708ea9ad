import re

import pytest

from tests.support.chat import Chat, chat_at, shared_locales


def with_rows():
    def both_have_two(chat):
        while chat.table.decision:
            view, decision = chat.table.view, chat.table.decision
            if decision.kind == "lift" and min(len(view.hives_of(s)) for s in (0, 1)) == 2:
                return decision.seat == 0
            chat.type(chat.simple_move())
        return False

    return chat_at("lift", "bee-alert", "Ana,Ben", hives="moving", when=both_have_two)


@pytest.mark.parametrize(
    ("words", "owner", "index"),
    [
        ("lift my second hive", 0, 1),
        ("lift player two's first hive", 1, 0),
        ("Ben's second hive", 1, 1),
        ("21", 1, 0),
    ],
)
def test_a_hive_is_named_by_its_place_and_recorded_by_its_number(words, owner, index):
    chat = with_rows()
    hive, since = chat.table.view.hives_of(owner)[index], len(chat.record)
    chat.say(words)
    assert chat.record[since]["hive"] == hive


def test_an_empty_place_is_explained():
    chat = with_rows()
    taken = {place.position for place in chat.table.view.places if place.owner is None}
    empty = min({1, 2, 3, 4, 5, 6} - taken)
    assert chat.type(f"middle {empty}").startswith("Nothing stands at middle")
    assert chat.type("my third hive").startswith("Ana has two hives.")


def test_no_hive_is_ever_called_by_its_old_number():
    for seed in range(8):
        said = Chat("bee-alert", seed=seed, hives="moving").play_until()
        assert not re.search(r"[Hh]ive (one|two|three|four|five|six)\b", said)


@pytest.mark.parametrize("tag", shared_locales().tags)
def test_the_example_in_a_question_can_be_said_back(tag):
    chat = chat_at("return", "bee-alert", "Ana,Ben", hives="moving", lang=tag)
    example = shared_locales()[tag].text(chat.situation.question.message.args["hive"])
    since = len(chat.record)
    chat.type(example)
    assert chat.record[since]["event"] == "move"
