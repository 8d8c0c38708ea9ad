"""Finding out whether a model loads, and which of a language's words it lacks."""

from pathlib import Path
from queue import SimpleQueue

from voicegame.audio.process.supervised import ChildProcess
from voicegame.audio.process.wire import Load, Loaded, Packet
from voicegame.language.locales import Locale
from voicegame.words import Problem


def check_model(locale: Locale, folder: Path, called: Path | None = None) -> Loaded:
    """Load it in a child, because a damaged model takes its process with it.

    `called` is the path to name in a Problem, where `folder` is only a temporary copy.
    """
    answers: SimpleQueue[Packet | None] = SimpleQueue()
    child = ChildProcess("voicegame.models.check_process", answers.put)
    try:
        child.send(Load(locale.tag, str(folder), str(locale.folder)))
        answer = answers.get()
    finally:
        child.end()
    if not isinstance(answer, Loaded):
        raise Problem("model-damaged", path=str(called or folder))
    return answer
