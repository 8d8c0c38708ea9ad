"""The third parties' licences, gathered in one folder with an index."""

import shutil
import sys
from pathlib import Path
from typing import NamedTuple

STANDARD_TEXTS = Path("/usr/share/common-licenses")
# What the packages do not say themselves: a note, and the standard texts that apply.
SUPPLEMENTS = {
    "fluent.runtime": ("By Mozilla.", ["Apache-2.0"]),
    "fluent.syntax": ("By Mozilla.", ["Apache-2.0"]),
    "libsqlite": ("In the public domain.", []),
    "pypiwin32": ("Another name for pywin32, with no code of its own.", []),
    "sounddevice": (
        "It brings PortAudio, by Ross Bencina and Phil Burk, under the MIT licence.",
        [],
    ),
    "vosk": (
        "By Alpha Cephei. It is built with Kaldi and OpenFst (Apache 2.0) and OpenBLAS (BSD). It "
        "brings winpthreads (MIT), and GCC's runtime libraries under the GCC Runtime Library "
        "Exception.",
        ["Apache-2.0"],
    ),
}


class Part(NamedTuple):
    name: str
    version: str
    licence_files: list[Path]


def collect(parts: list[Part], into: Path) -> str:
    """Copy each part's texts, and return the index as Markdown."""
    index = ["# Licences", "", "voicegame for Windows holds these parts.", ""]
    for part in sorted(parts, key=lambda part: part.name.lower()):
        note, standard = SUPPLEMENTS.get(part.name, ("", []))
        files = [*part.licence_files, *(STANDARD_TEXTS / name for name in standard)]
        if not (files or note):
            sys.exit(f"{part.name} has no licence file. Add it to SUPPLEMENTS in {__file__}.")
        links = []
        for number, file in enumerate(files, 1):
            copy = into / f"{part.name}-{number}.txt"
            into.mkdir(exist_ok=True)
            shutil.copyfile(file, copy)
            links.append(f"[{part.name}, text {number}](../{into.name}/{copy.name})")
        index.append(f"- **{part.name} {part.version}.** {note} {', '.join(links)}")
    return "\n".join(index)
