"""Getting natural voices to the speaker. The game never waits for one, and speaks without."""

import asyncio
import logging
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from importlib.util import find_spec

from voicegame.audio.process.wire import NaturalFailed, NaturalLoaded, Packet, UseNatural
from voicegame.core.messages import Msg, Problem, msg
from voicegame.language.locales import Locales
from voicegame.models import catalogue

log = logging.getLogger(__name__)


class NaturalVoiceSupply:
    def __init__(
        self, locales: Locales, send: Callable[[Packet], None], tell: Callable[[Msg], None]
    ) -> None:
        self._locales, self._send, self._tell = locales, send, tell
        self._paths: dict[str, str] = {}  # by language
        self._looked_for: set[str] = set()  # languages, since the setting was last switched on
        self._just_fetched: set[str] = set()
        self._sent: tuple[str, ...] = ()
        self._was_off = False  # in this run, so that the player has only now asked

    def path_for(self, language: str) -> str:
        return self._paths.get(language, "")

    def prepare(self, languages: Sequence[str], *, is_on: bool) -> None:
        if not is_on:
            self._paths, self._looked_for, self._was_off = {}, set(), True
        for language in languages if is_on else ():
            if language not in self._looked_for:
                self._look_for(language)
        if (paths := tuple(self._paths.values())) != self._sent:
            self._sent = paths
            self._send(UseNatural(paths))

    def on_packet(self, packet: NaturalLoaded | NaturalFailed) -> None:
        if isinstance(packet, NaturalFailed):
            self._paths, self._sent = {}, ()
            self._tell(msg("natural-failed"))
            return
        for language in [tag for tag in self._just_fetched if self.path_for(tag) == packet.voice]:
            self._just_fetched.remove(language)
            self._tell(msg("natural-ready", language=self._locales[language].name))

    def on_lost(self) -> None:
        self._sent = ()

    def _look_for(self, language: str) -> None:
        is_first, name = not self._looked_for, self._locales[language].name
        self._looked_for.add(language)
        if not find_spec("piper"):
            if is_first:
                self._tell(msg("natural-needs-extra"))
        elif (voice := catalogue.natural_voice_for(language)) is None:
            if self._was_off:
                self._tell(msg("natural-none", language=name))
        elif path := catalogue.find_voice(voice):
            self._paths[language] = str(path)
        else:
            megabytes = round(sum(part.bytes for part in voice.files.values()) / 10**6)
            self._tell(msg("natural-fetching", language=name, megabytes=megabytes))
            arguments = (language, voice, asyncio.get_running_loop())
            threading.Thread(target=self._fetch, args=arguments, daemon=True).start()

    def _fetch(
        self, language: str, voice: catalogue.OnAHub, loop: asyncio.AbstractEventLoop
    ) -> None:
        from voicegame.models.install import install_voice

        with suppress(RuntimeError):  # the game has ended meanwhile
            try:
                install_voice(voice, lambda progress: log.info("%s", progress))
            except Problem as problem:
                told = msg("natural-not-fetched", reason=problem.message)
                loop.call_soon_threadsafe(self._tell, told)
            else:
                loop.call_soon_threadsafe(self._fetched, language)

    def _fetched(self, language: str) -> None:
        if language in self._looked_for:
            self._just_fetched.add(language)
            self._looked_for.remove(language)
            self.prepare([language], is_on=True)
