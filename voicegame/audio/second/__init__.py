"""The second opinion: Whisper, on ONNX Runtime."""
