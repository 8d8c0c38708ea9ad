"""settings.json, which people edit and which several running copies may change."""

from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import asdict

from voicegame.core.messages import Msg, msg
from voicegame.language.locales import Locales
from voicegame.profile.settings import Settings
from voicegame.storage.stored_file import StoredFile
from voicegame.system.textfile import storable

SETTINGS_FORMAT = 1
KEYS = frozenset(Settings.__struct_encode_fields__)


class SettingsFile:
    def __init__(self, path: Path, notices: list[Msg]) -> None:
        self._file = StoredFile(path, SETTINGS_FORMAT, notices, assumed_format=1)
        self._notices = notices
        self._found: dict[str, Any] | None = None  # none until mistakes have been looked for
        self._unwritten: dict[str, Any] = {}

    def load(self) -> Settings:
        """Changes nothing on disk, since some commands end without telling the player any news."""
        return _settings_in(self._file.peek(dict) or {})

    def report_mistakes(self) -> None:
        if self._found is None:
            self._read()

    def change(self, before: Settings, after: Settings) -> None:
        """Remember what differs, for `flush`."""
        old = asdict(before)
        for key, value in asdict(after).items():
            if value != old[key]:
                self._unwritten[key] = storable(value) if isinstance(value, str) else value

    def flush(self) -> None:
        """Change what is on disk now, so that another copy's changes stay. Raises OSError."""
        if not self._unwritten:
            return
        with self._file.lock():
            found = self._read()
            self._file.write(found | asdict(_settings_in(found)) | self._unwritten)
        self._unwritten.clear()

    def _read(self) -> dict[str, Any]:
        found = self._found = self._file.read(dict) or {}
        path = str(self._file.path)
        for key, value in found.items():
            if key not in KEYS:
                self._notices.append(msg("setting-unknown", path=path, key=key[:40]))
            elif not _is_allowed(key, value) or (key == "language" and _is_no_language(value)):
                shown = msgspec.json.encode(value).decode()[:40]
                self._notices.append(msg("setting-invalid", path=path, key=key, value=shown))
        return found


def _settings_in(found: dict[str, Any]) -> Settings:
    return _convert({key: value for key, value in found.items() if _is_allowed(key, value)})


def _is_allowed(key: str, value: object) -> bool:
    try:
        _convert({key: value})
    except msgspec.ValidationError:
        return False
    return True


def _is_no_language(value: str | None) -> bool:
    """Such a value stays in the file, since its locale's folder may be back at the next launch."""
    return bool(value and Locales().meant_by(value) is None)


def _convert(values: dict[str, Any]) -> Settings:
    # Not strict, because "200" or 200.0 can only mean 200.
    return msgspec.convert(values, Settings, strict=False)
