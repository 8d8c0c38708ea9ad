"""Python for Windows and the C++ runtime, from conda-forge, less what the game never uses."""

import json
import shutil
import subprocess
from pathlib import Path

from windows_zip import LOCKS
from windows_zip.licences import Part

UNUSED = shutil.ignore_patterns(
    *("__pycache__", "test", "_test*", "*_test.pyd", "xxlimited*", "site-packages"),
    *("ensurepip", "venv", "distutils", "lib2to3", "idlelib", "*tkinter*", "turtle*"),
)
# With this file Python ignores the variables, registry keys and packages of any other Python.
SEARCH_PATH = "Lib\nDLLs\nimport site\n"


def install(into: Path, scratch: Path) -> list[Part]:
    subprocess.run(
        [
            *("micromamba", "create", "--quiet", "--yes", "--no-deps", "--prefix", str(scratch)),
            *("--platform", "win-64", "--channel", "conda-forge", "--override-channels"),
            *(LOCKS / "windows-python.txt").read_text("utf-8").split(),
        ],
        check=True,
    )
    for folder in ("Lib", "DLLs"):
        shutil.copytree(scratch / folder, into / folder, ignore=UNUSED)
    # Beside python.exe, Windows finds a library with no change to PATH.
    for file in (
        *scratch.glob("Library/bin/*.dll"),
        *scratch.glob("*.dll"),
        scratch / "python.exe",
    ):
        shutil.copy(file, into)
    (into / "python311._pth").write_text(SEARCH_PATH, "utf-8")
    return [_part(record) for record in scratch.glob("conda-meta/*.json")]


def _part(record: Path) -> Part:
    package = json.loads(record.read_text("utf-8"))
    folder = Path(package["extracted_package_dir"]) / "info/licenses"
    texts = (path for path in folder.glob("*") if path.suffix not in (".RTF", ".DOCX"))
    return Part(package["name"], package["version"], sorted(texts))
