"""Sends words straight to a running screen reader and its braille display, through prismatoid."""

import logging
from typing import Any

from voicegame.core.messages import Msg, msg

# Not the system voices or speech-dispatcher, which would talk beside the reader and not through it.
READERS = ("NVDA", "JAWS", "ORCA", "SENSE_READER")
log = logging.getLogger(__name__)


class Announcer:
    def __init__(self) -> None:
        self._reader: Any = None
        self.problem = self._connect()

    def announce(self, text: str) -> bool:
        """False when the reader did not take it, so that it has to be printed."""
        if self._reader is None:
            return False
        try:
            self._reader.output(text, interrupt=False)
        except Exception:  # prismatoid's errors differ from one back end to the next
            log.exception("The screen reader did not take an announcement")
            return False
        return True

    def _connect(self) -> Msg | None:
        """Why there will be no announcing, if so."""
        try:
            import prism

            self._context = prism.Context()
        except Exception:
            log.exception("prismatoid cannot be loaded")
            return msg("no-announcer")
        problem = msg("announcer-finds-no-reader")
        for name in READERS:
            try:
                reader = self._context.create(prism.BackendId[name])
                features = reader.features
            except Exception as error:
                log.info("No %s: %r", name, error)
                continue
            if features.is_supported_at_runtime and features.supports_braille:
                self._reader = reader
                return None
            if features.is_supported_at_runtime:
                problem = msg("announcer-has-no-braille", reader=reader.name)
        return problem
