"""Whisper's vocabulary of byte strings.

The tokenizers library would do this, but it brings a client for the model hub along with it.
"""

import re
from collections.abc import Iterable
from pathlib import Path

import msgspec

LONGEST_TOKEN = 24  # bytes
# With these it writes notes on what is no speech: [BLANK_AUDIO], (barking), *sighs*.
NOTE_MARKS = "[](){}<>*#♩♪♫♬"


class _Added(msgspec.Struct):
    id: int
    content: str


class _Model(msgspec.Struct):
    vocab: dict[str, int]


class _File(msgspec.Struct):
    added_tokens: list[_Added]
    model: _Model


class Tokens:
    def __init__(self, path: Path) -> None:
        file = msgspec.json.decode(path.read_bytes(), type=_File)
        self.special = {added.content.strip("<|>"): added.id for added in file.added_tokens}
        # The file writes a byte that cannot be printed as the next free letter from 256 on.
        plain = [*range(33, 127), *range(161, 173), *range(174, 256)]
        others = [byte for byte in range(256) if byte not in plain]
        to_bytes = {256 + index: byte for index, byte in enumerate(others)}
        self._ids = {
            text.translate(to_bytes).encode("latin-1"): n for text, n in file.model.vocab.items()
        }
        self._bytes = {number: data for data, number in self._ids.items()}
        self.notes = self._holding(NOTE_MARKS)

    def _holding(self, marks: str) -> list[int]:
        """Every token of text that has one of these characters in it."""
        pattern = re.compile(b"|".join(re.escape(mark.encode()) for mark in marks))
        found = (number for data, number in self._ids.items() if pattern.search(data))
        return sorted(set(found) - set(self.special.values()))

    def encode(self, text: str) -> list[int]:
        """The longest token each time, which is close enough for a prompt."""
        data, ids = text.encode(), []
        while data:
            size = next(n for n in range(LONGEST_TOKEN, 0, -1) if data[:n] in self._ids)
            ids.append(self._ids[data[:size]])
            data = data[size:]
        return ids

    def bytes_of(self, number: int) -> bytes:
        return self._bytes.get(number, b"")

    def decode(self, ids: Iterable[int]) -> str:
        return b"".join(map(self.bytes_of, ids)).decode(errors="ignore")
