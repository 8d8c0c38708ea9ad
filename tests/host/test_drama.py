"""What the host adds: true, short, and absent at brief detail. Records and the ladder."""

import re

import pytest
from msgspec.structs import replace

from tests.support.chat import REGULAR, Chat
from voicegame.games.zombee.public import Flower

DRAMA = {
    "match point": "Match point|needs just one more|One drop each",
    "last flowers": "flowers are left|One flower is left",
    "comeback": "What a comeback|no longer on the last drop",
    "steal returned": "back for that steal",
    "streak": "(bees|flowers) in a row",
    "remark": "says:|waggle|hums|sighs|takes a bow|pretends",
    "tip": "[Ss]ay automatic",
}
ANY_DRAMA = "|".join(DRAMA.values())
FINALE = "Well played|could be yours|good try|first win|tries|met the ZomBee|ladder|After two games"


def best_move(chat):
    """Right two times in three, so that leads change."""
    decision, view = chat.table.decision, chat.table.view
    if decision.kind == "lift" and len(chat.record) % 3:
        return str(chat.table.log[0].hives.index(view.card) + 1)
    return chat.simple_move()


def turns(game, seeds, players="Mia,Tom,bot", **options):
    for seed in seeds:
        chat = Chat(game, players, seed=seed, **options)
        while chat.table.decision:
            chat.type(best_move(chat))
            yield chat, [line.text for line in chat.lines]


def test_every_kind_comes_up_is_true_and_is_one_sentence_before_a_question():
    seen = set()
    for game in ("bee-alert", "zombee"):
        for chat, lines in turns(game, range(16)):
            drama = [line for line in lines if re.search(ANY_DRAMA, line)]
            assert len(drama) <= 1
            for line in drama:
                assert not re.search(r"[.!?] |red|orange|yellow|green|blue|purple", line)
                seen |= {kind for kind, words in DRAMA.items() if re.search(words, line)}
                check_truth(chat, line)
    assert seen == set(DRAMA)


def check_truth(chat, line):
    view, names = chat.table.view, [seat.name for seat in chat.table.setup.seats]
    seat = min(
        (n for n in range(3) if names[n] in line), default=None, key=lambda n: line.find(names[n])
    )
    if "one more hive" in line:
        assert len(view.hives_of(seat)) == 3
    if "comeback" in line:
        assert max(range(3), key=lambda other: len(view.hives_of(other))) == seat
    if "left, and" in line:
        assert len(view.hidden) <= 3
    if "Match point for" in line:
        assert sorted(view.drops)[:2] == [0, 1]
    if "safe flowers" in line:
        shown = [e.shows for e in chat.table.log if isinstance(e, Flower) and e.seat == seat]
        assert "zombee" not in shown[-8:]


@pytest.mark.parametrize("game", ["bee-alert", "zombee"])
def test_brief_detail_has_none_of_it(game):
    for _, lines in turns(game, range(4), settings=replace(REGULAR, detail="brief")):
        assert not re.search(f"{ANY_DRAMA}|{FINALE}", " ".join(lines))


@pytest.mark.parametrize(
    ("players", "own"),
    [
        ("Mia,bot", "Buzz says: (sweet|oh, bother)"),
        ("Mia,bot,bot", "Fiona says: (naturally|I meant)"),
        ("Mia,bot,bot,bot", "Oscar says: (about time|typical)"),
    ],
)
def test_bots_have_their_own_characters(players, own):
    said = " ".join(" ".join(lines) for _, lines in turns("bee-alert", range(3), players))
    assert re.search(own, said)


def test_the_score_of_the_evening_counts_both_games():
    chat = Chat("zombee", "Mia,Tom")
    assert "After" not in chat.play_until()
    first = chat.table.winners
    chat.type("bee alert")
    chat.play_until()
    wins = [*first, *(chat.table.winners if len(chat.table.winners) == 1 else ())]
    said = chat.type("score")
    for seat in set(wins):
        assert f"{('Mia', 'Tom')[seat]} has won {('one', 'two')[wins.count(seat) - 1]}" in said


def win(chat):
    """Plays the next rung until it is won."""
    while True:
        while decision := chat.table.decision:
            lifting = decision.kind == "lift"
            right = lifting and str(chat.table.log[0].hives.index(chat.table.view.card) + 1)
            said = chat.type(right or chat.simple_move())
        if chat.table.winners == (0,):
            return said
        chat.type("ladder")


def test_the_ladder_goes_up_one_win_at_a_time():
    chat, met = Chat(), []
    chat.type("bee alert", "ladder")
    for _ in range(5):
        met.append([seat.bot for seat in chat.table.setup.seats[1:]])
        said = win(chat)
        chat.type("ladder")
    assert met == [["easy"], ["normal"], ["hard"], ["hard"] * 2, ["hard"] * 3]
    assert "an easy bot, with moving hives" in said
    assert chat.table.setup.rules["hives"] == "moving"
    assert re.search("In Bee Alert: one win in .* against easy bots", chat.type("statistics"))


def test_the_ladder_is_remembered_by_name_and_is_for_one_person():
    before = Chat("bee-alert", "Mia,bot:easy")
    assert "say ladder to take on Oscar, a normal bot" in win(before)
    chat = Chat(store=before.store)
    assert "for Mia and Oscar" in chat.say("ladder")
    chat = Chat("zombee", "Mia,Tom")
    assert chat.type("ladder", "yes") == "Shall Mia climb the ladder alone?"
    chat.type("no", "yes")
    assert [seat.name for seat in chat.table.setup.seats if not seat.bot] == ["Tom"]


@pytest.mark.parametrize("tag", ["en", "de", "es", "ko"])
def test_records_never_count_to_zero(tag):
    chat = Chat("zombee", "Mia,Tom", lang=tag)
    asking = chat.state.locales[tag].phrases.examples(chat.listening_for.scope)
    for _ in range(5):
        chat.play_until()
        said = chat.type(asking["statistics"])
        assert said.count("Mia") == 1
        assert not re.search(r"zero|null|cero|\b0|\{", said)
        chat.type("j" if tag == "de" else "y")
