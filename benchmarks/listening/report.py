"""Streams the corpus through each listener and prints a table."""

import argparse
import logging
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import islice
from logging.handlers import BufferingHandler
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
PEOPLE = ("adult, near", "adult, table", "child, near", "child, table")
OTHER_SPEECH = (
    "other words, near",
    "other words, table",
    "meetings",
    "other digits",
    "coffee orders",
)
SYNTHETIC_TALK = ("table talk", "kitchen talk")
NATURAL = ("natural", "hesitant", "natural talk")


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
        if clip.group.startswith(tuple(options.only or [""]))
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


def share(groups: tuple[str, ...], *kinds: tuple[Outcome, ...]) -> Callable[[list[Result]], str]:
    def cell(results: list[Result]) -> str:
        outcomes = [result.outcome for result in results if result.group in groups]
        counts = (sum(outcome in kind for outcome in outcomes) for kind in kinds)
        return "; ".join(f"{count / len(outcomes):.1%}" for count in counts)

    return cell


def done(*groups: str) -> tuple[tuple[str, ...], Callable[[list[Result]], str]]:
    return groups, share(groups, (Outcome.DONE,), (Outcome.DONE, Outcome.ASKED))


def wrong(*groups: str) -> tuple[tuple[str, ...], Callable[[list[Result]], str]]:
    return groups, share(groups, (Outcome.WRONG_MOVE,))


def disturbed(*groups: str) -> tuple[tuple[str, ...], Callable[[list[Result]], str]]:
    return groups, share(
        groups, (Outcome.WRONG_MOVE,), (Outcome.WRONG_MOVE, Outcome.WRONGLY_ASKED, Outcome.OTHER)
    )


def silent(*groups: str) -> tuple[tuple[str, ...], Callable[[list[Result]], str]]:
    def cell(results: list[Result]) -> str:
        answered = [result.was_answered for result in results if result.group in groups]
        return f"{answered.count(False) / len(answered):.1%}"

    return groups, cell


def delay(*groups: str) -> tuple[tuple[str, ...], Callable[[list[Result]], str]]:
    def cell(results: list[Result]) -> str:
        delays = [r.delay for r in results if r.group in groups and r.outcome is Outcome.DONE]
        return f"{median(delays):.2f} s" if delays else ""

    return groups, cell


ROWS = {
    "Adults near": done("adult, near"),
    "Adults across a table": done("adult, table"),
    "Children near": done("child, near"),
    "Children across a table": done("child, table"),
    "These, taken for another command": wrong(*PEOPLE),
    "These, met with silence": silent(*PEOPLE),
    "Real people's other words and talk": disturbed(*OTHER_SPEECH),
    "Adults over talk 20 dB down": done("talk 20 dB down"),
    "Adults over talk 12 dB down": done("talk 12 dB down"),
    "Adults, quiet on a DC offset": done("offset"),
    "Adults, 30 dB too loud": done("too loud"),
    "Digits at 8 kHz": done("digits"),
    "End of a word to the decision, near": delay("adult, near", "child, near"),
    "Whole commands, quiet": done("quiet"),
    "Whole commands, kitchen at 10 dB": done("kitchen"),
    "These, taken for another": wrong("quiet", "kitchen"),
    "Table talk, full of near misses": disturbed(*SYNTHETIC_TALK),
    "Natural answers": done("natural"),
    "Talk about the game": disturbed("natural talk"),
    "Corrections, stammers and pauses": done("hesitant"),
    "These and their talk, made a wrong move": wrong(*NATURAL),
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
    for title, (groups, cell) in ROWS.items():
        if count := sum(result.group in groups for result in columns[0]):
            print(f"| {title} | {count} |", " | ".join(map(cell, columns)), "|")
    no_commands = (*OTHER_SPEECH, *SYNTHETIC_TALK, "natural talk", "unfinished")
    for result in columns[0] if options.mistakes else ():
        if result.outcome is not (Outcome.NOTHING if result.group in no_commands else Outcome.DONE):
            print(result.group, result.outcome.value, result.account, sep=" | ")
