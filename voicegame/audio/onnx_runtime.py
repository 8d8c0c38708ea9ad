"""ONNX Runtime with its telemetry off. Whatever runs a model imports this first."""

import onnxruntime

__all__ = ["onnxruntime"]

# The Windows build ignores the variable that `voicegame/__init__.py` sets.
onnxruntime.disable_telemetry_events()
