"""A game in progress: its question, moves, taking back, narration and commentary."""
