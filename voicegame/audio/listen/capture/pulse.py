"""When a PulseAudio microphone vanishes, capture can move to a speaker's monitor unannounced."""

import logging
import os
import threading
import time

CHECK_SECONDS = 1.0
log = logging.getLogger(__name__)


class MonitorWatch:
    """Sets `lost` when this process turns out to be recording a speaker instead of a room."""

    def __init__(self) -> None:
        self.lost = False
        self._first_source: int | None = None
        try:
            import pulsectl

            self._pulse = pulsectl.Pulse("voicegame", connect=False)
            self._pulse.connect(autospawn=False)
            self._check()
        except Exception as error:  # pulsectl's errors share no base class
            log.info("PulseAudio is not watched: %r", error)
            return
        threading.Thread(target=self._keep_checking, daemon=True).start()

    def _keep_checking(self) -> None:
        while not self.lost:
            time.sleep(CHECK_SECONDS)
            self._check()

    def _check(self) -> None:
        """Find this process's capture stream, and see whether its source is a monitor."""
        speaker = self._pulse.server_info().default_sink_name
        sources = {source.index: source for source in self._pulse.source_list()}
        for capture in self._pulse.source_output_list():
            if capture.proplist.get("application.process.id") != str(os.getpid()):
                continue
            if self._first_source is None:
                self._first_source = capture.source
            monitored = getattr(sources.get(capture.source), "monitor_of_sink_name", None)
            # The monitor of another sink, chosen from the start, is someone's virtual microphone.
            if monitored and (monitored == speaker or capture.source != self._first_source):
                self.lost = True
