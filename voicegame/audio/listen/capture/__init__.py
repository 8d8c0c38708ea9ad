"""From a microphone or a file to blocks of samples."""
