"""What the narration does while someone talks over it."""

from voicegame.audio.process.wire import Duck

WAIT_AFTER_SECONDS = 0.12  # of speech; a cough or a trace of echo only lowers the voice
# The time that may be spent waiting is rationed, or a chatty room would never hear the game out.
MOST_WAIT_SECONDS = 2.0
LEAST_WAIT_SECONDS = 1.0
REGAINED_A_SECOND = 0.2


class Ducking:
    def __init__(self) -> None:
        self.now = Duck(lowered=False)
        self._ration = MOST_WAIT_SECONDS

    def changes(self, talked_for: float, seconds: float) -> bool:
        """Move on by `seconds`, with someone having talked for so long, or 0 for nobody."""
        needed = 0 if self.now.held else LEAST_WAIT_SECONDS
        held = talked_for >= WAIT_AFTER_SECONDS and self._ration > needed
        change = -seconds if held else seconds * REGAINED_A_SECOND
        self._ration = min(MOST_WAIT_SECONDS, self._ration + change)
        before, self.now = self.now, Duck(talked_for > 0, held)
        return self.now != before
