"""A line with arrows and recall, whose echo is only text and backspaces.

`readline` fixes its prompt for each call and cannot be interrupted, but here the question can
change in mid-line, when somebody else answers by voice.
"""

from prompt_toolkit.keys import Keys
from prompt_toolkit.utils import get_cwidth

from voicegame.core.inputs import LINE_LIMIT


class LineEditor:
    def __init__(self) -> None:
        self.text = ""
        self._cursor = 0
        self._history: list[str] = []
        self._recalled = 0  # lines from the end of the history

    def shown(self) -> str:
        """What to write to show the line afresh."""
        return self.text + _back_over(self.text[self._cursor :])

    def take(self) -> str:
        text, self.text, self._cursor, self._recalled = self.text, "", 0, 0
        if text.strip() and [text] != self._history[-1:]:
            self._history.append(text)
        return text

    def edit(self, key: str) -> str:
        """Returns the echo."""
        before, after = self.text[: self._cursor], self.text[self._cursor :]
        match key:
            case Keys.Left:
                before, after = before[:-1], before[-1:] + after
            case Keys.Right:
                before, after = before + after[:1], after[1:]
            case Keys.Home | Keys.ControlA:
                before, after = "", self.text
            case Keys.End | Keys.ControlE:
                before, after = self.text, ""
            case Keys.ControlH:
                before = before[:-1]
            case Keys.Delete:
                after = after[1:]
            case Keys.ControlW:
                before = before[: before.rstrip().rfind(" ") + 1]
            case Keys.Escape | Keys.ControlU:
                before = after = ""
            case Keys.Up | Keys.Down:
                before, after = self._recall(1 if key == Keys.Up else -1) or (before, after)
            case _ if len(key) == 1 and key.isprintable() and len(self.text) <= LINE_LIMIT:
                before += key
        return self._become(before + after, len(before))

    def _recall(self, step: int) -> tuple[str, str] | None:
        if not 0 <= self._recalled + step <= len(self._history):
            return None
        self._recalled += step
        return self._history[-self._recalled] if self._recalled else "", ""

    def _become(self, text: str, cursor: int) -> str:
        old, old_cursor = self.text, self._cursor
        self.text, self._cursor = text, cursor
        if text == old:
            return _move(old, old_cursor, cursor)
        same = next(n for n in range(cursor, -1, -1) if old.startswith(text[:n]))
        blanks = " " * (get_cwidth(old) - get_cwidth(text))
        return (
            _move(old, old_cursor, same) + text[same:] + blanks + _back_over(text[cursor:] + blanks)
        )


def _move(text: str, start: int, end: int) -> str:
    return text[start:end] if start < end else _back_over(text[end:start])


def _back_over(text: str) -> str:
    return "\b" * get_cwidth(text)
