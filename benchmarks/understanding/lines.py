"""Model-written answers with their meanings, and a game at the moment that each is meant for."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from tests.support.chat import Chat
from voicegame.commands import Command, Common
from voicegame.understanding.exact import verbs_by_name

SEATS = {"Ana": "1", "Ben": "2", "Oma": "3"}
SET_UP = ("choose-game", "how-many-people", "how-many-bots", "confirm-start")
# A meaning's name in the files -> the commands that would be right for it.
SYNONYMS = {
    "bee-alert": ["game bee-alert"],
    "zombee": ["game zombee"],
    "again": ["repeat"],
    "keep": ["roll-all"],
    "any": ["any"],
    "score": ["score", "leader"],
    "rules": ["rules", "goal"],
    "help": ["help", "goal", "explain", "why-not"],
    "names": ["names", "first-name"],
    "no": ["no", "wait"],
    "pause": ["pause", "wait"],
    "other-game": ["game zombee"],
}


@dataclass(frozen=True)
class Line:
    language: str
    situation: str
    utterance: str
    meaning: str

    @property
    def is_talk(self) -> bool:
        return self.meaning == "none"


def read_lines(path: Path) -> list[Line]:
    with path.open(encoding="utf-8", newline="") as file:
        return [Line(**row) for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)]


def lines_of(part: str) -> list[Line]:
    return read_lines(Path(__file__).with_name(f"{part}.tsv"))


def commands_for(line: Line, game: str) -> list[list[Command]]:
    """Each is one right result: the commands that the line stands for, in order."""
    verbs, results = verbs_by_name(game), []
    for text in SYNONYMS.get(line.meaning, [line.meaning]):
        name, *values = (SEATS.get(word, word) for word in text.split())
        if name == "keep":
            values = [part for face in values for part in ("1", face)]
        groups = [[value] for value in values] if name == "flower" else [values]
        if values or name not in ("explain", "first-name"):
            results.append([verbs[name].read(group) for group in groups])
    return results


def also_right(line: Line) -> tuple[Common, ...]:
    """Verbs whose arguments the meaning does not give."""
    wanted = SYNONYMS.get(line.meaning, [])
    return tuple(
        v for v in (Common.EXPLAIN, Common.WHY_NOT, Common.FIRST_NAME) if v.value in wanted
    )


def chat_for(situation: str, language: str) -> Chat:
    if situation in SET_UP:
        chat = Chat(lang=language)
        answers = ["1", "1", "1"] if situation == "confirm-start" else ["1", "2"]
        for answer in answers[: SET_UP.index(situation)]:
            chat.type(answer)
        return chat
    game, players, seed, moves = _way_to(situation)
    chat = Chat(game, players, seed=seed, lang=language)
    for move in moves:
        chat.type(move)
    return chat


@cache
def _way_to(situation: str) -> tuple[str, str, int, list[str]]:
    def offers(*wanted: int) -> object:
        return lambda chat: chat.table.decision.options == wanted

    def has_the_dice(chat: Chat) -> bool:
        return chat.table.view.dice == ("bee", "bee", "zombee", "zombee", "drop")

    game, kind, is_right = {
        "memorise": ("bee-alert", "ready", None),
        "take": ("bee-alert", "take", offers(2, 3, 4, 5)),
        "return": ("bee-alert", "return", offers(1, 3, 5)),
        "rematch": ("bee-alert", None, None),
        "roll": ("zombee", "roll", None),
        "reroll": ("zombee", "reroll", has_the_dice),
        "flower": ("zombee", "flower", lambda chat: chat.table.view.owed[:2] == (0, 0)),
        "name-player": ("zombee", "player", offers(1, 2)),
    }.get(situation, ("bee-alert", "lift", None))
    players = "Ana,Ben,Oma" if game == "zombee" else "Ana,Ben"
    for seed in range(5000):
        chat, moves = Chat(game, players, seed=seed), []
        while True:
            decision = chat.table.decision
            if (decision and decision.kind) == kind and (is_right is None or is_right(chat)):
                return game, players, seed, moves
            if decision is None or (situation in ("reroll", "flower") and len(moves) > 1):
                break
            moves.append(chat.simple_move())
            chat.type(moves[-1])
    raise AssertionError(f"no game reaches {situation}")
