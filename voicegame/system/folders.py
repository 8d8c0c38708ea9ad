"""Where the program's own data and the player's files live."""

import os
from importlib import resources
from pathlib import Path

import platformdirs


def shipped(name: str) -> Path:
    """The `locales` or `models` folder: a checkout's own, or the copy inside the wheel."""
    package = Path(str(resources.files("voicegame")))
    packed = package / "_data" / name
    return packed if packed.is_dir() else package.parent / name


def from_variable(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser().absolute() if value else None


def player_data() -> Path:
    return from_variable("VOICEGAME_HOME") or platformdirs.user_data_path("voicegame", False)


def player_settings() -> Path:
    return from_variable("VOICEGAME_HOME") or platformdirs.user_config_path("voicegame", False)


def cache() -> Path:
    return from_variable("VOICEGAME_HOME") or platformdirs.user_cache_path("voicegame", False)
