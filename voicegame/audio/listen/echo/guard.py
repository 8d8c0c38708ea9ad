"""Keeps the game's own voice out of what the listener hears."""

from collections import deque
from typing import Any, NamedTuple

import numpy as np

from voicegame.audio.listen.capture.sources import BLOCK, Samples
from voicegame.audio.listen.echo.delay import (
    HEARD_NEEDED,
    LONGEST_DELAY,
    LOOK_EVERY,
    PLAYED_NEEDED,
    EchoDelay,
    Leak,
)
from voicegame.audio.listen.echo.reference import Reference
from voicegame.audio.listen.echo.restorer import Restorer
from voicegame.audio.process.wire import SAMPLE_RATE, Played

# In samples.
ECHO_LASTS = int(0.35 * SAMPLE_RATE)  # at least, after the last sound was sent
ROOM_RINGS = int(0.25 * SAMPLE_RATE)  # after the last sound has arrived
SOUND_ARRIVES = int(0.1 * SAMPLE_RATE)
CANCELLER_REACH = int(0.2 * SAMPLE_RATE)  # it finds a delay up to this by itself
REFERENCE_LEADS = int(0.04 * SAMPLE_RATE)  # so that the clocks may drift either way
LEARNS_FROM = SAMPLE_RATE
LEARNS_IN = int(1.5 * SAMPLE_RATE)  # of echo; until then scraps get through, and pass for words


class Cleaned(NamedTuple):
    samples: Samples  # without the echo, for telling whether anyone speaks
    restored: Samples  # for telling what they say
    narrating: bool  # whether the game could be heard
    echo_got_in: bool  # its delay was not the expected one, so forget what came just before


class EchoGuard:
    """Cancels the echo where it can and may. Otherwise the game listens between its utterances."""

    def __init__(self) -> None:
        self.talk_over = True
        self._canceller = _new_canceller()
        self._restorer = Restorer()
        self._reference = Reference()
        self._delay = EchoDelay()
        # At which the canceller gets the reference. It has to learn any change afresh, so once
        # there is an echo, only the echo itself may move this.
        self._canceller_offset = 0
        self._position = 0  # the microphone's
        self._heard: deque[Samples] = deque(maxlen=LEARNS_FROM // BLOCK)
        self._next_look = 0
        self._still_to_learn = 0
        self._more_is_coming = False

    @property
    def can_cancel(self) -> bool:
        return self._canceller is not None

    @property
    def delay_seconds(self) -> float | None:
        """How late the speaker reaches the microphone, if it has been found to."""
        return self._delay.samples / SAMPLE_RATE if self._delay.leak is Leak.MEASURED else None

    def played(self, sound: Played, backlog: int, *, held_up: bool = False) -> None:
        """`backlog` samples have been captured and not yet cleaned."""
        before = self._reference.sent_offset
        self._reference.add(sound, self._position + backlog, held_up=held_up)
        if moved := self._reference.sent_offset - before:
            self._delay.count_from_later(moved)
        if self._delay.leak is not Leak.MEASURED:
            self._canceller_offset = self._reference.sent_offset
        self._more_is_coming = not sound.last

    def speaker_restarted(self) -> None:
        self._reference.speaker_restarted()
        self._delay = EchoDelay()
        self._canceller, self._restorer = _new_canceller(), Restorer()

    def lacks_reference(self, length: int) -> bool:
        """Whether the sound that played during the next block is still on its way here."""
        offset = min(self._reference.sent_offset, self._canceller_offset)
        return self._more_is_coming and self._reference.played + offset < self._position + length

    def stop_waiting(self) -> None:
        self._more_is_coming = False

    def clean(self, block: Samples) -> Cleaned:
        start, self._position = self._position, self._position + len(block)
        since_sound = start - self._reference.ends
        self._heard.append(block)
        echo_got_in = False
        if since_sound < LONGEST_DELAY + LOOK_EVERY and start >= self._next_look:
            self._next_look = start + LOOK_EVERY
            if echo_got_in := self._echo_has_moved():
                self._realign()
        silence = np.zeros_like(block)
        narrating = since_sound < self._delay.at_most + SOUND_ARRIVES
        if since_sound >= max(ECHO_LASTS, self._delay.samples + ROOM_RINGS):
            return Cleaned(block, block, narrating, echo_got_in)
        if not (self._canceller and self.talk_over):
            return Cleaned(silence, silence, narrating, echo_got_in)
        reference = self._reference.before(self._position - self._canceller_offset, len(block))
        cleaned = self._canceller.process(block, reference)
        if self._delay.leak is Leak.NONE:  # the canceller would only take bites out of the player
            return Cleaned(block, block, narrating, echo_got_in)
        arriving = self._reference.before(self._position - self._echo_offset, len(block))
        restored = self._restorer.restore(cleaned, block, arriving)
        if self._still_to_learn > 0:
            self._still_to_learn -= len(block) if reference.any() else 0
            return Cleaned(silence, silence, narrating, echo_got_in)
        return Cleaned(cleaned, restored, narrating, echo_got_in)

    @property
    def _echo_offset(self) -> int:
        return self._reference.sent_offset + self._delay.samples

    def _echo_has_moved(self) -> bool:
        """Measure the delay, and tell whether the canceller has been looking elsewhere."""
        heard = np.concatenate((np.zeros(HEARD_NEEDED, np.int16), *self._heard))[-HEARD_NEEDED:]
        leak_before, delay_before = self._delay.leak, self._delay.samples
        played = self._reference.before(self._position - self._reference.sent_offset, PLAYED_NEEDED)
        self._delay.look(heard, played)
        if self._delay.leak is not Leak.MEASURED:
            return False
        if leak_before is Leak.UNKNOWN:
            return self._delay.samples > CANCELLER_REACH
        return self._delay.samples != delay_before

    def _realign(self) -> None:
        """A new canceller learns the new delay from the sound that has just gone by."""
        self._canceller_offset = self._echo_offset - min(REFERENCE_LEADS, self._delay.samples)
        self._still_to_learn = LEARNS_IN
        self._canceller, self._restorer = _new_canceller(), Restorer()
        if self._canceller and (past := list(self._heard)[:-1]):
            heard = np.concatenate(past)
            end = self._position - len(self._heard[-1]) - self._canceller_offset
            self._canceller.process(heard, self._reference.before(end, len(heard)))


def _new_canceller() -> Any:
    try:
        from pywebrtc_audio import AudioProcessor
    except (ImportError, OSError):
        return None
    return AudioProcessor(sample_rate=SAMPLE_RATE, echo_cancellation=True)
