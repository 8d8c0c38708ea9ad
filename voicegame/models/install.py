"""Installing a model so that it is either whole or not there at all."""

import shutil
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path, PureWindowsPath

from filelock import FileLock, Timeout

from voicegame.language.locales import Locale
from voicegame.models import catalogue
from voicegame.models.check import check_model
from voicegame.models.download import download
from voicegame.textfile import MEGABYTE, reason_of
from voicegame.words import Msg, Problem

UNPACKED_LIMIT = 1024 * MEGABYTE
MOST_FILES = 1000
# RuntimeError is an encrypted zip, or one packed by a method that Python lacks.
BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError)


def install_model(locale: Locale, tell: Callable[[Msg], None], source: Path | None = None) -> Path:
    """From a zip or a folder, or with no `source` from the network."""
    name, entry = locale.manifest.model, catalogue.published(locale)
    if not name or not (source or entry):
        raise Problem("model-unknown", language=locale.name, tag=locale.tag)
    root = catalogue.install_folder()
    staging = root / f".{name}.partial"
    try:
        root.mkdir(parents=True, exist_ok=True)
        with FileLock(root.with_name(f"{name}.lock"), timeout=0):
            try:
                shutil.rmtree(staging, ignore_errors=True)
                staging.mkdir()
                if source is None:
                    assert entry is not None
                    download(name, entry, staging / "model.zip", tell)
                model = _unpacked(source or staging / "model.zip", staging / "model")
                check_model(locale, model, called=source or Path(name))
                if (root / name).exists():
                    (root / name).rename(staging / "old")
                return model.rename(root / name)
            finally:
                shutil.rmtree(staging, ignore_errors=True)
    except Timeout as error:
        raise Problem("model-being-installed") from error
    except OSError as error:
        raise Problem("model-not-written", path=str(root), reason=reason_of(error)) from error


def _unpacked(source: Path, into: Path) -> Path:
    if source.is_dir():
        model = catalogue.model_in(source)
        _check_size([path.stat().st_size for path in model.rglob("*")])
        # Contents only: a read-only source must not give a copy that cannot be replaced.
        for path in filter(Path.is_file, model.rglob("*")):
            copy = into / path.relative_to(model)
            copy.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, copy)
        return into
    try:
        with zipfile.ZipFile(source) as archive:
            _check_size([member.file_size for member in archive.infolist()])
            for name in archive.namelist():
                if PureWindowsPath(name).anchor or ".." in PureWindowsPath(name).parts:
                    raise Problem("zip-escapes", path=str(source))
            archive.extractall(into)
    except BAD_ZIP as error:
        raise Problem("zip-damaged", path=str(source)) from error
    try:
        return catalogue.model_in(into)
    except Problem as problem:
        raise Problem(problem.message.id, **problem.message.args | {"path": str(source)}) from None


def _check_size(sizes: list[int]) -> None:
    # zipfile stops at each member's stated size, so a zip gains nothing by lying about it.
    if sum(sizes) > UNPACKED_LIMIT or len(sizes) > MOST_FILES:
        raise Problem("model-too-large", megabytes=UNPACKED_LIMIT // MEGABYTE)
