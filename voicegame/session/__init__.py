"""One loop that owns the game, and connects the dialogue to the devices and the disk."""
