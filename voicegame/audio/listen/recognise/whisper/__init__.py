"""Whisper, on ONNX Runtime."""
