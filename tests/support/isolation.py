"""Runs the program with no network and an empty home, and notes what each of its processes does."""

import re
import shutil
from pathlib import Path

from tests.support.program import COMMAND

OWN_FOLDERS = (".config/voicegame", ".local/share/voicegame", ".cache/voicegame")
NAMESPACE = ("unshare", "--user", "--map-root-user", "--net")
UNSET = (
    *("VOICEGAME_HOME", "TMPDIR", "PULSE_COOKIE", "PULSE_RUNTIME_PATH"),
    *("CI", "GITHUB_ACTIONS"),  # a library may keep quiet where these are set
    *("XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"),
)
WRITES = re.compile(
    r"^(open\w*\(.*O_(WRONLY|RDWR|CREAT)|(creat|mkdir|mknod|rename|link|symlink|truncate)\w*\()"
)
# PortAudio asks JACK for its devices, and JACK's library opens its shared memory to answer.
SOUND_DEVICES = re.compile(r"/dev/(null$|snd/|shm/jack)")
# A name, after the folder that it may be relative to.
PATH = re.compile(r'(?:<([^<>]*)>, )?"([^"]*)"')


class Isolation:
    def __init__(self, folder):
        self.home = folder / "empty-home"
        self.home.mkdir()
        self._trace = folder / "trace"
        self._trace.mkdir()

    def command(self, *program):
        """Nothing outlives it: the first process of a namespace takes the others along."""
        return [
            *(*NAMESPACE, "--pid", "--kill-child", "--mount-proc"),
            *("strace", "-ff", "--seccomp-bpf", "-y", "-e", "trace=%file,%network"),
            *("-o", str(self._trace / "thread")),
            *("env", "--chdir", str(self.home), *(f"--unset={name}" for name in UNSET)),
            *(f"HOME={self.home}", "ORT_DISABLE_TELEMETRY=0", "PYTHONDONTWRITEBYTECODE=1"),
            *(program or COMMAND),
        ]

    def add_model(self, folder):
        shutil.copytree(folder, self.home / OWN_FOLDERS[1] / "models" / folder.name)

    def has_opened(self, name):
        return any(call.startswith("open") and name in call for call in self._calls())

    def contacts(self):
        """Every call that names an internet address, whether or not it got through."""
        calls = (call for call in self._calls() if call.startswith(("connect", "send")))
        return sorted({call for call in calls if "sa_family=AF_INET" in call})

    def written_elsewhere(self):
        own = [self.home / folder for folder in OWN_FOLDERS]
        return sorted(
            str(path)
            for path in {*self._written(), *self.home.rglob("*")}
            if not any(path.is_relative_to(folder) or folder.is_relative_to(path) for folder in own)
            and not SOUND_DEVICES.match(str(path))
        )

    def _written(self):
        for call in self._calls():
            if WRITES.match(call) and " = -1 " not in call:
                folder, name = PATH.findall(call)[-1]
                yield Path(self.home, folder, name)

    def _calls(self):
        for file in self._trace.iterdir():
            yield from file.read_text(errors="replace").splitlines()
