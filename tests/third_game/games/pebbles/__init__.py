"""Pebbles: take one or two from a heap, and whoever takes the last wins."""
