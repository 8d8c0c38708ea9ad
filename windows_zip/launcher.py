"""voicegame.exe: distlib's launcher, the line that finds Python, and a zipped script."""

import io
import zipfile
from importlib import metadata, resources
from pathlib import Path

from windows_zip.licences import Part

FIND_PYTHON = b"#!<launcher_dir>\\python\\python.exe\n"
# A half-unpacked game has no words of its own, so Windows' `pause` keeps the traceback readable.
SCRIPT = """\
import os, sys, traceback
sys.argv[1:1] = {arguments!r}
try:
    from voicegame.cli.entry import main
    sys.exit(main())
except Exception:
    traceback.print_exc()
    if sys.stdin and sys.stdin.isatty():
        os.system("pause")
    sys.exit(1)
"""


def write(path: Path, *arguments: str) -> Part:
    """`arguments` come before those that the player gives."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr("__main__.py", SCRIPT.format(arguments=list(arguments)))
    program = (resources.files("distlib") / "t64.exe").read_bytes()
    path.write_bytes(program + FIND_PYTHON + script.getvalue())
    path.chmod(0o755)
    texts = (file for file in metadata.files("distlib") or () if file.name == "LICENSE.txt")
    return Part("distlib", metadata.version("distlib"), [Path(str(t.locate())) for t in texts])
