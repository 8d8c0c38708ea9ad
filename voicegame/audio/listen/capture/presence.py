"""Whether the game is there to be spoken to. Ctrl+Z stops it, and leaves its children running."""

from enum import Enum, auto

from voicegame.audio.process.wire import PULSE_SECONDS

STOPPED_AFTER_SECONDS = 4 * PULSE_SECONDS
RETURNING_SECONDS = 0.4
LONGEST_STEP_SECONDS = 0.1  # a longer one is a stall of this process, not the game's silence


class Presence(Enum):
    RUNNING = auto()
    STOPPED = auto()
    RETURNING = auto()  # and passing on what the speaker played meanwhile


class GameWatch:
    def __init__(self, now: float) -> None:
        self.presence = Presence.RUNNING
        self._last_look = now
        self._silent_for = 0.0
        self._back_for = 0.0

    def packet_came(self) -> None:
        self._silent_for = 0.0
        if self.presence is Presence.STOPPED:
            self.presence, self._back_for = Presence.RETURNING, 0.0

    def look(self, now: float) -> None:
        step, self._last_look = min(now - self._last_look, LONGEST_STEP_SECONDS), now
        self._silent_for += step
        self._back_for += step
        if self._silent_for > STOPPED_AFTER_SECONDS:
            self.presence = Presence.STOPPED
        elif self.presence is Presence.RETURNING and self._back_for > RETURNING_SECONDS:
            self.presence = Presence.RUNNING
