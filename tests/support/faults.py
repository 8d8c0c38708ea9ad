"""Faults in the real program, planted by code that Python runs as each of its processes starts."""

import os

# Reading the settings works, and then any command that prints meets a bug.
COMMAND_CRASHES = """
from voicegame.cli.invocation import Invocation
say = Invocation.say
Invocation.say = lambda self, message, to=None: say(self, message, to) if to else 1 / 0
"""


def planted(code, folder):
    """The variables that make every process run `code` first."""
    site = folder / "planted"
    site.mkdir()
    (site / "sitecustomize.py").write_text(code, "utf-8")
    paths = filter(None, (str(site), os.environ.get("PYTHONPATH")))
    return {"PYTHONPATH": os.pathsep.join(paths)}
