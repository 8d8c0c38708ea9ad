"""The keys that do the same on every terminal: those with one meaning, and those without Enter."""

import time

from prompt_toolkit.keys import Keys

from voicegame.core.commands import Command, Common
from voicegame.core.inputs import KeyUse, NamedKey
from voicegame.language.key_caps import is_composed
from voicegame.terminal.base import Keyboard

COMMAND_KEYS: dict[str, Command] = {
    Keys.F1: Command(Common.HELP),
    Keys.ControlS: Command(Common.SAVE),
}
LEAVING_KEYS = (Keys.ControlQ, Keys.ControlC, Keys.ControlD, Keys.SIGINT)
NAMED_KEYS: dict[str, NamedKey] = {
    Keys.ControlM: NamedKey.ENTER,
    Keys.ControlJ: NamedKey.ENTER,
    Keys.Escape: NamedKey.ESCAPE,
    Keys.ControlH: NamedKey.BACKSPACE,
    Keys.Up: NamedKey.UP,
    Keys.Down: NamedKey.DOWN,
    Keys.Left: NamedKey.LEFT,
    Keys.Right: NamedKey.RIGHT,
}
ARROWS = (NamedKey.UP, NamedKey.DOWN, NamedKey.LEFT, NamedKey.RIGHT)
ESCAPE_SECONDS = 0.02  # how long a lone Escape might still be the start of an arrow key
COMPOSING_SECONDS = 0.03


class DirectKeys:
    def __init__(self, keyboard: Keyboard) -> None:
        self._keyboard = keyboard
        self._composed_at = 0.0

    def takes(self, key: str, *, line_is_empty: bool) -> bool:
        """Whether the key goes straight to the game, and not into the line."""
        if key in COMMAND_KEYS or key in LEAVING_KEYS:
            return True
        if not line_is_empty:
            return False
        named, use = NAMED_KEYS.get(key), self._keyboard.key_use()
        if use is KeyUse.SINGLE:
            return named is not None or (len(key) == 1 and key.isprintable())
        return named is NamedKey.ESCAPE or (use is KeyUse.LINE_OR_ARROWS and named in ARROWS)

    def press(self, key: str) -> None:
        if key in COMMAND_KEYS:
            self._keyboard.command_key(COMMAND_KEYS[key])
        elif key in LEAVING_KEYS:
            self._keyboard.stop()
        elif not self._only_ends_composing(key):
            self._keyboard.single_key(NAMED_KEYS.get(key, key))
            self._composed_at = time.monotonic() if is_composed(key) else 0

    def _only_ends_composing(self, key: str) -> bool:
        """The Space or Enter that makes an input method hand a letter over comes with it."""
        comes_with_it = time.monotonic() - self._composed_at < COMPOSING_SECONDS
        return comes_with_it and (key == " " or NAMED_KEYS.get(key) is NamedKey.ENTER)
