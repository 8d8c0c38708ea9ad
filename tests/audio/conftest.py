"""Real speech through the real listener. How often it is right is for benchmarks/."""

import numpy as np
import pytest
import soundfile

from tests.support.chat import shared_locales
from tests.support.room import RATE, synthesise
from tests.support.speech_models import SECOND, second_folder
from voicegame.audio.listen.capture.sources import BLOCK, clipped, without_offset
from voicegame.audio.listen.recognise.by_vosk import Vosk
from voicegame.audio.listen.recognise.whisper.whisper import Whisper
from voicegame.audio.listen.recordings import hear_blocks, listener_for

BREATH = RATE // 25  # samples; the "h" of "hive" is softer than the rest


@pytest.fixture(scope="session")
def recogniser(english_model):
    return Vosk(shared_locales()["en"], english_model)


@pytest.fixture(scope="session")
def whisper():
    return Whisper(second_folder() / SECOND)


@pytest.fixture
def second():
    """Vosk alone, unless a module asks for more."""
    return


@pytest.fixture
def sound_of(tmp_path, synthesisers):
    def sound_of(part, voice="rms"):
        if not isinstance(part, str):
            return np.zeros(int(part * RATE), np.int16)
        speech = soundfile.read(synthesise(part, tmp_path / "a.wav", voice), dtype="int16")[0]
        loud = np.flatnonzero(np.abs(speech) > 300)
        return speech[max(loud[0] - BREATH, 0) : loud[-1]]

    return sound_of


@pytest.fixture
def hear(recogniser, second, sound_of):
    def hear(question, *parts, voice="rms", gain=1, beneath=lambda length: 0):
        """Parts are words, or seconds of quiet."""
        sound = np.concatenate([sound_of(part, voice) for part in (1, *parts)])
        sound = np.pad(sound, (0, -len(sound) % BLOCK))
        mixed = clipped(sound * float(gain) + beneath(len(sound)))
        listener = listener_for(question, shared_locales()[question.language], recogniser, second)
        return hear_blocks(without_offset(mixed.reshape(-1, BLOCK)), listener)

    return hear
