"""Finding out whether a model loads, and which of a language's words it lacks."""

from pathlib import Path
from queue import SimpleQueue

from voicegame.audio.process.supervised import ChildProcess
from voicegame.audio.process.wire import (
    LibrariesLoaded,
    Load,
    Loaded,
    LoadSecond,
    Packet,
    SecondLoaded,
    SecondState,
)
from voicegame.core.messages import Problem
from voicegame.language.locales import Locale

SECOND_FAULTS = {
    SecondState.TOO_SLOW: "second-too-slow",
    SecondState.DAMAGED: "second-damaged",
    SecondState.NO_RUNTIME: "second-no-runtime",
    SecondState.CRASHED: "second-crashed",
}


class RecogniserProblem(Problem):
    """Vosk itself is at fault, and another copy of the model would not help."""


def check_model(locale: Locale, folder: Path, called: Path | None = None) -> Loaded:
    """Load it in a child, because a damaged model takes its process with it.

    `called` is the path to name in a Problem, where `folder` is only a temporary copy.
    """
    answers = _ask_child(Load(locale.tag, str(folder), str(locale.folder)))
    if answers and isinstance(answers[-1], Loaded):
        return answers[-1]
    if LibrariesLoaded() in answers:
        raise Problem("model-damaged", path=str(called or folder))
    raise RecogniserProblem("no-recogniser" if answers else "recogniser-crashed")


def check_second(folder: Path) -> SecondState:
    match _ask_child(LoadSecond(str(folder))):
        case [SecondLoaded(state)]:
            return state
    return SecondState.CRASHED


def _ask_child(request: Load | LoadSecond) -> list[Packet]:
    """All that it sends before it ends."""
    answers: SimpleQueue[Packet | None] = SimpleQueue()
    child = ChildProcess("voicegame.models.check_process", answers.put)
    try:
        child.send(request)
        return list(iter(answers.get, None))
    finally:
        child.end()
