"""One file for each person who has taught the game their voice. It holds no sound."""

import tomllib
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from glob import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

import msgspec

from voicegame.core.messages import Msg, Problem, msg
from voicegame.core.voice import FRAME_BYTES
from voicegame.profile.taught import Taught
from voicegame.storage.stored_file import SIZE_LIMIT, StoredFile
from voicegame.system import folders
from voicegame.system.held_files import when_free
from voicegame.system.textfile import reason_of

VOICE_FORMAT = 1


class Voices:
    def __init__(self, folder: Path, notices: list[Msg]) -> None:
        self._folder, self._notices = folder, notices
        self._known: dict[str, Taught] = {}
        self.undeleted: set[str] = set()  # forgotten, but the disk has yet to let them go

    def of(self, person: str, name: str) -> Taught:
        if person not in self._known:
            self._known[person] = self._read(self._file(person), name)
        return self._known[person]

    def change(self, person: str, name: str, change: Callable[[Taught], Taught]) -> None:
        """Made on what the file holds now, which another copy may have changed."""
        file = self._file(person)
        try:
            self.delete_forgotten()
            with file.lock():
                self._known[person] = before = self._read(file, name)
                if (taught := change(before)) == before:
                    return
                content = {"model": _model(), **msgspec.to_builtins(taught)}
                if len(msgspec.json.encode(content)) > SIZE_LIMIT - FRAME_BYTES:
                    raise Problem("voice-is-full", name=name)
                file.write(content, keep_previous=False)
        except OSError as error:
            reason = file.left_alone_because or reason_of(error)
            raise Problem("voice-not-stored", reason=reason) from error
        self._known[person] = taught

    def forget(self, person: str) -> None:
        self._known[person] = Taught()
        self.undeleted.add(person)

    def delete_forgotten(self) -> None:
        """With drafts and whatever was set aside as damaged. Raises OSError."""
        for person in list(self.undeleted):
            for path in self._folder.glob(f"{escape(self._file(person).path.stem)}.*"):
                when_free(partial(path.unlink, missing_ok=True))
            self.undeleted.remove(person)

    def _file(self, person: str) -> StoredFile:
        # Its troubles are told here, in one plain message.
        return StoredFile(self._folder / f"{quote(person, safe='')}.json", VOICE_FORMAT, notices=[])

    def _read(self, file: StoredFile, name: str) -> Taught:
        was_there = file.path.exists()
        if taught := file.read(_taught):
            return taught
        if file.left_alone_because:
            self._notices.append(file.left_alone_because)
        elif was_there:
            self._notices.append(msg("voice-lost", name=name))
            with suppress(OSError):
                file.delete()
        return Taught()


def _taught(content: dict[str, Any]) -> Taught | None:
    """None if another model made the frames, so that they cannot be compared."""
    if content["model"] != _model():
        return None
    taught = msgspec.convert(content, Taught)
    if any(not e.frames or len(e.frames) % FRAME_BYTES for e in (*taught.given, *taught.from_play)):
        raise ValueError("frames")
    return taught


@cache
def _model() -> str:
    """The checksum of the encoder that this release installs."""
    manifest = tomllib.loads((folders.shipped("models") / "manifest.toml").read_text("utf-8"))
    files = manifest["second"]["files"]
    return " ".join(files[name]["checksum"] for name in files if "encoder" in name)
