"""Types each line into a game, at the question that it is meant for."""

import argparse
import gc
import time
from collections import Counter
from pathlib import Path
from statistics import median, quantiles

from benchmarks.understanding.lines import Line, lines_of, read_lines
from benchmarks.understanding.outcome import Outcome, outcome_of
from tests.support.chat import shared_locales
from tests.support.situations import chat_for
from voicegame.understanding.understand import understand

COLUMNS = "Answers", "Played at once", "Played or rightly asked about", "Talk", "Asked about"


def measure(line: Line) -> tuple[Outcome, float, str]:
    """With the seconds taken, and how it was read."""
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
    return outcome, took, f"{meaning} ({meaning.certainty}): {meaning.why}" if meaning else ""


def row(language: str, results: list[tuple[Line, Outcome]]) -> str:
    answers = Counter(outcome for line, outcome in results if not line.is_talk)
    talk = Counter(outcome for line, outcome in results if line.is_talk)
    done, wrong = answers[Outcome.DONE], (answers + talk)[Outcome.WRONG_MOVE]
    cells = (
        answers.total(),
        f"{done / answers.total():.1%}",
        f"{(done + answers[Outcome.ASKED]) / answers.total():.1%}",
        talk.total(),
        f"{talk[Outcome.WRONGLY_ASKED] / max(talk.total(), 1):.1%}",
        f"{wrong} ({wrong / len(results):.1%})",
    )
    return f"| {language} | {' | '.join(map(str, cells))} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--part", choices=("tune", "report"), default="report")
    parser.add_argument("--lines", type=Path, help="another file of lines")
    parser.add_argument("--lang")
    parser.add_argument("--mistakes", action="store_true")
    options = parser.parse_args()
    lines = read_lines(options.lines) if options.lines else lines_of(options.part)
    results: dict[str, list[tuple[Line, Outcome]]] = {}
    seconds = []
    for line in (line for line in lines if options.lang in (None, line.language)):
        outcome, took, read = measure(line)
        results.setdefault(line.language, []).append((line, outcome))
        seconds.append(took)
        is_fine = outcome in ((Outcome.NOTHING, Outcome.OTHER) if line.is_talk else (Outcome.DONE,))
        if options.mistakes and not is_fine:
            print(outcome.value, line.situation, line.utterance, line.meaning, read, sep=" | ")
    print("| Language |", " | ".join(COLUMNS), "| Wrong moves |")
    print("| --- " * (len(COLUMNS) + 2) + "|")
    for language in sorted(results):
        print(row(language, results[language]))
    slow = quantiles(seconds, n=100)[-1]
    print(f"Median {1000 * median(seconds):.1f} ms, and 99% within {1000 * slow:.1f} ms.")


if __name__ == "__main__":
    main()
