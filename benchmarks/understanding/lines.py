"""Model-written answers with their meanings."""

import csv
from dataclasses import dataclass
from pathlib import Path

from voicegame.core.commands import Command, Common
from voicegame.understanding.exact import verbs_by_name

SEATS = {"Ana": "1", "Ben": "2", "Oma": "3"}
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
    "quit": ["quit", "give-up"],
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
