"""Where speech models are, and where they come from."""

import hashlib
from io import BufferedRandom, BufferedReader
from pathlib import Path

from msgspec import Struct

from voicegame.core.messages import Problem
from voicegame.language.files import read_toml
from voicegame.language.locales import Locale
from voicegame.system import folders

ACOUSTIC_MODEL = "am/final.mdl"
ESSENTIAL = (ACOUSTIC_MODEL, "conf/mfcc.conf")
FOR_GRAMMARS = ("graph/HCLr.fst", "graph/Gr.fst")


class Published(Struct, frozen=True):
    checksum: str  # algorithm:hex
    bytes: int = 0
    licence: str = ""
    other_sources: tuple[str, ...] = ()

    def matches(self, file: BufferedRandom | BufferedReader) -> bool:
        algorithm, _, expected = self.checksum.partition(":")
        file.seek(0)
        digest = hashlib.file_digest(file, lambda: hashlib.new(algorithm, usedforsecurity=False))
        return digest.hexdigest() == expected


class OnAHub(Struct, frozen=True):
    """A model that is a few loose files."""

    name: str
    source: str
    licence: str
    files: dict[str, Published]


class Catalogue(Struct, frozen=True):
    publisher: str
    models: dict[str, Published]
    second: OnAHub
    voices: dict[str, OnAHub]


def read_catalogue() -> Catalogue:
    return read_toml(folders.shipped("models") / "manifest.toml", Catalogue)


def published(locale: Locale) -> Published | None:
    """A locale may vouch for a model that the catalogue does not list."""
    manifest = locale.manifest
    if manifest.model_checksum:
        return Published(manifest.model_checksum)
    return read_catalogue().models.get(manifest.model)


def install_folder() -> Path:
    return folders.player_data() / "models"


def find_model(locale: Locale) -> Path | None:
    """The language's model, or None. One that cannot work raises a Problem."""
    folder = _folder_named(locale.manifest.model)
    return model_in(folder) if folder else None


def find_second() -> Path | None:
    """The second model, or None. One that lacks a file raises a Problem."""
    folder = _folder_named(read_catalogue().second.name)
    return second_in(folder) if folder else None


def natural_voice_for(language: str) -> OnAHub | None:
    return read_catalogue().voices.get(language.partition("-")[0])


def find_voice(voice: OnAHub) -> Path | None:
    """Its ONNX file, beside which Piper finds the rest. None if any part is missing."""
    folder = _folder_named(voice.name)
    is_whole = folder and all((folder / part).is_file() for part in voice.files)
    return folder / f"{voice.name}.onnx" if folder and is_whole else None


def _folder_named(name: str) -> Path | None:
    for root in (folders.from_variable("VOICEGAME_MODELS"), install_folder()):
        if name and root and (root / name).is_dir():
            return root / name
    return None


def second_in(folder: Path) -> Path:
    """The folder itself, or the one inside it that holds the files."""
    parts = read_catalogue().second.files
    places = (folder, *sorted(folder.glob("*/")))
    model = next((at for at in places if any((at / part).exists() for part in parts)), folder)
    for part in parts:
        if not (model / part).is_file() or not (model / part).stat().st_size:
            raise Problem("second-incomplete", path=str(folder), part=part)
    return model


def model_in(folder: Path) -> Path:
    """Unpacking a zip by hand often leaves the model one folder deeper."""
    nested = (path.parents[1] for path in sorted(folder.glob(f"*/{ACOUSTIC_MODEL}")))
    model = folder if (folder / ACOUSTIC_MODEL).exists() else next(nested, folder)
    for part in (*ESSENTIAL, *FOR_GRAMMARS):
        path = model / part
        if part in FOR_GRAMMARS and not path.exists() and (model / "graph/HCLG.fst").exists():
            raise Problem("model-takes-no-grammar", path=str(folder))
        if not path.is_file() or not path.stat().st_size:
            raise Problem("model-incomplete", path=str(folder), part=part)
    return model
