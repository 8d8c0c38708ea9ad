"""pyttsx3, used only to render speech to a file, with its platform faults worked round."""

import logging
import threading
from pathlib import Path
from typing import Any

import numpy as np
import pyttsx3
import soundfile
from msgspec.structs import replace
from numpy.typing import NDArray

from voicegame.audio.process.wire import SystemVoice
from voicegame.audio.speak import sapi
from voicegame.audio.speak.rendering import SynthesisFailed
from voicegame.audio.speak.trimming import without_markup, without_silence

ATTEMPTS = 3  # switching voices now and then gives an empty file
FINISH_SECONDS = 2
log = logging.getLogger(__name__)


class Synthesiser:
    """Use it from a process's main thread."""

    def __init__(self, folder: Path, driver: str | None = None) -> None:
        self._path = folder / "speech.wav"
        self._driver = driver or pyttsx3.engine.default_engine_by_sys_platform()
        if self._driver == sapi.DRIVER:
            sapi.guard_the_driver()
        self._finished = threading.Event()
        self._errors: list[Exception] = []
        self._engine = self._new_engine()
        self._voice = ""

    def voices(self) -> list[SystemVoice]:
        if self._driver == sapi.DRIVER:
            listed = list(sapi.voices_of(self._engine))
        else:
            listed = [
                SystemVoice(str(voice.id), str(voice.name), str(language))
                for voice in self._engine.getProperty("voices")
                for language in voice.languages
            ]
        default = self._default_voice()
        return [replace(voice, is_default=voice.id == default) for voice in listed]

    def _default_voice(self) -> str | None:
        if self._driver == "espeak":  # whose default is nobody's choice
            return None
        try:
            # On macOS it is None until a voice has been set.
            chosen = self._engine.getProperty("voice")
            return str(chosen or type(self._engine.proxy._driver._tts).defaultVoice())
        except Exception:  # each platform's driver raises its own kinds
            log.exception("The default voice is unknown")
            return None

    def render(self, text: str, voice: str, rate: int) -> tuple[NDArray[np.float32], int]:
        """Mono samples with no silence at either end, and their rate."""
        text = without_markup(text)
        if not any(character.isalnum() for character in text):
            return np.zeros(0, np.float32), 22_050  # espeak would render the previous text
        for _ in range(ATTEMPTS):
            self._save(text, voice, rate)
            if self._errors:
                raise SynthesisFailed(str(self._errors[0]))
            try:
                # By content, not by name: macOS writes AIFF whatever the file is called.
                samples, sample_rate = soundfile.read(self._path, dtype="float32", always_2d=True)
            except soundfile.SoundFileError:
                continue
            finally:
                self._path.unlink(missing_ok=True)
            if (speech := without_silence(samples[:, 0])).size:
                return speech, sample_rate
        raise SynthesisFailed(f"the voice {voice} gave no sound in {ATTEMPTS} attempts")

    def _save(self, text: str, voice: str, rate: int) -> None:
        """Have pyttsx3 write the file. It reports failures by callback, into `_errors`."""
        self._finished.clear()
        self._errors.clear()
        espeak = self._engine.driver_name == "espeak"
        if not espeak:
            # SAPI's engine works only once. Espeak's must stay: a second one loses its callback.
            self._engine, self._voice = self._new_engine(), ""
        if voice != self._voice:
            self._engine.setProperty("voice", voice)
        is_sapi = self._driver == sapi.DRIVER
        self._engine.setProperty("rate", min(rate, sapi.FASTEST) if is_sapi else rate)
        self._engine.save_to_file(text, str(self._path))
        self._engine.runAndWait()
        if espeak:
            # It may return before the file exists. SAPI has finished, and sends no such event.
            self._finished.wait(FINISH_SECONDS)
        self._voice = "" if self._errors else voice

    def _new_engine(self) -> Any:
        engine = pyttsx3.Engine(self._driver)
        if engine.driver_name == "espeak":
            # Each run begins with a stop, which can cancel the rate or voice that was just set.
            engine.proxy._driver.stop = lambda: None
        engine.connect("finished-utterance", lambda **_: self._finished.set())
        engine.connect("error", lambda exception, **_: self._errors.append(exception))
        return engine
