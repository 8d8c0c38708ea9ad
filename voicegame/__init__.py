"""Bee Alert and ZomBee by voice. The command line is the public interface; modules are private."""

import os

# ONNX Runtime otherwise stores a device id and reports to Microsoft. It reads this as it loads,
# so it is set here, where every process of the game passes first.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
