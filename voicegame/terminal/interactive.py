"""A prompt with history and completion, which stays usable while the game talks and listens."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import suppress
from textwrap import wrap

from prompt_toolkit import PromptSession
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.shortcuts import CompleteStyle

from voicegame.dialogue.reply import Reply
from voicegame.table.seats import printable
from voicegame.terminal.base import CLEAR_SCREEN_AND_SCROLLBACK, Keyboard

COMMAND_KEYS = {"f1": "help", "c-s": "save"}
LEAVING_KEYS = ("c-q", "c-c", "c-d", "<sigint>")
ESCAPE_SECONDS = 0.02  # how long a lone Escape might still be the start of an arrow key
NARROWEST = 10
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
        self._session: PromptSession[str] = PromptSession(
            lambda: f"{self._prompt} " if self._prompt else "",
            complete_while_typing=False,
            complete_style=CompleteStyle.MULTI_COLUMN,
            reserve_space_for_menu=3,
            erase_when_done=True,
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

    def show(self, reply: Reply) -> None:
        if reply.prompt or reply.bots_next or reply.leave:
            self._prompt = reply.prompt
        lines = [line.text for line in (*reply.lines, *reply.question)]
        self._print(lines, wipe=reply.wipe)

    def show_heard(self, caption: str) -> None:
        self._print([caption])

    def line_taken(self) -> None:
        """A person types no faster than the game answers, so nothing is held back."""

    def reading_time(self, reply: Reply) -> float:
        return PAUSE_BETWEEN_PIECES

    async def close(self) -> None:
        self._task.cancel()
        with suppress(asyncio.CancelledError, OSError):
            await self._task

    async def _run(self) -> None:
        with suppress(EOFError, OSError):  # the terminal has closed
            await self._app.run_async(set_exception_handler=False, handle_sigint=False)
        self._keyboard.stop()

    def _bindings(self) -> KeyBindings:
        bindings = KeyBindings()

        def command_key(event: KeyPressEvent) -> None:
            self._keyboard.command_key(COMMAND_KEYS[event.key_sequence[0].key])

        for key in COMMAND_KEYS:
            bindings.add(key)(command_key)
        for key in LEAVING_KEYS:
            bindings.add(key)(lambda _: self._keyboard.stop())
        # Like every key, Escape has silenced the speech already.
        bindings.add("escape", eager=True)(lambda _: None)
        return bindings

    def _before_key(self, _: object) -> None:
        self._keyboard.key_pressed(starts_line=not self._session.default_buffer.text)

    def _accept(self, buffer: Buffer) -> bool:
        self._print([f"> {printable(buffer.text)}"])
        self._keyboard.line_entered(buffer.text)
        return False

    def _print(self, lines: list[str], *, wipe: bool = False) -> None:
        output = self._app.output
        with suppress(OSError):
            self._app.renderer.erase()
            if wipe:
                output.write_raw(CLEAR_SCREEN_AND_SCROLLBACK)
            width = max(NARROWEST, output.get_size().columns - 1)
            output.write("".join(f"{row}\n" for line in lines for row in wrap(line, width)))
            output.flush()
        self._app.invalidate()
