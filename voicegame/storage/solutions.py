"""Solved games, kept so that they need solving only once. Losing this folder loses nothing."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import msgspec

from voicegame.core.messages import Problem
from voicegame.system.textfile import read_text

Chances = list[Annotated[float, msgspec.Meta(ge=0, le=1)]]


class SolutionFiles:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def load(self, key: str) -> list[float] | None:
        try:
            return msgspec.json.decode(read_text(self._folder / f"{key}.json"), type=Chances)
        except (Problem, msgspec.DecodeError):
            return None

    def save(self, key: str, values: list[float]) -> None:
        with suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
            draft = self._folder / f"{key}.{os.getpid()}"
            draft.write_bytes(msgspec.json.encode(values))
            draft.replace(self._folder / f"{key}.json")
