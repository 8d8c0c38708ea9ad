"""Windows' voices, of which any one may be faulty. pyttsx3 would lose all speech to it."""

import locale
import logging
import re
import sys
from collections.abc import Iterator
from contextlib import suppress
from types import ModuleType
from typing import Any

from voicegame.audio.process.wire import SystemVoice
from voicegame.system import folders

DRIVER = "sapi5"
FASTEST = 450  # words a minute; pyttsx3 turns more into a rate that SAPI refuses
log = logging.getLogger(__name__)

# COM's errors have no class that can be imported on other systems, so Exception stands for them.


def _keep_generated_code_in_cache() -> None:
    """comtypes writes code for SAPI into its package `gen`, or else under %APPDATA%."""
    import comtypes

    with suppress(OSError):
        folder = folders.cache() / "comtypes"
        folder.mkdir(parents=True, exist_ok=True)
        package = ModuleType("comtypes.gen")
        package.__path__ = [str(folder)]
        comtypes.gen = sys.modules.setdefault(package.__name__, package)


def guard_the_driver() -> None:
    _keep_generated_code_in_cache()
    from pyttsx3.drivers import sapi5

    class Driver(sapi5.SAPI5Driver):  # type: ignore[misc]
        def __init__(self, proxy: Any) -> None:
            try:
                super().__init__(proxy)
            except Exception:
                if not hasattr(self, "_rateWpm"):  # its last step, which follows, takes the default
                    raise
                log.exception("The default voice is faulty")

        def _tokenFromId(self, wanted: str) -> Any:
            for token in self._tts.GetVoices():
                with suppress(Exception):
                    if token.Id == wanted:
                        return token
            raise ValueError(f"there is no voice {wanted}")

    sapi5.buildDriver = Driver


def voices_of(engine: Any) -> Iterator[SystemVoice]:
    """pyttsx3's own listing also fails on a voice whose language is "409;809"."""
    for token in engine.proxy._driver._tts.GetVoices():
        try:
            voice, name = token.Id, token.GetDescription()
            codes = re.findall("[0-9A-Fa-f]+", token.GetAttribute("Language"))
        except Exception:
            log.exception("A voice is left out")
            continue
        languages = filter(None, (locale.windows_locale.get(int(code, 16)) for code in codes))
        yield from (SystemVoice(voice, name, language) for language in languages)
