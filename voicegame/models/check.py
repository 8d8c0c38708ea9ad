"""Finding out whether a model loads, and which of a language's words it lacks."""

from pathlib import Path
from queue import SimpleQueue

from voicegame.audio.process.supervised import ChildProcess
from voicegame.audio.process.wire import Load, Loaded, LoadSecond, Packet, SecondLoaded, SecondState
from voicegame.language.locales import Locale
from voicegame.words import Problem

SECOND_FAULTS = {
    SecondState.TOO_SLOW: "second-too-slow",
    SecondState.DAMAGED: "second-damaged",
    SecondState.NO_RUNTIME: "second-no-runtime",
}


def check_model(locale: Locale, folder: Path, called: Path | None = None) -> Loaded:
    """Load it in a child, because a damaged model takes its process with it.

    `called` is the path to name in a Problem, where `folder` is only a temporary copy.
    """
    answer = _ask_child(Load(locale.tag, str(folder), str(locale.folder)))
    if not isinstance(answer, Loaded):
        raise Problem("model-damaged", path=str(called or folder))
    return answer


def check_second(folder: Path) -> SecondState:
    answer = _ask_child(LoadSecond(str(folder)))
    return answer.state if isinstance(answer, SecondLoaded) else SecondState.DAMAGED


def _ask_child(request: Load | LoadSecond) -> Packet | None:
    answers: SimpleQueue[Packet | None] = SimpleQueue()
    child = ChildProcess("voicegame.models.check_process", answers.put)
    try:
        child.send(request)
        return answers.get()
    finally:
        child.end()
