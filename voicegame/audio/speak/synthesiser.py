"""pyttsx3, used only to render speech to a file, with its platform faults worked round."""

import locale
import re
import threading
from pathlib import Path
from typing import Any

import numpy as np
import pyttsx3
import soundfile
from numpy.typing import NDArray

from voicegame.audio.process.wire import SystemVoice
from voicegame.audio.speak.rendering import SynthesisFailed
from voicegame.audio.speak.trimming import without_markup, without_silence

ATTEMPTS = 3  # switching voices now and then gives an empty file
FINISH_SECONDS = 2


class Synthesiser:
    """Use it from a process's main thread."""

    def __init__(self, folder: Path, driver: str | None = None) -> None:
        self._path = folder / "speech.wav"
        self._driver = driver
        self._finished = threading.Event()
        self._errors: list[Exception] = []
        self._engine = self._new_engine()
        self._voice = ""

    def voices(self) -> list[SystemVoice]:
        try:
            listed = self._engine.getProperty("voices")
        except ValueError:
            return self._sapi_voices()
        return [
            SystemVoice(str(voice.id), str(voice.name), str(language))
            for voice in listed
            for language in voice.languages
        ]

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
        self._engine.setProperty("rate", rate)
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

    def _sapi_voices(self) -> list[SystemVoice]:
        """One voice whose language is "409;809" breaks pyttsx3's own listing."""
        return [
            SystemVoice(token.Id, token.GetDescription(), locale.windows_locale[int(code, 16)])
            for token in self._engine.proxy._driver._tts.GetVoices()
            for code in re.findall("[0-9A-Fa-f]+", token.GetAttribute("Language"))
            if int(code, 16) in locale.windows_locale
        ]
