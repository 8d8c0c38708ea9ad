"""The game and its libraries, as Windows wheels."""

import re
import shutil
import subprocess
import sys
from importlib.metadata import Distribution, distributions
from pathlib import Path

from windows_zip import LOCKS, ROOT
from windows_zip.licences import Part

LEFT_OUT = (
    # GPL programs, and builds of PortAudio with the ASIO SDK, whose free licence is the GPL.
    "speech_recognition/flac-*",
    "[Ss]peech[Rr]ecognition-*/licenses/LICENSE-FLAC.txt",
    "_sounddevice_data/portaudio-binaries/*asio*",
    # The game never uses these.
    "_sounddevice_data/portaudio-binaries/*32bit*",
    "_sounddevice_data/portaudio-binaries/*arm64*",
    "speech_recognition/pocketsphinx-data",
    *("adodbapi", "isapi", "pythonwin", "win32comext", "PyWin32.chm", "win32/*.exe"),
    *("onnx/backend", "onnxruntime/transformers", "numpy/**/tests", "comtypes/test"),
    # Scripts made for Linux, and notes that name the builder's folders.
    *("bin", ".lock", "*/direct_url.json", "*/uv_cache.json"),
)
LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)


def install(into: Path, scratch: Path) -> list[Part]:
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", str(scratch)]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    (wheel,) = scratch.glob("voicegame-*.whl")
    install_wheels(into, "--requirement", str(LOCKS / "windows.txt"), str(wheel))
    for path in {path for pattern in LEFT_OUT for path in into.glob(pattern)}:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
    return [_part(package) for package in distributions(path=[str(into)])]


def install_wheels(into: Path, *requirements: str) -> None:
    """With uv, since pip judges markers for the machine that it runs on."""
    subprocess.run(
        [
            *(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--no-deps"),
            *("--python-version", "3.11", "--python-platform", "x86_64-pc-windows-msvc"),
            *("--link-mode", "copy", "--target", str(into), *requirements),
        ],
        check=True,
    )


def _part(package: Distribution) -> Part:
    named = (file for file in package.files or () if LICENCE_FILE.search(str(file)))
    paths = (Path(str(file.locate())) for file in named if file.suffix != ".py")
    return Part(package.name, package.version, sorted(filter(Path.is_file, paths)))
