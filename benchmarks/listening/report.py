"""Streams the corpus through each listener and prints a table."""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import median

from benchmarks.listening.corpus import VOICES, clips
from benchmarks.listening.listeners import LISTENERS, Decision

WORKERS = 2
COMMANDS = ("quiet", "kitchen", "digits")
FOREIGN = ("table talk", "kitchen talk", "coffee orders", "other digits")


@dataclass(frozen=True)
class Outcome:
    group: str
    label: str
    expected: str | None
    speech_ends: float
    decisions: list[Decision]

    @property
    def right(self) -> bool:
        wanted = [(self.expected, True)] if self.expected else []
        return [(decision.command, decision.sure) for decision in self.decisions] == wanted

    def acted_on_another(self, among: tuple[str, ...] = ("",)) -> bool:
        return any(
            d.sure and d.command != self.expected and d.command.startswith(among)
            for d in self.decisions
        )


def listen(index: int, worker: int, part: str, recordings: Path | None) -> list[Outcome]:
    listener = LISTENERS[index]()
    return [
        Outcome(c.group, c.label, c.expected, c.speech_ends, [*listener.hear(c.sound(), c.game)])
        for c in islice(clips(part, recordings), worker, None, WORKERS)
    ]


def share(groups: tuple[str, ...], test: Callable[[Outcome], bool]) -> Callable[..., str]:
    def cell(outcomes: list[Outcome]) -> str:
        results = [test(outcome) for outcome in outcomes if outcome.group in groups]
        return (
            f"{sum(results) / len(results):.1%} ({sum(results)}/{len(results)})" if results else ""
        )

    return cell


def delay(*groups: str) -> Callable[..., str]:
    def cell(outcomes: list[Outcome]) -> str:
        right = [o for o in outcomes if o.group in groups and o.right]
        return f"{median(o.decisions[0].at - o.speech_ends for o in right):.2f} s" if right else ""

    return cell


ROWS = {
    "Right first time: quiet": share(("quiet",), lambda o: o.right),
    "Right first time: kitchen at 10 dB": share(("kitchen",), lambda o: o.right),
    "Right first time: real people's digits": share(("digits",), lambda o: o.right),
    "Command became a different move": share(
        COMMANDS, lambda o: o.acted_on_another(("lift", "keep", "roll", "stop"))
    ),
    "Command became any other command": share(COMMANDS, lambda o: o.acted_on_another()),
    "Foreign talk acted on": share(FOREIGN, lambda o: o.acted_on_another()),
    "Foreign talk acted on or asked about": share(FOREIGN, lambda o: not o.right),
    "Median delay: quiet": delay("quiet"),
    "Median delay: all commands": delay(*COMMANDS),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--recordings", type=Path, help="holds digits/, talk/ and kitchen.flac")
    parser.add_argument("--part", choices=list(VOICES), default="report")
    parser.add_argument("--no-peers", action="store_true")
    parser.add_argument("--mistakes", action="store_true", help="list voicegame's mistakes")
    options = parser.parse_args()
    for _ in clips(options.part, options.recordings):
        pass  # fills the cache, so that the workers do not race to
    count = 1 if options.no_peers else len(LISTENERS)
    with ProcessPoolExecutor(WORKERS, max_tasks_per_child=1) as pool:
        runs = [
            [pool.submit(listen, i, w, options.part, options.recordings) for w in range(WORKERS)]
            for i in range(count)
        ]
        results = [[outcome for run in shares for outcome in run.result()] for shares in runs]
    print("| Measure |", " | ".join(listener.name for listener in LISTENERS[:count]), "|")
    print("| --- " * (count + 1) + "|")
    for title, cell in ROWS.items():
        print(f"| {title} |", " | ".join(map(cell, results)), "|")
    for outcome in results[0] if options.mistakes else ():
        if not outcome.right:
            print(outcome.group, outcome.label, outcome.decisions, sep=" | ")
