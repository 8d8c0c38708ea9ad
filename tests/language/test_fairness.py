"""From the lines in their own language alone, each player can rebuild the public state.

The listeners here know a few words of each language, and nothing of the game's messages.
"""

import re
from collections import Counter
from itertools import pairwise

from hypothesis import example, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from tests.support.chat import REGULAR, Chat

NAMES = ("Mia", "Oma", "Buzz")
WHO = f"({'|'.join(NAMES)})"
NUMBERS = {
    "en": "one|a two three four five six seven eight nine ten eleven twelve thirteen fourteen",
    "de": "eins|eine|einen zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn "
    "vierzehn",
    "es": "uno|una|un dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce",
    "ko": "1|한 2|두 3|세 4|네 5|다섯 6 7 8 9 10 11 12 13 14",
}
COLOURS = {
    "en": "red orange yellow green blue purple",
    "de": "Rot Orange Gelb Grün Blau Lila",
    "es": "roja naranja amarilla verde azul morada",
    "ko": "빨간색 주황색 노란색 초록색 파란색 보라색",
}
HIVE = {"en": r"[Hh]ive (\w+)", "de": r"Korb (\w+)", "es": r"colmena (\w+)", "ko": r"(\d)번 벌집"}
GAINS = {
    "en": rf"{WHO} (?:takes|wins it|draws a hive)|^It's yours\.|^Well rem|^You (?:take|win) ",
    "de": rf"{WHO} (?:nimmt|holt sich|zieht eine Korb)"
    r"|^Er gehört|^Gut gemerkt|^Du \w+ ihn|^Du nim",
    "es": rf"{WHO} (?:se la|toma|le quita|saca una carta)"
    r"|^Es tuya|^Se la|^Buena m|^Tomas|^Le quitas",
    "ko": rf"{WHO} 님이 .*가져[가갑]|가져와서, {WHO}|가져옵니다",
}
LOSES = {
    "en": "gives back|goes back",
    "de": r"Korb \w+ (geht )?zurück",
    "es": "devuelve la|vuelve al centro",
    "ko": "돌려놓|돌아갑",
}
FACES = {
    "en": (r"(\w+) bee", r"(\w+) ZomBee", r"(\w+) snooze", r"(\w+) drop"),
    "de": (r"(\w+) Biene", r"(\w+) ZomBee", r"(\w+) Schläfer", r"(\w+) Tropfen"),
    "es": (r"(\w+) abeja", r"(\w+) ZomBee", r"(\w+) siesta", r"(\w+) gota"),
    "ko": (r"벌 (\w+) 개", r"좀비 (\w+) 개", r"잠 (\w+) 개", r"방울 (\w+) 개"),
}
FLOWERS = {
    "en": r"[Ff]lowers? ([\w, ]+)(?::|\.\.\.)",
    "de": r"Blumen? ([\w, ]+?)(?: auf)?(?::|\.\.\.)",
    "es": r"[Ff]lor(?:es)? ([\w, ]+)(?::|\.\.\.)",
    "ko": r"([\d, ]+)번 꽃",
}
HONEY = {
    "en": rf"{WHO} (?:has|is down to|is) (\w+) (?:of )?honey",
    "de": rf"{WHO} hat (?:nur noch )?(\w+) Honig",
    "es": rf"{WHO} (?:tiene|le quedan?|está) (\w+) (?:gotas? de miel|de la partida)",
    "ko": rf"{WHO} 님은 꿀이 (\w+)",
}
SHUFFLED = {
    "en": "shuffled|New flowers",
    "de": "gemischt|Neue Blumen",
    "es": "mezclan|Flores nuevas",
    "ko": "섞|새 꽃",
}
QUESTION = {"en": "mark!", "de": "Fragezeichen!", "es": "interrogación!", "ko": "물음표입니다!"}

pairs = st.permutations(list(NUMBERS)).map(lambda tags: tuple(tags[:2]))
seeds = st.integers(0, 10**6)


def number(tag, word):
    return next((n for n, w in enumerate(NUMBERS[tag].split(), 1) if word in w.split("|")), 0)


def sentences(chat, tag):
    """All that was told in one language, less the questions."""
    told = (line.text for reply in chat.replies for line in reply.lines if line.language == tag)
    return [part for text in told for part in re.split(r"(?<=[^.][.!]) ", text)]


def holders_as_heard(chat, tag, listener):
    holders, hive = dict.fromkeys(range(1, 7)), 0
    for sentence in sentences(chat, tag):
        hive = max([0, *(number(tag, word) for word in re.findall(HIVE[tag], sentence))]) or hive
        if gain := re.search(GAINS[tag], sentence):
            holders[hive] = NAMES.index(next(filter(None, gain.groups()), listener))
        elif re.search(LOSES[tag], sentence):
            holders[hive] = None
    return list(holders.values())


@settings(max_examples=12)
@given(pairs, seeds)
@example(("en", "de"), 3)
@example(("es", "ko"), 3)
def test_every_language_can_follow_bee_alert(tags, seed):
    chat = Chat("bee-alert", "Mia:{},Oma:{},bot".format(*tags), seed=seed)
    while chat.table.decision:
        chat.type(chat.simple_move())
        holders = [place.owner for place in chat.table.view.places]
        for tag, listener in zip(tags, NAMES, strict=False):
            assert holders_as_heard(chat, tag, listener) == holders
    for tag in tags:
        told = sentences(chat, tag)[8:]  # after the opening
        heard = map(" ".join, pairwise(told))  # each lift in its order
        for lift in (entry for entry in chat.record if entry["event"] == "lift"):
            colour = COLOURS[tag].split()[COLOURS["en"].split().index(lift["bee"])]
            assert any(
                colour in s and lift["hive"] in [number(tag, w) for w in re.findall(HIVE[tag], s)]
                for s in heard
            )


def zombee_as_heard(chat, tag):
    drops, hidden, questions, dice = [2, 2, 2], set(range(1, 15)), 2, None
    for sentence in sentences(chat, tag):
        counts = [sum(number(tag, w) for w in re.findall(face, sentence)) for face in FACES[tag]]
        dice = counts if sum(counts) == 5 else dice
        if turned := re.search(FLOWERS[tag], sentence):
            hidden -= {number(tag, word) for word in re.findall(r"\w+", turned[1])}
        if honey := re.search(HONEY[tag], sentence):
            drops[NAMES.index(honey[1])] = number(tag, honey[2])
        questions -= QUESTION[tag] in sentence
        if re.search(SHUFFLED[tag], sentence):
            hidden, questions = set(range(1, 15)), 2
    return drops, hidden, questions, dice


@settings(max_examples=12)
@given(pairs, seeds, st.sampled_from([(), ("flower", "roll")]))
@example(("en", "de"), 3, ())
@example(("es", "ko"), 3, ("flower", "roll"))
def test_every_language_can_follow_zombee(tags, seed, automatic):
    options = {"seed": seed, "settings": replace(REGULAR, automatic=automatic)}
    chat = Chat("zombee", "Mia:{},Oma:{},bot".format(*tags), **options)
    while decision := chat.table.decision:
        view = chat.table.view
        shown = [Counter(view.dice)[face] for face in ("bee", "zombee", "sleep", "drop")]
        # The other language is told when the player who is asked has finished.
        has_begun = chat.replies[-1].mover == decision.seat and decision.kind != "roll"
        for tag in [tags[decision.seat]] if has_begun or decision.kind == "reroll" else tags:
            *heard, dice = zombee_as_heard(chat, tag)
            assert heard == [list(view.drops), set(view.hidden), view.hidden_questions]
            assert dice == shown or not view.dice
        rolls_again = decision.kind == "reroll" and len(chat.record) % 2
        before = len(chat.table.log)
        chat.type("r" if rolls_again else chat.simple_move())
        if len(chat.table.log) == before:
            chat.type(chat.simple_move())


def test_the_other_language_gets_a_move_in_one_piece():
    chat = Chat("bee-alert", "Mia:en,Oma:de", seed=3)
    while decision := chat.table.decision:
        chat.type(chat.simple_move())
        other = ("de", "en")[decision.seat]
        told = [line for line in chat.replies[-1].lines if line.language == other]
        assert len(told) <= 2 or not chat.table.decision  # the second is a sentence of drama
