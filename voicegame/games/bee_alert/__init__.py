"""Bee Alert, the memory game."""
