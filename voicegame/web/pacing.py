"""For how long a page shows each step, so that it keeps up with the room's narration."""

from collections.abc import Sequence

from voicegame.dialogue.model.state import State
from voicegame.dialogue.output.reply import Line
from voicegame.games.board import Step

# Seconds.
SHORTEST_BEAT, LONGEST_BEAT = 0.8, 2.0
BETWEEN_LINES = 0.3
INTO_A_QUESTION = 0.7  # such as a card that is drawn, which then stays on show


def seconds_for(steps: Sequence[Step], lines: Sequence[Line], state: State) -> list[float]:
    """Other languages hear the same events again, so only the first one counts."""
    spoken = [line for line in lines if state.devices.can_speak and line.spoken]
    first = [line for line in spoken if line.language == spoken[0].language]
    words = sum(len(line.spoken.split()) for line in first)
    narration = 60 * words / state.settings.rate + BETWEEN_LINES * len(first)
    beat = narration / sum(step.beats for step in steps) if steps else 0
    return [step.beats * min(max(beat, SHORTEST_BEAT), LONGEST_BEAT) for step in steps]
