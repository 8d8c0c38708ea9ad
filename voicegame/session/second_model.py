"""Getting the second model to the listener. The game never waits for it, and plays without it."""

import asyncio
import logging
import threading
from collections.abc import Callable
from contextlib import suppress
from enum import Enum, auto
from importlib.util import find_spec

from voicegame.audio.process.wire import LoadSecond, Packet, SecondState
from voicegame.core.messages import Msg, Problem, msg
from voicegame.models import catalogue, told
from voicegame.models.check import SECOND_FAULTS

CRASHES_TO_GIVE_UP = 2
FETCH_FAILED = "second-not-fetched"
ABOUT_FETCHING = ("second-fetching", FETCH_FAILED)
log = logging.getLogger(__name__)


class Stage(Enum):
    NOT_LOOKED_FOR = auto()
    FETCHING = auto()
    ON_DISK = auto()
    LOADING = auto()
    IN_USE = auto()
    GIVEN_UP = auto()  # until the next launch


class SecondModel:
    def __init__(self, send: Callable[[Packet], None], changed: Callable[[], None]) -> None:
        self.stage = Stage.NOT_LOOKED_FOR
        self._send = send
        self._changed = changed
        self._folder = ""
        self._crashes = 0
        self._news: list[Msg] = []
        self._news_when_in_use: list[Msg] = []

    def take_news(self) -> list[Msg]:
        news, self._news = self._news, []
        for message in news:
            if message.id in (FETCH_FAILED, *SECOND_FAULTS.values()):
                told.remember(message.id)
        return news

    def obtain(self) -> None:
        if self.stage is not Stage.NOT_LOOKED_FOR:
            return
        try:
            folder = catalogue.find_second()
        except Problem:
            self._give_up(SECOND_FAULTS[SecondState.DAMAGED])
            return
        if folder:
            self.stage, self._folder = Stage.ON_DISK, str(folder)
        elif not find_spec("onnxruntime"):
            self._give_up(SECOND_FAULTS[SecondState.NO_RUNTIME])
        else:
            self.stage = Stage.FETCHING
            if not told.has_been_told(FETCH_FAILED):
                self._news.append(msg("second-fetching"))
            loop = asyncio.get_running_loop()
            threading.Thread(target=self._fetch, args=(loop,), daemon=True).start()

    def load(self) -> None:
        if self.stage is Stage.ON_DISK:
            self.stage = Stage.LOADING
            self._send(LoadSecond(self._folder))

    def on_loaded(self, state: SecondState) -> None:
        self._crashes = 0
        if state is SecondState.IN_USE:
            self.stage = Stage.IN_USE
            self._news += self._news_when_in_use
            self._news_when_in_use = []
        else:
            self._give_up(SECOND_FAULTS[state])

    def on_crash(self) -> None:
        if self.stage is Stage.LOADING:
            self._crashes += 1
            if self._crashes >= CRASHES_TO_GIVE_UP:
                self._give_up(SECOND_FAULTS[SecondState.CRASHED])

    def on_lost(self) -> None:
        if self.stage in (Stage.LOADING, Stage.IN_USE):
            self.stage = Stage.ON_DISK

    def _fetch(self, loop: asyncio.AbstractEventLoop) -> None:
        from voicegame.models.install import install_second

        with suppress(RuntimeError):  # the game has ended meanwhile
            try:
                folder = install_second(lambda progress: log.info("%s", progress))
            except Problem as problem:
                loop.call_soon_threadsafe(self._not_fetched, problem.message)
            else:
                loop.call_soon_threadsafe(self._fetched, str(folder))

    def _fetched(self, folder: str) -> None:
        self.stage, self._folder = Stage.ON_DISK, folder
        self._news_when_in_use = [msg("second-in-use")]
        self._changed()

    def _not_fetched(self, why: Msg) -> None:
        log.warning("The second model was not fetched: %s", why)
        if why.id == "model-being-installed":  # by another copy, for the next launch to find
            self.stage = Stage.GIVEN_UP
        else:
            self._give_up(FETCH_FAILED)

    def _give_up(self, message_id: str) -> None:
        self.stage = Stage.GIVEN_UP
        if not told.has_been_told(message_id):
            self._news.append(msg(message_id))
