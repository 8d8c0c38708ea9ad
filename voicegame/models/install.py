"""Installing a model so that it is either whole or not there at all."""

import shutil
import zipfile
import zlib
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path, PureWindowsPath

from filelock import FileLock, Timeout

from voicegame.audio.process.wire import SecondState
from voicegame.core.messages import Msg, Problem, msg
from voicegame.language.locales import Locale
from voicegame.models import catalogue, told
from voicegame.models.check import SECOND_FAULTS, check_model, check_second
from voicegame.models.download import download_files, download_zip, mirror
from voicegame.system.held_files import when_free
from voicegame.system.textfile import MEGABYTE, reason_of

UNPACKED_LIMIT = 1024 * MEGABYTE
MOST_FILES = 1000
SCAN_SECONDS = 20
# RuntimeError is an encrypted zip, or one packed by a method that Python lacks.
BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, UnicodeError)


def install_model(locale: Locale, tell: Callable[[Msg], None], source: Path | None = None) -> Path:
    """From a zip or a folder, or with no `source` from the network."""
    name, entry = locale.manifest.model, catalogue.published(locale)
    if not name or not (source or entry):
        raise Problem("model-unknown", language=locale.name, tag=locale.tag)

    def prepare(staging: Path) -> Path:
        if source is None:
            download_zip(name, entry, staging / "model.zip", tell)
        if source and source.is_dir():
            found = catalogue.model_in(source)
            model = _copied(found, found.rglob("*"), staging / "model")
        else:
            model = _unzipped(source or staging / "model.zip", staging, catalogue.model_in)
        check_model(locale, model, called=source or Path(name))
        return model

    return _install(name, prepare)


def install_second(tell: Callable[[Msg], None], source: Path | None = None) -> Path:
    """From a zip or a folder, or with no `source` from the mirror or else the model's hub."""
    entry = catalogue.read_catalogue().second
    called = str(source or entry.name)

    def prepare(staging: Path) -> Path:
        model = staging / "model"
        if source and source.is_dir():
            # A copy of the hub's whole folder holds gigabytes of other variants.
            found = catalogue.second_in(source)
            _copied(found, (found / part for part in entry.files), model)
        elif source:
            model = _unzipped(source, staging, catalogue.second_in)
        else:
            model = _fetched(entry, staging, catalogue.second_in, tell)
        if wrong := _wrong_part(entry, model):
            raise Problem("second-checksum", path=called, part=wrong)
        state = check_second(model)
        if state is SecondState.DAMAGED:
            raise Problem("model-damaged", path=called)
        if state is not SecondState.IN_USE:  # the files are right, so fetching again cannot help
            tell(msg(SECOND_FAULTS[state]))
        return model

    installed = _install(entry.name, prepare)
    told.forget_second_model()
    return installed


def install_voice(voice: catalogue.OnAHub, tell: Callable[[Msg], None]) -> Path:
    def voice_in(folder: Path) -> Path:
        return folder / voice.name if (folder / voice.name).is_dir() else folder

    def prepare(staging: Path) -> Path:
        model = _fetched(voice, staging, voice_in, tell)
        if part := _wrong_part(voice, model):
            raise Problem("natural-checksum", path=voice.name, part=part)
        return model

    return _install(voice.name, prepare)


def _fetched(
    entry: catalogue.OnAHub,
    staging: Path,
    model_in: Callable[[Path], Path],
    tell: Callable[[Msg], None],
) -> Path:
    """From the mirror as a zip, or else from the hub."""
    if mirror():
        download_zip(entry.name, None, staging / f"{entry.name}.zip", tell)
        return _unzipped(staging / f"{entry.name}.zip", staging, model_in)
    download_files(entry.source, entry.files, staging / "model", tell)
    return staging / "model"


def _wrong_part(entry: catalogue.OnAHub, model: Path) -> str | None:
    for part, published in entry.files.items():
        if not (model / part).is_file():
            return part
        with (model / part).open("rb") as file:
            if not published.matches(file):
                return part
    return None


def _install(name: str, prepare: Callable[[Path], Path]) -> Path:
    """`prepare` leaves a checked model somewhere in the empty folder that it is given."""
    root = catalogue.install_folder()
    staging = root / f".{name}.partial"
    try:
        root.mkdir(parents=True, exist_ok=True)
        with FileLock(root.with_name(f"{name}.lock"), timeout=0):
            try:
                shutil.rmtree(staging, ignore_errors=True)
                staging.mkdir()
                return _put_in_place(prepare(staging), root / name, aside=staging / "old")
            finally:
                shutil.rmtree(staging, ignore_errors=True)
    except Timeout as error:
        raise Problem("model-being-installed") from error
    except OSError as error:
        raise Problem("model-not-written", path=str(root), reason=reason_of(error)) from error


def _put_in_place(model: Path, place: Path, aside: Path) -> Path:
    if place.exists():
        when_free(partial(place.rename, aside), SCAN_SECONDS)
    try:
        return when_free(partial(model.rename, place), SCAN_SECONDS)
    except OSError:
        if aside.exists():
            aside.rename(place)
        raise


def _copied(model: Path, contents: Iterable[Path], into: Path) -> Path:
    paths = list(contents)
    _check_size([path.stat().st_size for path in paths])
    # Contents only: a read-only source must not give a copy that cannot be replaced.
    for path in filter(Path.is_file, paths):
        copy = into / path.relative_to(model)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, copy)
    return into


def _unzipped(source: Path, staging: Path, model_in: Callable[[Path], Path]) -> Path:
    into = staging / "model"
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
        return model_in(into)
    except Problem as problem:
        raise Problem(problem.message.id, **problem.message.args | {"path": str(source)}) from None


def _check_size(sizes: list[int]) -> None:
    # zipfile stops at each member's stated size, so a zip gains nothing by lying about it.
    if sum(sizes) > UNPACKED_LIMIT:
        raise Problem("model-too-large", megabytes=UNPACKED_LIMIT // MEGABYTE)
    if len(sizes) > MOST_FILES:
        raise Problem("model-too-many-files", files=MOST_FILES)
