"""Whole conversations. To accept a change of wording: UPDATE_TRANSCRIPTS=1 scripts/test

The first line of a transcript holds the table as JSON. `Typed:`, `Said:` and `Doubtful:` lines
are the players'; all others are the game's.
"""

import json
import os
from pathlib import Path

import pytest

from tests.support.chat import Chat

TRANSCRIPTS = sorted(Path(__file__).with_name("transcripts").glob("*.txt"))


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_the_game_says_what_the_transcript_says(path):
    heading, *lines = path.read_text("utf-8").splitlines()
    chat = Chat(**json.loads(heading))
    ways = {
        "Typed": chat.type,
        "Said": chat.say,
        "Doubtful": lambda text: chat.say(text, sure=False),
    }
    played = [f"    {line.text}" for line in chat.lines]
    for line in lines:
        way, _, text = line.partition(": ")
        if way in ways:
            ways[way](text)
            played += [line, *(f"    {line.text}" for line in chat.lines)]
    if os.environ.get("UPDATE_TRANSCRIPTS"):
        path.write_text("\n".join([heading, *played, ""]), "utf-8")
        lines = played
    assert played == lines
