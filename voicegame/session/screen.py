"""The terminal in use, which is exchanged when the player chooses another output."""

import asyncio
from collections.abc import Callable

from voicegame.dialogue.reply import Reply
from voicegame.profile.settings import Output
from voicegame.terminal.base import Keyboard, Terminal
from voicegame.words import Msg


class Screen:
    def __init__(self, open_terminal: Callable[[Output | None], Terminal]) -> None:
        self._open_terminal = open_terminal
        self._exchanging: asyncio.Task[None] | None = None
        self._unshown: list[tuple[Reply, Output | None]] = []

    def start(
        self, output: Output | None, keyboard: Keyboard, notice: Callable[[Msg], None]
    ) -> None:
        self._keyboard, self._notice = keyboard, notice
        self._terminal = self._open_terminal(output)
        for message in self._terminal.start(keyboard):
            notice(message)

    def show(self, reply: Reply, output: Output | None) -> None:
        if not self._exchanging and self._terminal.suits(output):
            self._terminal.show(reply)
            return
        self._unshown.append((reply, output))
        self._exchanging = self._exchanging or asyncio.create_task(self._exchange(output))

    def show_heard(self, caption: str) -> None:
        if not self._exchanging:
            self._terminal.show_heard(caption)

    def line_taken(self) -> None:
        self._terminal.line_taken()

    def reading_time(self, reply: Reply) -> float:
        return self._terminal.reading_time(reply)

    async def close(self) -> None:
        while self._exchanging:
            await self._exchanging
        await self._terminal.close()

    async def _exchange(self, output: Output | None) -> None:
        try:
            await self._terminal.close()
            self.start(output, self._keyboard, self._notice)
        finally:
            unshown, self._unshown, self._exchanging = self._unshown, [], None
        for reply, its_output in unshown:
            self.show(reply, its_output)
