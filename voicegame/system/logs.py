"""The diagnostic log of `--log`.

Any module in any process logs through `logging.getLogger(__name__)`, and never logs audio. Only
the game's process writes the file. A child logs to its standard error, where its native libraries
and its crashes also go, and the game relays each line.
"""

import faulthandler
import io
import logging
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime
from pathlib import Path

RECORD_FORMAT = "%(levelname)s %(name)s: %(message)s"
log = logging.getLogger(__name__)
# It warns of every free-form slot, such as a name, each time that phrases are listed.
logging.getLogger("hassil.sample").setLevel(logging.ERROR)


class _FileHandler(logging.Handler):
    """Starts every line, even of a traceback, with the time and the process."""

    def __init__(self, file: io.FileIO) -> None:
        super().__init__(logging.INFO)
        self.setFormatter(logging.Formatter(RECORD_FORMAT))
        self._file = file

    def emit(self, record: logging.LogRecord) -> None:
        # A full disk or a faulty call to a logger must not stop the game, or print over it.
        with suppress(Exception):
            if child := getattr(record, "child", None):
                process, text = child, record.getMessage()
            else:
                process, text = f"game[{record.process}]", self.format(record)
            time = datetime.fromtimestamp(record.created).isoformat(timespec="milliseconds")
            lines = "".join(f"{time} {process} {line}\n" for line in text.splitlines())
            self._file.write(lines.encode("utf-8", "backslashreplace"))


@contextmanager
def off_the_terminal() -> Iterator[None]:
    """With no handler at all, `logging` would print libraries' warnings among the game's words."""
    logging.captureWarnings(True)
    try:
        with _handled_by(logging.NullHandler()):
            yield
    finally:
        logging.captureWarnings(False)


@contextmanager
def appended_to(path: Path) -> Iterator[None]:
    """Raises OSError if it cannot be opened. It is unbuffered, so that a crash loses nothing."""
    root = logging.getLogger()
    with ExitStack() as stack:
        file = stack.enter_context(path.open("ab", buffering=0))
        stack.enter_context(_handled_by(_FileHandler(file)))
        stack.enter_context(_thread_faults_logged())
        stack.callback(root.setLevel, root.level)
        root.setLevel(logging.INFO)
        if not faulthandler.is_enabled():
            faulthandler.enable(file)
            stack.callback(faulthandler.disable)
        yield


def start_in_child() -> None:
    """Python itself prints the traceback of any thread to standard error."""
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(encoding="utf-8", errors="backslashreplace")
    logging.basicConfig(level=logging.INFO, format=RECORD_FORMAT)
    # A copy, since sounddevice shuts off standard error just when PortAudio may abort.
    faulthandler.enable(os.dup(sys.stderr.fileno()))


def relay(child: str, line: bytes) -> None:
    """Log a line of a child's standard error under the child's name."""
    log.info("%s", line.decode("utf-8", "backslashreplace").rstrip(), extra={"child": child})


@contextmanager
def _handled_by(handler: logging.Handler) -> Iterator[None]:
    logging.getLogger().addHandler(handler)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)


@contextmanager
def _thread_faults_logged() -> Iterator[None]:
    usual_hook = threading.excepthook

    def hook(fault: threading.ExceptHookArgs) -> None:
        log.error("A thread failed", exc_info=fault.exc_value)
        usual_hook(fault)

    threading.excepthook = hook
    try:
        yield
    finally:
        threading.excepthook = usual_hook
