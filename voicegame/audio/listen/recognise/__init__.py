"""Vosk, Whisper and a player's own examples each give an opinion of an utterance."""
