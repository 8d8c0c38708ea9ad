"""Builds the Windows zip on Linux. scripts/bundle-windows runs it."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
LOCKS = ROOT / "scripts/locks"
