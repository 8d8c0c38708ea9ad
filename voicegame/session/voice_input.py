"""The game's hearing: the listener child, and the models that it needs."""

import asyncio
import sys
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from voicegame.audio.process import supervised
from voicegame.audio.process.wire import (
    Duck,
    Expect,
    Fault,
    Heard,
    LibrariesLoaded,
    Load,
    Loaded,
    NoSignal,
    Opened,
    Packet,
    SecondLoaded,
    TooLoud,
    Woken,
)
from voicegame.core.messages import Listing, Msg, Problem, msg
from voicegame.language.expectation import RESCUE, Scope
from voicegame.language.locales import Locale, Locales
from voicegame.models import catalogue, told
from voicegame.session.device import Device, DeviceState
from voicegame.session.second_model import ABOUT_FETCHING, SecondModel, Stage
from voicegame.understanding.open_question import OpenQuestion

CRASHES_TO_BLAME_A_MODEL = 2
AT_HAND = (Stage.ON_DISK, Stage.LOADING, Stage.IN_USE)


class VoiceInput(Device):
    kind = "microphone"
    module = supervised.LISTENER
    crash_message = "recogniser-failed"

    def __init__(
        self,
        locales: Locales,
        *,
        tell: Callable[[Msg], None],
        changed: Callable[[], None],
        heard: Callable[[Heard | Woken | Duck], None],
    ) -> None:
        super().__init__(tell, changed)
        self._locales = locales
        self._heard = heard
        self.fetching: set[str] = set()
        self.loading: dict[str, Path] = {}  # in the order in which the child takes them
        self._loaded: list[str] = []
        self._given_up: set[str] = set()  # the languages that have no Vosk model to be had
        self._unknown_to_whisper: set[str] = set()
        self._checked: set[str] = set()
        self._crashes_while_loading: list[str] = []
        self._has_libraries = False
        self._sent: Expect | None = None
        self._second = SecondModel(self.send, changed)
        self._question_number: int | None = None
        self._once_a_launch = {TooLoud: msg("microphone-too-loud")}

    @property
    def can_listen(self) -> bool:
        return bool(self._loaded)

    @property
    def may_yet_listen(self) -> bool:
        """Whether voice works, is on its way, or has worked and is being retried."""
        retrying = self.state in (DeviceState.OPENING, DeviceState.FAILED) and bool(self._checked)
        awaited = bool(self._given_up) and self._second.stage in (
            Stage.FETCHING,
            Stage.ON_DISK,
            Stage.LOADING,
        )
        return self.can_listen or bool(self.fetching or self.loading) or retrying or awaited

    @property
    def can_learn(self) -> bool:
        return self._second.stage is Stage.IN_USE

    @property
    def is_loading(self) -> bool:
        """Whether a language is about to be heard."""
        is_next = self._second.stage in (Stage.ON_DISK, Stage.LOADING) and bool(self._given_up)
        return bool(self.loading) or (is_next and self.state is DeviceState.OPEN)

    @property
    def should_be_prompt(self) -> bool:
        """While ONNX Runtime loads a model, no other thread runs: seconds, on a slow machine."""
        return super().should_be_prompt and self._second.stage is not Stage.LOADING

    def switch(self, *, on: bool) -> None:
        """Off, there is no process that holds the microphone."""
        if on and self.state is DeviceState.OFF:
            self.open()
        elif not on and self.state is not DeviceState.OFF:
            self.close()
            self.on_lost()
            self.has_failed = False

    def prepare(self, languages: Sequence[str]) -> None:
        """Load the seated languages' models ahead, so that a change of player takes no time."""
        if self.state is not DeviceState.OPEN:
            return
        for language in languages:
            locale = self._locales[language]
            if language in {*self._loaded, *self.loading, *self.fetching}:
                continue
            if language not in self._given_up:
                self._obtain(locale)
            elif self.can_learn and language not in self._unknown_to_whisper:
                self.loading[language] = Path()
                self.send(Load(language, "", str(locale.folder)))
        if self._loaded or self.loading:
            self._second.obtain()
        # Otherwise last in the child's queue, so that no language waits for it.
        if (self._loaded or self._given_up) and not self.loading:
            self._second.load()

    def listen_for(self, question: OpenQuestion | None, *, talk_over: bool) -> None:
        self._pass_on_news(question)
        if question and question.language not in self._loaded and self._loaded:
            # The way back from a language that cannot be heard stays open.
            question = OpenQuestion(self._loaded[0], Scope((RESCUE,)), number=question.number)
        if question and question.is_a_lesson and self._second.stage is Stage.GIVEN_UP:
            question = replace(question, is_a_lesson=False)  # or the listener would wait for it
        packet = Expect(question, talk_over)
        if packet != self._sent:
            self._sent = packet
            self.send(packet)

    def on_opened(self, opened: Opened) -> None:
        self._sent, self._has_libraries = None, False

    def on_packet(self, packet: Packet) -> None:
        if isinstance(packet, Heard | Woken | Duck):
            self._heard(packet)
        elif isinstance(packet, NoSignal):
            self._tell(
                msg("microphone-refused" if sys.platform == "darwin" else "microphone-silent")
            )
        elif isinstance(packet, LibrariesLoaded):
            self._has_libraries = True
            for lack in (lack.value for lack in packet.lacks if not told.has_been_told(lack.value)):
                told.remember(lack)
                self._tell(msg(lack, platform=sys.platform))
        elif isinstance(packet, TooLoud):
            if warning := self._once_a_launch.pop(TooLoud, None):
                self._tell(warning)
        elif isinstance(packet, SecondLoaded):
            self._second.on_loaded(packet.state)
            self._changed()
        elif isinstance(packet, Loaded):
            self._on_loaded(packet)
            self._changed()

    def on_fault(self, fault: Fault) -> None:
        if fault.kind == "model-damaged":
            self._blame_model(fault.detail)
            return
        if fault.kind in ("locale-broken", "language-unknown"):  # both have been told otherwise
            del self.loading[fault.detail]
            self._unknown_to_whisper.add(fault.detail)
            self._changed()
            return
        is_on_vosk = bool(self.loading) and self._second.stage is not Stage.LOADING
        if fault.kind == self.crash_message and not self._has_libraries:
            fault = Fault("microphone-crashed")
        elif fault.kind == self.crash_message and is_on_vosk:
            language = next(iter(self.loading))
            self._crashes_while_loading.append(language)
            if self._crashes_while_loading.count(language) >= CRASHES_TO_BLAME_A_MODEL:
                self._blame_model(language)
        super().on_fault(fault)

    def fail(self, fault: Fault) -> None:
        if fault.kind == self.crash_message:  # a hang comes here without passing `on_fault`
            self._second.on_crash()
        super().fail(fault)

    def on_lost(self) -> None:
        self._second.on_lost()
        self._heard(Duck(lowered=False))
        self._loaded.clear()
        self.loading.clear()

    def _pass_on_news(self, question: OpenQuestion | None) -> None:
        """News of the second model joins a reply that is on its way.

        Told at any other moment, it would have the open question asked again.
        """
        number = question.number if question else None
        if number is None or number != self._question_number:
            for message in self._second.take_news():
                # A player who has just been asked to type needs no news of another download.
                if self._loaded or self.loading or message.id not in ABOUT_FETCHING:
                    self._tell(message)
        self._question_number = number

    def _on_loaded(self, loaded: Loaded) -> None:
        language = loaded.language
        del self.loading[language]
        self._loaded.append(language)
        self._crashes_while_loading.clear()
        if self.has_failed:
            self.has_failed = False
            self._tell(msg("listening-is-back"))
        name = self._locales[language].name
        if language in self._given_up and language not in self._checked:
            self._tell(msg("second-alone", language=name).only_in(language))
        if loaded.unsayable and language not in self._checked:
            self._tell(msg("unsayable", language=name, commands=Listing(loaded.unsayable)))
        self._checked.add(language)

    def _obtain(self, locale: Locale) -> None:
        try:
            folder = catalogue.find_model(locale)
        except Problem as problem:
            self._give_up(locale, problem.message)
            return
        if folder:
            if locale.manifest.model_is_weak and self._has_the_second_model():
                self._second.load()  # first, so that the child need not load the weak one at all
            self.loading[locale.tag] = folder
            self.send(Load(locale.tag, str(folder), str(locale.folder)))
            return
        self.fetching.add(locale.tag)
        self._tell(msg("model-needed", language=locale.name).only_in(locale.tag))
        loop = asyncio.get_running_loop()
        threading.Thread(target=self._fetch, args=(locale, loop), daemon=True).start()

    def _fetch(self, locale: Locale, loop: asyncio.AbstractEventLoop) -> None:
        from voicegame.models.install import install_model

        def tell(message: Msg) -> None:
            message = message.only_printed() if message.id == "download-from" else message
            loop.call_soon_threadsafe(self._tell, message.only_in(locale.tag))

        with suppress(RuntimeError):  # the game has ended meanwhile
            try:
                install_model(locale, tell)
            except Problem as problem:
                loop.call_soon_threadsafe(self._not_fetched, locale, problem.message)
            else:
                loop.call_soon_threadsafe(self._fetched, locale)

    def _fetched(self, locale: Locale) -> None:
        self.fetching.discard(locale.tag)
        self._tell(msg("model-installed", language=locale.name))
        self.prepare([locale.tag])
        self._changed()

    def _not_fetched(self, locale: Locale, why: Msg) -> None:
        if not self._has_the_second_model():
            self._tell(msg("model-not-fetched", language=locale.name).only_in(locale.tag))
        self._give_up(locale, why.only_printed())

    def _has_the_second_model(self) -> bool:
        self._second.obtain()
        return self._second.stage in AT_HAND

    def _blame_model(self, language: str) -> None:
        why = msg("model-damaged", path=str(self.loading.pop(language)))
        self._give_up(self._locales[language], why)

    def _give_up(self, locale: Locale, why: Msg) -> None:
        self.fetching.discard(locale.tag)
        self._given_up.add(locale.tag)
        remedy = msg("keyboard-instead", language=locale.name, tag=locale.tag)
        self._tell(why.only_in(locale.tag))
        if not self._has_the_second_model():
            remedy = remedy.only_printed() if why.is_only_printed else remedy
            self._tell(remedy.only_in(locale.tag))
        self._changed()
