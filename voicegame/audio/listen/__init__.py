"""From the microphone to what was meant. Runs in the listener's process."""
