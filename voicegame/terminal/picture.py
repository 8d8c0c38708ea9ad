"""The table, drawn. Every colour is also named, and prompt_toolkit honours NO_COLOR."""

from collections.abc import Sequence

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth

from voicegame.dialogue.reply import PictureRow

LONGEST_LABEL = 12
# Each pair has a contrast of at least 7 to 1, whatever the terminal's own colours are.
ON_BLACK_TEXT = {
    "red": "#ff8787",
    "orange": "#ffaf00",
    "yellow": "#ffff00",
    "green": "#5fd75f",
    "blue": "#87afff",
    "purple": "#d787ff",
    "hive": "#ffd787",
    "bear": "#d7af87",
    "bee": "#ffff00",
    "zombee": "#5fd75f",
    "sleep": "#d0d0d0",
    "drop": "#ffaf00",
    "flower": "#ffffff",
}
STYLE = Style.from_dict(
    {name: f"bold #000000 bg:{colour}" for name, colour in ON_BLACK_TEXT.items()}
    | {"label": "bold"}
)


def draw(rows: Sequence[PictureRow], width: int) -> StyleAndTextTuples:
    """Cells wrap under each other, so that 40 columns are enough."""
    labels = [row.label[:LONGEST_LABEL] for row in rows]
    indent = max(map(get_cwidth, labels)) + 1
    drawn: StyleAndTextTuples = []
    for label, row in zip(labels, rows, strict=True):
        drawn.append(("class:label", label + " " * (indent - get_cwidth(label))))
        used = indent
        for style, text in row.cells:
            cell = f" {text} " if style == "plain" else f"[{text}]"
            if used > indent and used + get_cwidth(cell) > width:
                drawn.append(("", "\n" + " " * indent))
                used = indent
            drawn += [(f"class:{style}", cell), ("", " ")]
            used += get_cwidth(cell) + 1
        drawn.append(("", "\n"))
    return [*drawn, ("", "\n")]
