"""A terminal for screen readers and braille displays: nothing is ever redrawn."""

import asyncio

from voicegame.core.inputs import NamedKey
from voicegame.dialogue.model.devices import Look
from voicegame.dialogue.output.reply import Purpose, Reply
from voicegame.terminal import braille
from voicegame.terminal.base import Keyboard, write
from voicegame.terminal.braille import Page
from voicegame.terminal.keys import NAMED_KEYS, DirectKeys
from voicegame.terminal.line_editor import LineEditor
from voicegame.terminal.raw_keys import RawKeys

MOST_LINES_AT_ONCE = 20
WORDS_READ_A_SECOND = 5
LONGEST_PAUSE = 6.0
# In a full window, Orca reads the old line again if the new line's break arrives with its text.
AFTER_A_LINE_BREAK = 0.06  # seconds


class AppendOnlyTerminal:
    """Each write starts a new line and leaves its last one open, so that is never blank."""

    def __init__(self) -> None:
        self._editor = LineEditor()
        self._prompt = ""
        self._short_prompts: tuple[str, ...] = ()
        self._cursor_line = ""
        self._captions: list[str] = []
        self._is_owed_a_new_line = False  # by Enter
        self._is_answering_a_key = False
        self._held: list[str] | None = None  # what waits behind a line break

    def start(self, keyboard: Keyboard) -> None:
        self._keyboard, self._direct = keyboard, DirectKeys(keyboard)
        self._keys = RawKeys(self._pressed, keyboard.stop)
        self._keys.open(resumed=lambda: self._print(Page([], self._cursor_line)))

    def show(self, reply: Reply, look: Look) -> None:
        if reply.prompt or reply.bots_next or reply.leave:
            self._prompt, self._short_prompts = reply.prompt, reply.short_prompts
        lines = [line.text for line in reply.lines] + [reply.lead] * bool(reply.lead)
        is_in_passing = reply.purpose is Purpose.IN_PASSING
        if not (lines or (reply.prompt and not is_in_passing)):
            return
        page = Page(lines, "" if is_in_passing else self._prompt)
        if look.braille:
            page = braille.fit(page, reply, self._short_prompts, look.braille)
        elif page.cursor_line:
            page = Page(lines, f"{page.cursor_line} ")
        else:
            page = Page(lines[:-1], lines[-1])
        # While bots play the fingers are on the display, which must not go blank even briefly.
        self._print(page, in_one_write=bool(look.braille) and not self._is_answering_a_key)

    def show_heard(self, caption: str) -> None:
        self._captions.append(caption)

    def line_taken(self) -> None:
        """A person types no faster than the game answers, so nothing is held back."""

    def reading_time(self, reply: Reply) -> float:
        words = sum(len(line.text.split()) for line in reply.lines)
        return min(LONGEST_PAUSE, words / WORDS_READ_A_SECOND)

    async def close(self) -> None:
        self._release()
        if self._cursor_line:
            write("\n")
        self._keys.close()

    def _pressed(self, key: str) -> None:
        is_empty = not self._editor.text
        self._keyboard.key_pressed(starts_line=is_empty)
        self._is_answering_a_key = True
        if self._direct.takes(key, line_is_empty=is_empty):
            self._direct.press(key)
        elif NAMED_KEYS.get(key) is NamedKey.ENTER:
            self._enter()
        else:
            self._write(self._editor.edit(key))
        self._is_answering_a_key = False

    def _enter(self) -> None:
        """The new line comes with the reply. An empty line may be push to talk, and gets none."""
        text = self._editor.take()
        self._is_owed_a_new_line = bool(text)
        self._keyboard.line_entered(text)
        if self._is_owed_a_new_line:
            self._print(Page([], self._cursor_line))

    def _print(self, page: Page, *, in_one_write: bool = False) -> None:
        lines, self._captions = [*self._captions, *page.lines], []
        while len(lines) >= MOST_LINES_AT_ONCE:
            lines = [" ".join(lines[start : start + 2]) for start in range(0, len(lines), 2)]
        opening = "\n" if self._cursor_line or self._editor.text else ""
        self._cursor_line, self._is_owed_a_new_line = page.cursor_line, False
        if opening and not in_one_write and self._held is None:
            self._write(opening)
            opening, self._held = "", []
            asyncio.get_running_loop().call_later(AFTER_A_LINE_BREAK, self._release)
        self._write(opening + "\n".join([*lines, page.cursor_line]) + self._editor.shown())

    def _release(self) -> None:
        held, self._held = self._held, None
        self._write("".join(held or ()))

    def _write(self, text: str) -> None:
        if self._held is not None:
            self._held.append(text)
        elif text and not write(text):
            asyncio.get_running_loop().call_soon(self._keyboard.stop)
