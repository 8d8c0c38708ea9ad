"""The table, drawn. Every colour is also named, and prompt_toolkit honours NO_COLOR."""

import io
import os
from collections.abc import Sequence

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.utils import get_cwidth

from voicegame.dialogue.output.reply import PictureRow

LONGEST_LABEL = 12


def draw(rows: Sequence[PictureRow], width: int) -> StyleAndTextTuples:
    """Cells wrap under each other, so that 40 columns are enough."""
    labels = [row.label[:LONGEST_LABEL] for row in rows]
    indent = max(map(get_cwidth, labels)) + 1
    drawn: StyleAndTextTuples = []
    for label, row in zip(labels, rows, strict=True):
        drawn.append(("bold", label + " " * (indent - get_cwidth(label))))
        used = indent
        for text, colour in row.cells:
            cell = f"[{text}]" if colour else f" {text} "
            if used > indent and used + get_cwidth(cell) > width:
                drawn.append(("", "\n" + " " * indent))
                used = indent
            drawn += [(f"bold #000000 bg:{colour}" if colour else "", cell), ("", " ")]
            used += get_cwidth(cell) + 1
        drawn.append(("", "\n"))
    return [*drawn, ("", "\n")]


def qr_code(link: str, width: int) -> str:
    """Black on white whatever the terminal's colours, or nothing where it would not fit."""
    import segno

    drawn = io.StringIO()
    segno.make(link, error="L", micro=False).terminal(drawn, border=2, compact=True)
    rows = drawn.getvalue().splitlines()
    # segno draws the light modules.
    start, end = ("", "") if os.environ.get("NO_COLOR") else ("\x1b[97;40m", "\x1b[0m")
    return "".join(f"{start}{row}{end}\n" for row in rows) if len(rows[0]) <= width else ""
