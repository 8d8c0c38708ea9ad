"""Child processes, and the packets that pass between them and the game."""
