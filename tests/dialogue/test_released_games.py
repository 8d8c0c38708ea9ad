"""The same seed, and lines that the first release accepted, give the record that it gave.

Each game holds random phrases that the release took, and the digest of the record that the
release made of them. Yes-or-no questions are left out of it: the release recorded only some.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

from tests.support.chat import Chat
from voicegame.profile.settings import Settings

LINES = Path(__file__).with_name("released_games.jsonl").read_text("utf-8").splitlines()


@pytest.mark.parametrize(
    "game", [json.loads(line) for line in LINES], ids=lambda game: str(game["seed"])
)
def test_the_record_is_the_same(game):
    table = {key: game[key] for key in ("game", "players", "seed", "lang")}
    chat = Chat(**table, settings=Settings(output="text"), **game["rules"])
    chat.type(*game["lines"])
    record = [entry for entry in chat.record if entry.get("for") != "confirm"]
    assert sha256(json.dumps(record).encode()).hexdigest() == game["record_sha256"]
