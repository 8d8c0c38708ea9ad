"""Types each line into a game, beside a game that knows only the exact phrases."""

import argparse
import gc
import time
from collections import Counter
from pathlib import Path
from statistics import median

from benchmarks.understanding.lines import Line, lines_of, read_lines
from benchmarks.understanding.outcome import Outcome, outcome_of
from tests.support.chat import shared_locales
from tests.support.situations import SET_UP, chat_for
from voicegame.understanding.exact import exact_meanings
from voicegame.understanding.understand import understand


def measure(line: Line) -> tuple[Outcome, Outcome, float, str]:
    """With sentences; with exact phrases alone; the seconds taken; and how it was read."""
    locale = shared_locales()[line.language]
    question = chat_for(line.situation, line.language).listening_for
    locale.phrases.parse.cache_clear()
    gc.collect(1)
    gc.freeze()  # or the games of earlier lines would be swept during this one
    began = time.process_time()
    meaning = understand(line.utterance, locale, question, spoken=False).meaning
    took = time.process_time() - began
    verbs = (meaning.first.verb,) if meaning else ()
    outcome = outcome_of(line, lambda chat: chat.type(line.utterance), verbs)
    is_exact = bool(exact_meanings(line.utterance, locale, question))
    read = f"{meaning} ({meaning.certainty:.2f}): {meaning.why}" if meaning else ""
    return outcome, outcome if is_exact else Outcome.NOTHING, took, read


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=("tune", "report"), default="report")
    parser.add_argument("--lines", type=Path, help="another file of lines")
    parser.add_argument("--lang")
    parser.add_argument("--mistakes", action="store_true")
    options = parser.parse_args()
    lines = read_lines(options.lines) if options.lines else lines_of(options.part)
    groups: dict[str, list[tuple[Outcome, Outcome]]] = {}
    seconds = []
    for line in (line for line in lines if options.lang in (None, line.language)):
        outcome, exactly, took, read = measure(line)
        kind = "talk" if line.is_talk else "set-up" if line.situation in SET_UP else "in a game"
        groups.setdefault(f"{line.language}, {kind}", []).append((outcome, exactly))
        seconds.append(took)
        is_fine = outcome is not Outcome.WRONG_MOVE if line.is_talk else outcome is Outcome.DONE
        if options.mistakes and not is_fine:
            print(line.situation, line.utterance, line.meaning, outcome.value, read, sep=" | ")
    print("| Lines | Count | Done | By exact phrases alone | Rightly asked about | Wrong move |")
    print("| --- " * 6 + "|")
    for name, pairs in sorted(groups.items()):
        found, exact = (Counter(column) for column in zip(*pairs, strict=True))
        counts = (
            found[Outcome.DONE],
            exact[Outcome.DONE],
            found[Outcome.ASKED],
            found[Outcome.WRONG_MOVE],
        )
        print(
            f"| {name} | {len(pairs)} |", " | ".join(f"{n / len(pairs):.1%}" for n in counts), "|"
        )
    print(f"It takes {1000 * median(seconds):.1f} ms, and {1000 * max(seconds):.1f} at most.")


if __name__ == "__main__":
    main()
