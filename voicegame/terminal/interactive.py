"""A prompt with history and completion, which stays usable while the game talks and listens."""

import asyncio
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from prompt_toolkit import PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.shortcuts import CompleteStyle
from wcwidth import wrap

from voicegame.core.inputs import KeyUse
from voicegame.dialogue.model.devices import Look
from voicegame.dialogue.output.reply import PictureRow, Reply
from voicegame.table.seats import printable
from voicegame.terminal import picture
from voicegame.terminal.base import CLEAR_SCREEN_AND_SCROLLBACK, Keyboard
from voicegame.terminal.keys import (
    COMMAND_KEYS,
    ESCAPE_SECONDS,
    LEAVING_KEYS,
    NAMED_KEYS,
    DirectKeys,
)

NARROWEST = 10
ROWS_FOR_TYPING = 5  # the prompt and the completions
PAUSE_BETWEEN_PIECES = 1.5


class PhraseCompleter(Completer):
    def __init__(self, keyboard: Keyboard) -> None:
        self._keyboard = keyboard

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        begun = len(typed.rpartition(" ")[2])
        return (Completion(word, -begun) for word in self._keyboard.completions(typed))


class InteractiveTerminal:
    """One prompt runs for the whole session, so that no key falls between two prompts."""

    def __init__(self) -> None:
        os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"  # a cursor query can stall a terminal
        self._prompt = ""
        self._picture: list[PictureRow] = []
        self._captions: list[str] = []  # since the last input; older ones are in the scrollback
        self._session: PromptSession[str] = PromptSession(
            self._live_part,
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=3,
            erase_when_done=True,
            enable_suspend=True,
        )
        self._app = self._session.app

    def start(self, keyboard: Keyboard) -> None:
        self._keyboard = keyboard
        self._session.completer = PhraseCompleter(keyboard)
        self._session.key_bindings = self._bindings()
        self._session.default_buffer.accept_handler = self._accept
        self._app.ttimeoutlen = ESCAPE_SECONDS
        self._app.key_processor.before_key_press += self._before_key
        self._task = asyncio.create_task(self._run())

    def show(self, reply: Reply, look: Look) -> None:
        if reply.prompt or reply.bots_next or reply.leave:
            self._prompt = reply.prompt
        if reply.wipe:
            self._captions.clear()
            self._print([], CLEAR_SCREEN_AND_SCROLLBACK)
        self._picture = reply.picture
        if link := next((m.link for line in reply.lines if (m := line.message) and m.link), None):
            self._retire_captions()
            self._print([], picture.qr_code(link, self._width))
        news = [line.text for line in reply.lines] + [reply.lead] * bool(reply.lead)
        rows = self._app.output.get_size().rows
        if self._height(news) >= rows:  # the picture would push the news off a small screen
            self._picture = []
        self._captions += news
        # What does not fit on the screen goes to the scrollback, where it can still be read.
        while self._captions and self._height(self._captions) > rows - ROWS_FOR_TYPING:
            self._print([self._captions.pop(0)])
        self._app.invalidate()

    def show_heard(self, caption: str) -> None:
        self._retire_captions(caption)

    def line_taken(self) -> None:
        """A person types no faster than the game answers, so nothing is held back."""

    def reading_time(self, reply: Reply) -> float:
        return PAUSE_BETWEEN_PIECES

    async def close(self) -> None:
        self._retire_captions()
        self._picture, self._prompt = [], ""
        self._task.cancel()
        with suppress(asyncio.CancelledError, OSError):
            await self._task

    async def _run(self) -> None:
        with suppress(EOFError, OSError):  # the terminal has closed
            await self._app.run_async(set_exception_handler=False, handle_sigint=False)
        self._keyboard.stop()

    def _bindings(self) -> KeyBindings:
        bindings, direct = KeyBindings(), DirectKeys(self._keyboard)

        def takes(key: str) -> bool:
            return direct.takes(key, line_is_empty=not self._session.default_buffer.text)

        def press(event: KeyPressEvent) -> None:
            key = event.key_sequence[0].key
            if takes(key):
                if self._keyboard.key_use() is not KeyUse.LINE:
                    self._retire_captions()
                direct.press(key)

        for key in (*COMMAND_KEYS, *LEAVING_KEYS, *NAMED_KEYS):
            bindings.add(key, filter=Condition(partial(takes, key)), eager=True)(press)
        bindings.add("<any>", filter=Condition(partial(takes, " ")))(press)
        typing = Condition(lambda: bool(self._session.default_buffer.text))
        bindings.add("escape", filter=typing, eager=True)(lambda e: e.current_buffer.reset())
        bindings.add("<bracketed-paste>", eager=True)(self._paste)
        return bindings

    def _before_key(self, _: object) -> None:
        self._keyboard.key_pressed(starts_line=not self._session.default_buffer.text)

    def _accept(self, buffer: Buffer) -> bool:
        self._retire_captions(f"> {printable(buffer.text)}")
        self._keyboard.line_entered(buffer.text)
        return False

    def _paste(self, event: KeyPressEvent) -> None:
        """Each whole line is entered, as if it had been typed."""
        *lines, rest = re.split(r"\r\n?|\n", event.data)
        for line in lines:
            event.current_buffer.insert_text(line)
            event.current_buffer.validate_and_handle()
        event.current_buffer.insert_text(rest)

    def _live_part(self) -> StyleAndTextTuples:
        """The table, this turn's captions and the prompt: redrawn in place."""
        prompt = f"{self._prompt} " if self._prompt else ""
        return [*self._above_the_prompt(self._captions), ("bold", prompt)]

    def _above_the_prompt(self, captions: list[str]) -> StyleAndTextTuples:
        table = picture.draw(self._picture, self._width) if self._picture else []
        return [*table, ("", self._wrapped(captions))]

    def _height(self, captions: list[str]) -> int:
        return sum(part[1].count("\n") for part in self._above_the_prompt(captions))

    def _retire_captions(self, *more: str) -> None:
        captions, self._captions = self._captions, []
        self._print([*captions, *more])

    @property
    def _width(self) -> int:
        return max(NARROWEST, self._app.output.get_size().columns - 1)

    def _wrapped(self, lines: list[str]) -> str:
        return "".join(f"{row}\n" for line in lines for row in wrap(line, self._width))

    def _print(self, lines: list[str], first: str = "") -> None:
        output = self._app.output
        with suppress(OSError):
            self._app.renderer.erase()
            output.write_raw(first)
            output.write(self._wrapped(lines))
            output.flush()
        self._app.invalidate()
