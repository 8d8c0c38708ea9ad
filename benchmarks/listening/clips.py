"""A piece of speech, and the room that it is heard in."""

from dataclasses import dataclass, field, replace
from functools import cache

import numpy as np

from benchmarks.listening.voices import Sound, speech_in
from benchmarks.understanding.lines import Line
from tests.support.situations import chat_for
from voicegame.audio.listen.capture.sources import BLOCK, Samples, clipped, without_offset
from voicegame.audio.process.wire import SAMPLE_RATE
from voicegame.dialogue.listening import typical_turn
from voicegame.games.catalogue import GAMES
from voicegame.understanding.open_question import OpenQuestion

TAIL_SECONDS = 2.0
ROOM_HISS = 10 ** (-66 / 20)
SPEECH_LEVEL = 10 ** (-26 / 20)


@dataclass(frozen=True)
class Room:
    noise: Sound | None = None
    noise_db: float = 0  # below the speech
    echo: Sound | None = None  # an impulse response
    gain_db: float = 0
    offset: float = 0
    lead: float = 1.0  # seconds before the speech


@dataclass(frozen=True)
class Clip:
    group: str
    game: str  # on whose typical turn it is heard; or else it has a `line`, with its situation
    speaker: str
    text: str
    expected: str | None  # the command; None for what must not become one
    speech: Sound
    room: Room = field(default_factory=Room)
    line: Line | None = None
    language: str = "en"
    lesson: tuple[tuple[str, Sound], ...] = ()  # the speaker's takes, by the words they stand for

    @property
    def question(self) -> OpenQuestion:
        return _question(self.game, self.line.situation if self.line else "", self.language)

    @property
    def speech_ends(self) -> float:
        return self.room.lead + speech_in(self.speech).stop / SAMPLE_RATE

    def moved(self, group: str, room: Room) -> "Clip":
        return replace(self, group=group, room=room)

    def sound(self) -> Samples:
        """As the game's input stage passes it on. No real microphone is perfectly silent."""
        room, speech = self.room, self.speech
        if room.echo is not None:
            echo = room.echo[int(np.abs(room.echo).argmax()) :]
            size = len(speech) + len(echo)
            speech = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(echo, size), size)
        speech = speech * SPEECH_LEVEL / _level(speech[speech_in(speech)])
        mix = np.pad(speech, (int(room.lead * SAMPLE_RATE), int(TAIL_SECONDS * SAMPLE_RATE)))
        chance = np.random.default_rng(list(f"{self.speaker}: {self.text}".encode()))
        mix = mix + chance.normal(0, ROOM_HISS, len(mix))
        if room.noise is not None:
            start = chance.integers(len(room.noise) - len(mix))
            noise = room.noise[start : start + len(mix)]
            mix = mix + noise * SPEECH_LEVEL / _level(noise) / 10 ** (room.noise_db / 20)
        samples = clipped((mix * 10 ** (room.gain_db / 20) + room.offset) * 32767)
        blocks = samples[: len(samples) // BLOCK * BLOCK].reshape(-1, BLOCK)
        return np.concatenate(list(without_offset(blocks)))


@cache
def _question(game: str, situation: str, language: str) -> OpenQuestion:
    return typical_turn(GAMES[game], language) if game else chat_for(situation, "en").listening_for


def _level(sound: Sound) -> float:
    return float(np.sqrt((sound**2).mean()))
