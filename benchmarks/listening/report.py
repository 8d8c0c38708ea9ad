"""Streams the corpus through each listener and prints a table."""

import argparse
import logging
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import islice
from logging.handlers import BufferingHandler
from math import sqrt
from pathlib import Path
from statistics import median

from benchmarks.listening.clips import Clip
from benchmarks.listening.corpus import VOICES, clips
from benchmarks.listening.listeners import LISTENERS
from benchmarks.understanding.outcome import Outcome, outcome_of
from tests.support.chat import Chat
from voicegame.audio.process.wire import Heard
from voicegame.cli.hear import findings
from voicegame.core.inputs import Spoken
from voicegame.games.catalogue import GAMES

WORKERS = 2
ENGLISH = ("adult, near", "adult, table", "child, near", "child, table", "en, near", "en, table")
FOREIGN = ("de, near", "de, table", "ko, near", "ko, table")
TAUGHT = tuple(
    f"{t} taught, {p}" for t in ("en", "de", "ko", "de as en") for p in ("near", "table")
)
OTHER_NUMBERS = tuple(
    f"{kind}, other numbers"
    for kind in ("en", "de", "ko", "en taught", "de taught", "ko taught", "de as en taught")
)
OTHER_SPEECH = ("other words", "meetings", "coffee orders")
NATURAL = ("natural", "hesitant", "natural talk")
NO_COMMANDS = (*OTHER_SPEECH, *OTHER_NUMBERS, "sounds", "table talk", "natural talk", "unfinished")
DONE, ASKED, WRONG = Outcome.DONE, Outcome.ASKED, Outcome.WRONG_MOVE
Z = 1.96  # for intervals of 95%


@dataclass(frozen=True)
class Result:
    group: str
    outcome: Outcome
    delay: float
    was_answered: bool  # in any way, if only to say that it was missed
    account: str


def listen(name: str, worker: int, options: argparse.Namespace) -> list[Result]:
    listener, results, log = LISTENERS[name](), [], BufferingHandler(1000)
    logging.getLogger("voicegame.audio").addHandler(log)
    logging.getLogger("voicegame.audio").setLevel(logging.INFO)
    wanted = (
        clip
        for clip in clips(options.part, options.recordings)
        if clip.group.startswith(tuple(options.only or [""])) and listener.takes(clip)
        if name == "whole" or clip.group in COMPARED
    )
    for clip in islice(wanted, worker, None, WORKERS):
        heard = list(listener.hear(clip))
        outcome = _in_a_game(clip, heard) if clip.line else _on_a_typical_turn(clip, heard)
        delay = next((one.at for one in heard if one.at > clip.speech_ends), 0) - clip.speech_ends
        account = "\n    ".join(
            [f"{clip.speaker}: {clip.text}", *(r.getMessage() for r in log.buffer)]
        )
        results.append(Result(clip.group, outcome, delay, bool(heard), account))
        log.flush()
    return results


def _on_a_typical_turn(clip: Clip, heard: list[Heard]) -> Outcome:
    """By what `voicegame hear` would print."""
    found = [(one["command"], one["sure"]) for one in findings(GAMES[clip.game], [*heard])[0]]
    if any(sure and command != clip.expected for command, sure in found):
        return Outcome.WRONG_MOVE
    if found == [(clip.expected, True)]:
        return Outcome.DONE
    if any(command == clip.expected for command, _ in found):
        return Outcome.ASKED
    return Outcome.OTHER if found else Outcome.NOTHING


def _in_a_game(clip: Clip, heard: list[Heard]) -> Outcome:
    def give(chat: Chat) -> str:
        return " ".join(filter(None, (chat.after(chat.session.heard, one.speech) for one in heard)))

    assert clip.line
    verbs = tuple(one.speech.meaning.first.verb for one in heard if isinstance(one.speech, Spoken))
    return outcome_of(clip.line, give, verbs)


Cell = Callable[[list[Result]], str]


def shares(first: tuple[Outcome, ...], second: tuple[Outcome, ...] = ()) -> Cell:
    """The first with Wilson's interval."""

    def cell(results: list[Result]) -> str:
        n = len(results)
        p, q = (sum(result.outcome in kind for result in results) / n for kind in (first, second))
        middle, reach = p + Z**2 / (2 * n), Z * sqrt(p * (1 - p) / n + (Z / (2 * n)) ** 2)
        low, high = (100 * abs(middle + side * reach) / (1 + Z**2 / n) for side in (-1, 1))
        return f"{p:.1%} ({low:.0f} to {high:.0f})" + f"; {q:.1%}" * bool(second)

    return cell


def delay(results: list[Result]) -> str:
    delays = [result.delay for result in results if result.outcome is DONE]
    return f"{median(delays):.2f} s" if delays else ""


done, wrong = shares((DONE,), (DONE, ASKED)), shares((WRONG,))
disturbed = shares((WRONG,), (WRONG, Outcome.WRONGLY_ASKED, Outcome.OTHER))
moved = shares((WRONG,), (WRONG, Outcome.WRONGLY_ASKED))
# These are measured for every listener, and the others for the whole one.
SIDE_BY_SIDE: dict[str, tuple[Cell, tuple[str, ...]]] = {
    "English adults near": (done, ("adult, near", "en, near")),
    "English adults across a table": (done, ("adult, table", "en, table")),
    "English children near": (done, ("child, near",)),
    "English children across a table": (done, ("child, table",)),
    "These, taken for another move": (wrong, ENGLISH),
    "End of a word to the decision, near": (delay, ("adult, near", "child, near", "en, near")),
    "Korean near": (done, ("ko, near",)),
    "Korean across a table": (done, ("ko, table",)),
    "Real people's other words and talk": (disturbed, OTHER_SPEECH),
    "Barks, cries and sneezes": (disturbed, ("sounds",)),
    "Whole commands, quiet": (done, ("quiet",)),
    "Whole commands, kitchen at 10 dB": (done, ("kitchen",)),
}
COMPARED = {group for _, groups in SIDE_BY_SIDE.values() for group in groups}
ROWS = SIDE_BY_SIDE | {
    "German near, with Whisper alone": (done, ("de, near",)),
    "German across a table, with Whisper alone": (done, ("de, table",)),
    "German and Korean, taken for another move": (wrong, FOREIGN),
    **{f"After a lesson: {group.replace(' taught', '')}": (done, (group,)) for group in TAUGHT},
    "After a lesson, taken for another move": (wrong, TAUGHT),
    "Seven, eight and nine, taken for a move": (wrong, OTHER_NUMBERS),
    "Adults over talk 20 dB down": (done, ("talk 20 dB down",)),
    "Adults, 30 dB too loud": (done, ("too loud",)),
    "Table talk, full of near misses": (disturbed, ("table talk",)),
    "Natural answers": (done, ("natural",)),
    "Corrections, stammers and pauses": (done, ("hesitant",)),
    "Talk about the game": (moved, ("natural talk",)),
    "These three, made a wrong move": (wrong, NATURAL),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--recordings", type=Path, help="see docs/listening.md")
    parser.add_argument("--part", choices=list(VOICES), default="report")
    parser.add_argument("--listeners", nargs="+", choices=list(LISTENERS), default=list(LISTENERS))
    parser.add_argument("--only", nargs="+", help="the groups whose names start so")
    parser.add_argument("--mistakes", action="store_true", help="list the first listener's")
    options = parser.parse_args()
    for _ in clips(options.part, options.recordings):
        pass  # fills the cache, so that the workers do not race to
    with ProcessPoolExecutor(WORKERS, max_tasks_per_child=1) as pool:
        runs = [
            [pool.submit(listen, n, w, options) for w in range(WORKERS)] for n in options.listeners
        ]
        columns = [[result for run in shares for result in run.result()] for shares in runs]
    print(
        "| Measure | Clips |", " | ".join(LISTENERS[name].name for name in options.listeners), "|"
    )
    print("| --- " * (len(columns) + 2) + "|")
    for title, (cell, groups) in ROWS.items():
        own = [[result for result in column if result.group in groups] for column in columns]
        if own[0]:
            print(
                f"| {title} | {len(own[0])} |", " | ".join(cell(r) if r else "" for r in own), "|"
            )
    for result in columns[0] if options.mistakes else ():
        if result.outcome is not (Outcome.NOTHING if result.group in NO_COMMANDS else DONE):
            print(result.group, result.outcome.value, result.account, sep=" | ")
