"""A private desktop in the virtual room, with the real Orca and a braille display behind BRLTTY."""

import os
import re
import signal
import socket
import subprocess
import threading
import time
from contextlib import suppress

from tests.support.program import COMMAND, read_record
from tests.support.room import wait_for

PROGRAMS = ("orca", "brltty", "Xvfb", "xdotool", "openbox", "xfce4-terminal", "speech-dispatcher")
BRLAPI_BASE_PORT = 4101  # its addresses give the port as a distance from this one
# An entry of Orca's log can span lines, and ends where the voice's settings begin.
SPOKEN = re.compile(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=|None|\[?\{)", re.DOTALL)
ORCA_SETTINGS = """{
  "general": {}, "pronunciations": {}, "keybindings": {},
  "profiles": {"default": {
    "profile": ["Default", "default"], "enableKeyEcho": false, "enableBraille": true,
    "voices": {"default": {"rate": %d, "established": true}}
  }}
}"""


class BrailleDisplay:
    """The far end of BRLTTY's virtual driver, which reports the cells as text."""

    def __init__(self, address, cells):
        self.shown = []
        self._socket = socket.socket(socket.AF_UNIX)
        wait_for(lambda: self._socket.connect_ex(str(address)) == 0, "BRLTTY")
        self._socket.sendall(b"cells %d\n" % cells)
        threading.Thread(target=self._follow, daemon=True).start()

    @property
    def cells(self):
        return self.shown[-1] if self.shown else ""

    def _follow(self):
        with self._socket, self._socket.makefile(errors="replace") as reports, suppress(OSError):
            for report in reports:
                if found := re.fullmatch(r'Visual "(.*)"\s*', report):
                    self.shown.append(found[1].rstrip())


class Desk:
    """Only one can be open at a time, since a user can have only one Orca."""

    def __init__(self, room, log):
        self.room, self.folder, self._log = room, room.folder, log
        self._processes = []
        self._heard = 0
        self.variables = os.environ | room.variables | {"GSETTINGS_BACKEND": "memory"}
        self.variables.pop("NO_AT_BRIDGE", None)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        # Orca and BRLTTY take seconds over a polite signal.
        for process in reversed(self._processes):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM if "Xvfb" in process.args else signal.SIGKILL)
            process.wait()

    def open(self, *, cells=40, rate=85):
        self._start_desktop()
        self._start_speech()
        self._start_braille(cells)
        self._start_orca(rate)

    def launch(self, *arguments):
        """The game in a terminal window, where F1 is not taken for the terminal's own help."""
        settings = self.folder / ".config/xfce4/terminal/terminalrc"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text("[Configuration]\nShortcutsNoHelpkey=TRUE\n")
        game = [*COMMAND, *map(str, arguments), "--record", self.folder / "record.jsonl"]
        game += ("--log", self._log)
        self.window = self._start("xfce4-terminal", "--disable-server", "-x", *game)

    @property
    def record(self):
        return read_record(self.folder / "record.jsonl")

    @property
    def spoken(self):
        """What Orca has said since the last key."""
        with (self.folder / "orca.log").open("rb") as log:
            log.seek(self._heard)
            return " ".join(" ".join(SPOKEN.findall(log.read().decode(errors="replace"))).split())

    def press(self, key):
        self._heard = (self.folder / "orca.log").stat().st_size
        subprocess.run(["xdotool", "key", key], env=self.variables, check=True)

    def enter(self, line):
        subprocess.run(["xdotool", "type", "--delay", "40", line], env=self.variables, check=True)
        # Orca takes output that follows a letter at once for that letter's echo.
        time.sleep(0.5)
        self.press("Return")

    def expect_speech(self, words):
        wait_for(lambda: words in self.spoken, lambda: f"{words!r} in {self.spoken!r}")

    def expect_cells(self, words):
        display = self.display
        wait_for(lambda: words in display.cells, lambda: f"{words!r} after {display.shown[-5:]}")

    def _start(self, *command, **options):
        with (self.folder / "desk.log").open("ab") as log:
            process = subprocess.Popen(
                command,
                env=self.variables,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **options,
            )
        self._processes.append(process)
        return process

    def _start_desktop(self):
        reading, writing = os.pipe()
        self._start("Xvfb", "-displayfd", str(writing), "-nolisten", "tcp", pass_fds=[writing])
        os.close(writing)
        with os.fdopen(reading) as number:
            self.variables["DISPLAY"] = f":{int(number.readline())}"
        bus = self.folder / "bus"
        self.variables["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={bus}"
        self._start("dbus-daemon", "--session", "--nofork", f"--address=unix:path={bus}")
        wait_for(bus.exists, "the session bus")
        self._start("openbox")

    def _start_speech(self):
        folder, address = self.folder / "speechd", self.folder / "speechd.socket"
        folder.mkdir()
        (folder / "speechd.conf").write_text(
            'AudioOutputMethod "pulse"\nDefaultModule espeak-ng\n'
            'AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"\n'
        )
        self.variables["SPEECHD_ADDRESS"] = f"unix_socket:{address}"
        self._start("speech-dispatcher", "-s", "-t", "0", "-C", folder, "-S", address)
        wait_for(address.exists, "speech-dispatcher")

    def _start_braille(self, cells):
        """BRLTTY probes real devices after any wrong option, so the drivers are named twice."""
        folder, address = self.folder / "brltty", self.folder / "braille.socket"
        folder.mkdir()
        (folder / "brltty.conf").write_text(
            f"braille-driver vr\nbraille-device server:{address}\n"
            "screen-driver no\nspeech-driver no\n"
        )
        with socket.create_server(("127.0.0.1", 0)) as spare:
            host = f"127.0.0.1:{spare.getsockname()[1] - BRLAPI_BASE_PORT}"
        self.variables |= {"BRLAPI_HOST": host, "BRLAPI_AUTH": "none"}
        powerless = ("setpriv", "--bounding-set=-all", "--inh-caps=-all") * (os.getuid() == 0)
        self._start(
            *(*powerless, "brltty", "-n", "-e", "-q", "-f", folder / "brltty.conf"),
            *("-W", folder, "-U", folder, "-t", "en_US", "-o", "alert-tunes=no"),
            *("-b", "vr", "-d", f"server:{address}", "-x", "no", "-s", "no"),
            *("-A", f"host={host},auth=none"),
        )
        self.display = BrailleDisplay(address, cells)

    def _start_orca(self, rate):
        folder, log = self.folder / "orca", self.folder / "orca.log"
        folder.mkdir()
        log.touch()
        (folder / "user-settings.conf").write_text(ORCA_SETTINGS % rate)
        (folder / "orca-customizations.py").write_text(
            "from orca import debug\ndebug.debugFile.reconfigure(line_buffering=True)\n"
        )
        # The system's Python, since another on the PATH lacks the desktop's bindings.
        self._start("/usr/bin/python3", "/usr/bin/orca", "-u", folder, "--debug-file", log)
        self.expect_speech("Screen reader on")
