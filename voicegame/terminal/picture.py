"""The table, drawn. Every colour is also named, and prompt_toolkit honours NO_COLOR."""

from collections.abc import Sequence

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.utils import get_cwidth

from voicegame.dialogue.reply import PictureRow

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
