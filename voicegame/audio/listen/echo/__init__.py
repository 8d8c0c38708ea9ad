"""Takes the game's own voice out of the samples."""
