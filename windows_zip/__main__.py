"""Puts the parts together in a scratch folder, and zips it."""

import compileall
import shutil
import sys
import tempfile
from pathlib import Path
from py_compile import PycInvalidationMode

from windows_zip import launcher, licences, manual, packages, runtime

LARGEST_MEGABYTES = 200


def _compile(library: Path) -> None:
    """For a quick first word. By hash, since unpacking changes the files' times."""
    if sys.version_info[:2] != (3, 11):
        print("Only Python 3.11 can compile ahead, so the game's first start will be slower.")
        return
    mode = PycInvalidationMode.CHECKED_HASH
    compileall.compile_dir(
        library, quiet=2, workers=0, invalidation_mode=mode, stripdir=str(library.parent)
    )


def build(target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=target.parent) as name:
        scratch = Path(name)
        app = scratch / "voicegame"
        site_packages = app / "python/Lib/site-packages"
        parts = runtime.install(app / "python", scratch / "conda")
        parts += packages.install(site_packages, scratch)
        parts.append(launcher.write(app / "voicegame.exe"))
        launcher.write(app / "doctor.exe", "doctor", "--listen")
        _compile(app / "python/Lib")
        index = licences.collect(parts, app / "licences")
        manual.write(app, index)
        packed = Path(shutil.make_archive(str(scratch / "packed"), "zip", scratch, app.name))
        megabytes = packed.stat().st_size / 10**6
        if megabytes >= LARGEST_MEGABYTES:
            sys.exit(f"The zip has {megabytes:.0f} MB, and the limit is {LARGEST_MEGABYTES}.")
        packed.replace(target)
    print(f"{target}: {megabytes:.0f} MB")


if __name__ == "__main__":
    build(Path(sys.argv[1]).absolute())
