"""Fits the judge's weights to the tuning part, and writes them into the package.

Each stretch of speech is a choice among its candidates and "none of these": a conditional logit.
The printed figures are cross-validated by speaker.
"""

import argparse
import json
import pickle
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, replace
from hashlib import md5
from itertools import islice
from pathlib import Path

import numpy as np

from benchmarks.listening.clips import Clip
from benchmarks.listening.corpus import clips
from tests.support.chat import shared_locales
from tests.support.speech_models import CACHE, ENGLISH, SECOND, models_folder, second_folder
from voicegame.audio.listen.candidates import candidates_in
from voicegame.audio.listen.capture.sources import BLOCK
from voicegame.audio.listen.decide import verdict as judge
from voicegame.audio.listen.decide.reporting import Report
from voicegame.audio.listen.evidence import Evidence
from voicegame.audio.listen.hearing import Hearing, wording_of
from voicegame.audio.listen.listener import Judged, Listener
from voicegame.audio.listen.recognise.by_vosk import Recogniser
from voicegame.audio.listen.recognise.whisper.whisper import Whisper
from voicegame.audio.listen.segment.utterance import Attempt
from voicegame.core.commands import Common
from voicegame.core.meaning import Mood
from voicegame.understanding.open_question import OpenQuestion

WORKERS = 2
FOLDS = 5
RIDGE = 0.5
REAL_PEOPLE_COUNT = 2  # times as much as a synthetic voice
SYNTHETIC = ("quiet", "kitchen", "table", "natural", "hesitant", "unfinished")
HARMLESS = (Common.YES, Common.NO, Common.WAIT, Common.NEVER_MIND)
STORE = CACHE / "evidence.pickle"


@dataclass(frozen=True)
class Example:
    group: str
    speaker: str
    text: str
    question: OpenQuestion
    evidence: Evidence
    truth: str  # the gist, or empty for none


class Collector(Listener):
    def __init__(self) -> None:
        super().__init__()
        self.attempts: list[tuple[float, float, Evidence]] = []

    def _decide(self, attempt: Attempt, judged: Judged) -> list[Report]:
        self.attempts.append((attempt.began_at, judged.last_word_at, judged.hearing.evidence))
        return super()._decide(attempt, judged)


def collect(worker: int, recordings: Path) -> list[Example]:
    judge.BEYOND_DOUBT = 2  # so that every example has a second opinion
    recogniser = Recogniser(shared_locales().english, models_folder() / ENGLISH)
    second, examples = Whisper(second_folder() / SECOND), []
    for clip in islice(clips("tune", recordings), worker, None, WORKERS):
        listener, sound = Collector(), clip.sound()
        listener.recognisers["en"], listener.question, listener.second = (
            recogniser,
            clip.question,
            second,
        )
        for start in range(0, len(sound), BLOCK):
            listener.feed(sound[start : start + BLOCK])
        truth = _truth(clip)
        overlaps = [
            began < clip.speech_ends and ended > clip.room.lead
            for began, ended, _ in listener.attempts
        ]
        for overlap, (*_, evidence) in zip(overlaps, listener.attempts, strict=True):
            # Of an answer that was cut in pieces, no piece has a known meaning.
            if not (overlap and truth and sum(overlaps) > 1):
                group = clip.group if overlap else "background"
                examples.append(
                    Example(
                        group,
                        clip.speaker,
                        clip.text,
                        clip.question,
                        evidence,
                        truth if overlap else "",
                    )
                )
    return examples


def _truth(clip: Clip) -> str:
    """What a perfect ear would make of it. Talk that holds a move is still talk."""
    wording = wording_of(clip.text, shared_locales().english, clip.question)
    if not wording.gist or clip.expected or (clip.line and not clip.line.is_talk):
        return wording.gist
    meaning = wording.meaning
    is_harmless = meaning.first.verb in HARMLESS and meaning.first.verb not in clip.question.expects
    is_a_number = meaning.first.number is not None and wording.word_count == 1  # if an illegal one
    return wording.gist if is_harmless or is_a_number or meaning.mood is Mood.RULED_OUT else ""


@dataclass(frozen=True)
class Row:
    example: Example
    features: list[dict[str, float]]
    right: int  # the index of the right candidate, or -1 for none of them


def rows_of(examples: list[Example], *, with_second: bool) -> list[Row]:
    rows = []
    for example in examples:
        evidence = example.evidence if with_second else replace(example.evidence, second=None)
        candidates = candidates_in(Hearing(evidence, shared_locales().english, example.question))
        gists = [candidate.wording.gist for candidate in candidates]
        if candidates and (evidence.second or not with_second):
            right = gists.index(example.truth) if example.truth in gists else -1
            rows.append(Row(example, [candidate.features for candidate in candidates], right))
    return rows


def chances(row: Row, names: list[str], weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    features = np.array([[each[name] for name in names] for each in row.features])
    odds = np.exp(features @ weights)
    return features, odds / (1 + odds.sum())


def fitted(rows: list[Row], names: list[str]) -> np.ndarray:
    """By Newton's method."""
    weights = np.zeros(len(names))
    for _ in range(9):
        gradient, curvature = -RIDGE * weights, RIDGE * np.eye(len(names))
        for row in rows:
            features, shares = chances(row, names, weights)
            mean = shares @ features
            count = 1 if row.example.group.startswith(SYNTHETIC) else REAL_PEOPLE_COUNT
            gradient += count * ((features[row.right] if row.right >= 0 else 0) - mean)
            curvature += count * ((features.T * shares) @ features - np.outer(mean, mean))
        weights = weights + np.linalg.solve(curvature, gradient)
    return weights


def cross_validated(rows: list[Row], names: list[str]) -> list[tuple[Row, float, bool]]:
    """For each row, its best candidate's probability, and whether that candidate is right."""

    def fold_of(row: Row) -> int:
        return md5(row.example.speaker.encode()).digest()[0] % FOLDS

    results = []
    for fold in range(FOLDS):
        weights = fitted([row for row in rows if fold_of(row) != fold], names)
        for row in (row for row in rows if fold_of(row) == fold):
            shares = chances(row, names, weights)[1]
            results.append((row, float(shares.max()), int(shares.argmax()) == row.right))
    return results


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--recordings", type=Path, help="listen again, or else use the last run's")
    if recordings := parser.parse_args().recordings:
        for _ in clips("tune", recordings):
            pass  # fills the cache, so that the workers do not race to
        with ProcessPoolExecutor(WORKERS) as pool:
            shares = pool.map(collect, range(WORKERS), [recordings] * WORKERS)
            STORE.write_bytes(pickle.dumps([vars(e) for share in shares for e in share]))
    examples, found = [Example(**each) for each in pickle.loads(STORE.read_bytes())], {}
    for name in ("alone", "with second"):
        rows = rows_of(examples, with_second=name != "alone")
        names = list(rows[0].features[0])
        found[name] = dict(zip(names, fitted(rows, names).round(2).tolist(), strict=True))
        results = cross_validated(rows, names)
        for low, high in ((0, 0.15), (0.15, 0.5), (0.5, 0.85), (0.85, 0.96), (0.96, 1.01)):
            right = [is_right for _, share, is_right in results if low <= share < high]
            print(f"{name}, from {low}: {np.mean(right):.1%} of {len(right)} are right")
    Path(judge.__file__).with_name("weights.json").write_text(json.dumps(found, indent=2) + "\n")


if __name__ == "__main__":
    main()
