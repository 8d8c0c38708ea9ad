"""What the player has been told about the optional parts of hearing, so that it is told once."""

from contextlib import suppress
from pathlib import Path

from voicegame.system import folders


def has_been_told(message_id: str) -> bool:
    try:
        return (_folder() / message_id).exists()
    except OSError:
        return False


def remember(message_id: str) -> None:
    with suppress(OSError):  # at worst, it is told again
        _folder().mkdir(parents=True, exist_ok=True)
        (_folder() / message_id).touch()


def forget_second_model() -> None:
    with suppress(OSError):
        for note in _folder().glob("second-*"):
            note.unlink()


def _folder() -> Path:
    return folders.player_data() / "notices"
