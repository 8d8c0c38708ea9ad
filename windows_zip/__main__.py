"""Puts the parts together in a scratch folder, and zips it."""

import shutil
import sys
import tempfile
from pathlib import Path

from windows_zip import launcher, licences, manual, packages, runtime

LARGEST_MEGABYTES = 200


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
        index = licences.collect(parts, app / "licences")
        manual.write(app, index)
        packed = Path(shutil.make_archive(str(scratch / "packed"), "zip", scratch, app.name))
        megabytes = packed.stat().st_size / 10**6
        if megabytes >= LARGEST_MEGABYTES:
            sys.exit(f"The zip has {megabytes:.0f} MB, and the limit is {LARGEST_MEGABYTES}.")
        packed.replace(target)
    print(f"{target}: {megabytes:.0f} MB")


build(Path(sys.argv[1]).absolute())
