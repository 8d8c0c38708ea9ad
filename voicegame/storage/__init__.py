"""What players keep: settings, saves and the game record."""
