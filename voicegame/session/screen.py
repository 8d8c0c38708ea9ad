"""The terminal in use, which is exchanged when the player chooses another look."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from voicegame.core.messages import Msg
from voicegame.dialogue.model.devices import Look
from voicegame.dialogue.output.reply import Reply
from voicegame.terminal.announcer import Announcer
from voicegame.terminal.base import Keyboard
from voicegame.terminal.choice import open_terminal, shows_picture


class Screen:
    def __init__(self) -> None:
        self._announcer: Announcer | None = None
        self._exchanging: asyncio.Task[None] | None = None
        self._unshown: list[tuple[Reply, Look]] = []

    def start(self, look: Look, keyboard: Keyboard, notice: Callable[[Msg], None]) -> None:
        self._keyboard, self._notice = keyboard, notice
        self._shows_picture = shows_picture(look)
        # First, since on Windows a library can hang as it loads while a thread reads a pipe.
        self._connect_announcer(look)
        self._terminal = open_terminal(look)
        self._terminal.start(keyboard)

    def show(self, reply: Reply, look: Look) -> None:
        if not self._exchanging and shows_picture(look) == self._shows_picture:
            self._terminal.show(self._less_what_is_announced(reply, look), look)
            return
        self._unshown.append((reply, look))
        self._exchanging = self._exchanging or asyncio.create_task(self._exchange(look))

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

    def _connect_announcer(self, look: Look) -> None:
        if look.announce and self._announcer is None:
            self._announcer = Announcer()
            if self._announcer.problem:
                self._notice(self._announcer.problem)

    def _less_what_is_announced(self, reply: Reply, look: Look) -> Reply:
        """Printed too, it would be read out twice. Braille mode needs it on the cursor's line."""
        self._connect_announcer(look)
        words = " ".join(line.text for line in reply.lines)
        if words and look.announce and not look.braille and self._announcer:
            return replace(reply, lines=[]) if self._announcer.announce(words) else reply
        return reply

    async def _exchange(self, look: Look) -> None:
        try:
            await self._terminal.close()
            self.start(look, self._keyboard, self._notice)
        finally:
            unshown, self._unshown, self._exchanging = self._unshown, [], None
        for reply, its_look in unshown:
            self.show(reply, its_look)
