"""The unmodified program, run as a process of its own."""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress

import psutil

from tests.support.room import wait_for

COMMAND = [sys.executable, "-m", "voicegame"]
SILENT = ["--input", "keyboard", "--output", "text"]


def run(*arguments, typed=(), variables=None, command=COMMAND):
    return subprocess.run(
        [*command, *map(str, arguments)],
        input="".join(f"{line}\n" for line in typed),
        env=os.environ | (variables or {}),
        capture_output=True,
        encoding="utf-8",
        timeout=120,
    )


def read_record(path):
    lines = path.read_text("utf-8").splitlines(keepends=True) if path.exists() else []
    return [json.loads(line) for line in lines if line.endswith("\n")]


def moves_in(entries):
    return [entry for entry in entries if entry["event"] != "ask"]


class Running:
    def __init__(self, *arguments, record=None, variables=None, keyboard=True, command=COMMAND):
        self.record_path = record
        self.process = subprocess.Popen(
            [*command, *map(str, arguments), *(["--record", str(record)] if record else [])],
            stdin=subprocess.PIPE if keyboard else subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=os.environ | (variables or {}),
            encoding="utf-8",
        )
        self.lines = []
        self.last_printed = 0.0
        self._seen = 0
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.wait()
        if self.process.stdin:
            with suppress(OSError):
                self.process.stdin.close()

    @property
    def text(self):
        return "".join(self.lines)

    @property
    def record(self):
        return read_record(self.record_path)

    def type(self, line):
        self.process.stdin.write(f"{line}\n")
        self.process.stdin.flush()

    def expect(self, words, seconds=30):
        """Wait for a line with these words, after the one that was last expected."""

        def found():
            rest = enumerate(self.lines[self._seen :], self._seen + 1)
            return next((number for number, line in rest if words in line), None)

        self._seen = wait_for(found, lambda: f"{words!r} in:\n{self.text}", seconds)

    def child(self, name):
        def running():
            for child in psutil.Process(self.process.pid).children():
                with suppress(psutil.Error):
                    if name in " ".join(child.cmdline()):
                        return child
            return None

        return wait_for(running, f"the {name} child")

    def wait(self):
        status = self.process.wait(timeout=60)
        self._reader.join()
        return status

    def _read(self):
        with self.process.stdout as stream:
            for line in stream:
                self.last_printed = time.monotonic()
                self.lines.append(line)
