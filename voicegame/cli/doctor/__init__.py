"""`voicegame doctor`: what works, and how to mend what does not."""

from voicegame.cli.doctor.checks import run

__all__ = ["run"]
