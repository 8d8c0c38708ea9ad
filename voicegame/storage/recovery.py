"""Brings back good saves that were set aside as damaged.

Release 0.1.0 composed accents before it compared the checksum, and so rejected any save that held
decomposed text, such as the path of a record file on macOS.
"""

import glob
from collections.abc import Callable, Collection
from contextlib import suppress
from pathlib import Path

from filelock import FileLock

from voicegame.storage.save_format import decode_save, save_file
from voicegame.storage.stored_file import DAMAGE, NewerFormat, StoredFile


def recover_saves(folder: Path, finished_ids: Callable[[], Collection[str]]) -> None:
    """Each good file is dealt with once: it becomes the save, or is renamed `.outdated-N`."""
    names = (path.name.rsplit(".", 2) for path in folder.glob("*.*.damaged-*"))
    for save_id in {name[0] for name in names}:
        file = save_file(folder / f"{save_id}.json", [])
        if good := _good_copies(file):
            wanted = save_id not in finished_ids() and not _was_deleted(file, good)
            # If the game is open elsewhere or the disk is read-only, a later listing tries again.
            with suppress(OSError), FileLock(file.path.with_suffix(".lock"), timeout=0):
                if wanted:
                    _restore_latest(file, good)
                for path in filter(Path.exists, good):
                    path.replace(path.with_suffix(path.suffix.replace("damaged", "outdated")))


def _good_copies(file: StoredFile) -> dict[Path, int]:
    """The set-aside versions whose checksum is right, with when each was saved."""
    good = {}
    for version in (file.path, file.previous):
        for path in version.parent.glob(f"{glob.escape(version.name)}.damaged-*"):
            with suppress(NewerFormat, *DAMAGE):
                good[path] = decode_save(file.decode(path)).saved_at
    return good


def _was_deleted(file: StoredFile, good: dict[Path, int]) -> bool:
    """With both versions set aside a game was no longer listed, so nobody could delete it."""
    if file.previous.exists() or any(path.stem == file.previous.name for path in good):
        return False
    # Deleting a game removes its lock file. Setting it aside does not.
    return not file.path.with_suffix(".lock").exists()


def _restore_latest(file: StoredFile, good: dict[Path, int]) -> None:
    if file.path.exists():
        return  # written after the others were set aside, so it is newer
    latest = max(good, key=good.__getitem__)
    current = file.peek(decode_save)
    if current is None or current.saved_at < good[latest]:
        latest.rename(file.path)
