"""Fits the weights of `decide` to the tuning part, and writes them into the package.

Each utterance is a choice among its candidates and "none of these": a conditional logit.
The printed figures are cross-validated by speaker.
"""

import argparse
import json
import pickle
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

import numpy as np

from benchmarks.listening.clips import Clip
from benchmarks.listening.corpus import clips
from benchmarks.listening.listeners import examples_of, vosk_for, whisper
from tests.support.chat import shared_locales
from tests.support.speech_models import CACHE
from voicegame.audio.listen import listener as listening
from voicegame.audio.listen.capture.sources import BLOCK
from voicegame.audio.listen.decide import verdict
from voicegame.audio.listen.decide.candidates import Evidence
from voicegame.audio.listen.decide.phrases import phrase_of
from voicegame.audio.listen.decide.reporting import Report
from voicegame.audio.listen.recognise.by_examples import compared
from voicegame.audio.listen.recognise.opinion import EXAMPLES, Opinion
from voicegame.audio.listen.segment.utterance import Qualities
from voicegame.core.commands import Cost
from voicegame.core.voice import Example
from voicegame.understanding.open_question import OpenQuestion

WORKERS = 2
FOLDS = 4
RIDGE = 0.3
REAL_PEOPLE_COUNT = 2  # times as much as a synthetic voice
SYNTHETIC = ("quiet", "kitchen", "table", "natural", "hesitant", "unfinished")
SETS = ("vosk", "whisper", "vosk+whisper")
OUTCOMES = ("done", "asked", "wrong", "other", "nothing")
Weights = dict[str, float]
STORE = CACHE / "opinions.pickle"


@dataclass(frozen=True)
class Case:
    group: str
    speaker: str
    text: str
    question: OpenQuestion
    opinions: list[Opinion]
    sound: Qualities
    frames: bytes
    examples: tuple[Example, ...]
    is_the_answer: bool  # and no talk, noise or part of an answer that was cut in pieces


class Collector(listening.Listener):
    def __init__(self) -> None:
        super().__init__()
        self.attempts: list[tuple[listening.Attempt, bytes]] = []

    def _finish(self, attempt: listening.Attempt) -> list[Report]:
        was_asked = attempt.opinions[-1].source == "whisper"
        self.attempts.append(
            (attempt, whisper().frames_of(attempt.utterance) if was_asked else b"")
        )
        return super()._finish(attempt)


def collect(worker: int, recordings: Path) -> list[Case]:
    listening.BEYOND_DOUBT = 2  # so that Whisper is always asked
    # A taught clip also serves as the untaught one.
    wanted = (c for c in clips("tune", recordings) if c.lesson or not c.text.isdecimal())
    return [case for clip in islice(wanted, worker, None, WORKERS) for case in _cases(clip)]


def _cases(clip: Clip) -> list[Case]:
    listener = Collector()
    listener.add_language(shared_locales()[clip.language], vosk_for(clip.language))
    listener.question, listener.whisper = clip.question, whisper()
    for block in clip.sound().reshape(-1, BLOCK):
        listener.feed(block)
    own = [
        attempt
        for attempt, _ in listener.attempts
        if attempt.utterance.began_at < clip.speech_ends and attempt.last_word_at > clip.room.lead
    ]
    is_an_answer = bool(clip.expected or (clip.line and not clip.line.is_talk))
    return [
        Case(
            clip.group if attempt in own else "background",
            clip.speaker,
            clip.text if attempt in own else "",
            clip.question,
            attempt.opinions,
            attempt.utterance.qualities(),
            frames,
            examples_of(clip),
            is_an_answer and attempt in own,
        )
        for attempt, frames in listener.attempts
        if not (is_an_answer and attempt in own and len(own) > 1)
    ]


def truth_of(case: Case) -> str:
    """What a perfect ear would make of it. Talk that holds a move is still talk."""
    phrase = phrase_of(case.text, shared_locales()[case.question.language], case.question)
    if case.is_the_answer or not phrase.sense:
        return phrase.sense
    is_costly = case.question.cost_of(phrase.meaning.first.verb) >= Cost.A_MOVE
    return "" if (is_costly and phrase.word_count > 1) or phrase.reading.is_talk else phrase.sense


@dataclass(frozen=True)
class Row:
    case: Case
    evidence: Evidence
    features: list[dict[str, float]]
    right: int  # the index of the right candidate, or -1 for none of them


def rows_of(cases: list[Case], sources: str) -> list[Row]:
    rows = []
    for case in cases:
        opinions = list(case.opinions)
        if case.examples and case.frames:
            opinions.append(compared(case.frames, case.examples))
        opinions = [opinion for opinion in opinions if opinion.source in sources]
        is_foreign = case.group.startswith("de as en") and "examples" not in sources
        locale = shared_locales()[case.question.language]
        is_unused = sources.startswith("vosk+") and locale.manifest.model_is_weak
        if "+".join(o.source for o in opinions) == sources and not (is_foreign or is_unused):
            evidence = Evidence(opinions, case.sound, locale, case.question)
            candidates = evidence.candidates()
            senses, truth = [candidate.phrase.sense for candidate in candidates], truth_of(case)
            right = senses.index(truth) if truth in senses else -1
            rows += [Row(case, evidence, [c.features for c in candidates], right)] * bool(
                candidates
            )
    return rows


def fitted(rows: list[Row], fixed: Weights) -> Weights:
    """Of the features that are not `fixed`. By Newton's method, with steps of limited length."""
    names = [name for name in rows[0].features[0] if name not in fixed]
    each = [features for row in rows for features in row.features]
    features = np.array([[own[name] for name in names] for own in each], float)
    offsets = np.array([sum(own[name] * value for name, value in fixed.items()) for own in each])
    sizes = [len(row.features) for row in rows]
    starts, of_row = np.cumsum([0, *sizes[:-1]]), np.repeat(range(len(rows)), sizes)
    is_real = np.array([not row.case.group.startswith(SYNTHETIC) for row in rows])
    counts = np.where(is_real, REAL_PEOPLE_COUNT, 1)
    is_right = np.concatenate([np.arange(len(row.features)) == row.right for row in rows])
    weights = np.zeros(len(names))
    for _ in range(20):
        odds = np.exp((features @ weights + offsets).clip(max=50))
        shares = odds / (1 + np.add.reduceat(odds, starts))[of_row]
        means = np.add.reduceat(features * shares[:, None], starts)
        gradient = (counts[of_row] * (is_right - shares)) @ features - RIDGE * weights
        curvature = (features.T * counts[of_row] * shares) @ features - (means.T * counts) @ means
        step = np.linalg.solve(curvature + RIDGE * np.eye(len(weights)), gradient)
        weights = weights + step / max(1, np.abs(step).max() / 2)
    return dict(zip(names, weights.round(2).tolist(), strict=True))


def all_fitted(rows: dict[str, list[Row]]) -> dict[str, Weights]:
    found = {sources: fitted(rows[sources], {}) for sources in SETS}
    return found | {EXAMPLES: fitted(rows[f"whisper+{EXAMPLES}"], found["whisper"])}


def cross_validated(rows: dict[str, list[Row]]) -> Counter[tuple[str, str, str]]:
    """By recognisers and group: what the listener does with speakers that it was not fitted to."""
    counts = Counter[tuple[str, str, str]]()
    speakers = list(dict.fromkeys(row.case.speaker for own in rows.values() for row in own))
    for fold in range(FOLDS):
        left_out = set(speakers[fold::FOLDS])
        kept = {s: [r for r in own if r.case.speaker not in left_out] for s, own in rows.items()}
        verdict.weights().update(all_fitted(kept))
        for sources, own in rows.items():
            for row in (row for row in own if row.case.speaker in left_out):
                counts[sources, row.case.group, _outcome(row)] += 1
    return counts


def _outcome(row: Row) -> str:
    found = verdict.decide(row.evidence, over_speech=False)
    if found.meaning is None:
        return "nothing"
    is_right, acts = found.phrase.sense == truth_of(row.case), found.ruling is verdict.Ruling.ACT
    if is_right:
        return "done" if acts else "asked"
    first, question = found.meaning.first, row.case.question
    is_a_move = first.verb in question.expects and first.number in (None, *question.numbers)
    return "wrong" if acts and is_a_move else "other"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--recordings", type=Path, help="listen again, or else use the last run's")
    if recordings := parser.parse_args().recordings:
        for _ in clips("tune", recordings):
            pass  # fills the cache, so that the workers do not race to
        with ProcessPoolExecutor(WORKERS) as pool:
            shares = pool.map(collect, range(WORKERS), [recordings] * WORKERS)
            STORE.write_bytes(pickle.dumps([vars(case) for share in shares for case in share]))
    cases = [Case(**each) for each in pickle.loads(STORE.read_bytes())]
    taught = (f"whisper+{EXAMPLES}", f"vosk+whisper+{EXAMPLES}")
    rows = {sources: rows_of(cases, sources) for sources in (*SETS, *taught)}
    counts = cross_validated(rows)
    for sources in rows:
        print(f"{sources} ({', '.join(OUTCOMES)}):")
        for group in sorted({group for own, group, _ in counts if own == sources}):
            print(f"  {group}:", *(counts[sources, group, outcome] for outcome in OUTCOMES))
    path = Path(verdict.__file__).with_name("weights.json")
    path.write_text(json.dumps(all_fitted(rows), indent=2) + "\n")


if __name__ == "__main__":
    main()
