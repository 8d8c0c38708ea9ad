"""Zips of the real test model, and a locale that vouches for one."""

import hashlib
import io
import os
import shutil
import zipfile
from functools import cache

from voicegame.system.folders import shipped


@cache
def zipped(model):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in sorted(model.rglob("*")):
            archive.write(path, path.relative_to(model.parent))
    return data.getvalue()


def publish(mirror, model, folder):
    """The test model's zip is not the publisher's, so a copy of English names its checksum."""
    mirror.files[f"/{model.name}.zip"] = data = zipped(model)
    manifest = shutil.copytree(shipped("locales") / "en", folder / "en") / "manifest.toml"
    checksum = f'model_checksum = "sha256:{hashlib.sha256(data).hexdigest()}"\n'
    manifest.write_text(checksum + manifest.read_text("utf-8"), "utf-8")
    return str(folder)


def altered_copy(model, to, changes):
    """Links to the model's files, less or other than those in `changes`."""
    shutil.copytree(model, to, copy_function=os.symlink)
    for part, content in changes.items():
        (to / part).unlink(missing_ok=True)
        if content is not None:
            (to / part).write_bytes(content)
    return to
