"""Fits a reply to a braille display, which shows only the cursor's line."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from prompt_toolkit.utils import get_cwidth

from voicegame.dialogue.output.reply import Gist, Purpose, Reply
from voicegame.language.spelling import sentences_of

MORE = ".."  # the rest is in the lines above
FEWEST_CELLS_OF_A_RESULT = 8


class Page(NamedTuple):
    lines: list[str]
    cursor_line: str


def fit(page: Page, reply: Reply, short_prompts: Sequence[str], cells: int) -> Page:
    """`page` has the prompt alone on its cursor line, or nothing. One cell is the cursor's."""
    room, prompt = cells - 1, page.cursor_line
    told = [line.text for line in reply.lines]
    prompts = _prompts(prompt, short_prompts, room) if prompt else [""]
    # An answer to the player's own question matters more than the question that still stands.
    endings = prompts if reply.purpose is Purpose.GOES_ON else [*prompts, ""]
    # An answer comes first in its reply; of the game's own news, the last is the nearest.
    chief = told[-1:] if reply.purpose is Purpose.GOES_ON else told[:1]
    result, ending = next(
        (
            pair
            for pair in _pairs(told, chief, reply.gist, endings)
            if get_cwidth(_joined(*pair)) <= room
        ),
        None,
    ) or _clipped(chief, reply.gist, endings[-1], room)
    lines = list(page.lines)
    if told and result == " ".join(told) and lines[: len(told)] == told:
        del lines[: len(told)]
    elif lines and result == lines[-1]:
        lines.pop()
    if ending and ending not in (prompt, *short_prompts):
        lines.append(prompt)  # it had to be cut
    return Page(lines, _joined(result, ending))


def _prompts(prompt: str, shorter: Sequence[str], room: int) -> list[str]:
    """Those that fit, from the longest. Failing all, as many of the last words as do."""
    if fitting := [text for text in (prompt, *shorter) if get_cwidth(text) <= room]:
        return fitting
    asking = next((s for s in sentences_of(prompt) if s.endswith("?")), None)
    if asking is None:
        return [_clip(prompt, room)]
    words = asking.split()
    tails = (" ".join(words[start:]) for start in range(len(words)))
    return [next((tail for tail in tails if get_cwidth(tail) <= room), _clip(asking, room))]


def _pairs(
    told: list[str], chief: list[str], gist: Sequence[Gist], endings: list[str]
) -> Iterator[tuple[str, str]]:
    """Results and prompts, from the fullest to the barest."""
    if not told and not gist:
        yield "", endings[0]
        return
    if told:
        yield " ".join(told), endings[0]
    if gist:
        results = [", ".join(g.text for g in gist) + ".", " ".join(g.short for g in gist)]
        results.append("".join(g.short for g in gist))
        for count in range(len(gist) - 1, 0, -1):
            results.append(", ".join(g.text for g in gist[:count]) + MORE)
            results.append(" ".join(g.short for g in gist[:count]) + MORE)
        results[0] = results[0].replace("!.", "!").replace("..", ".").replace("?.", "?")
    else:
        results = [" ".join(told), *chief]
    for result in results:
        yield from ((result, ending) for ending in endings)


def _clipped(chief: list[str], gist: Sequence[Gist], ending: str, room: int) -> tuple[str, str]:
    left = room - get_cwidth(ending) - bool(ending)
    if gist:
        return _clip(gist[0].short, left, mark=""), ending
    return (_clip(chief[0], left) if left >= FEWEST_CELLS_OF_A_RESULT else ""), ending


def _clip(text: str, room: int, mark: str = MORE) -> str:
    if get_cwidth(text) <= room:
        return text
    kept = text
    while kept and get_cwidth(kept + mark) > room:
        kept = kept[:-1]
    if text[len(kept)].isalnum() and " " in kept:
        kept = kept.rpartition(" ")[0]
    return kept.rstrip(" ,.:") + mark


def _joined(result: str, ending: str) -> str:
    return f"{result} {ending}".strip()
