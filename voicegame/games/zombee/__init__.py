"""ZomBee, the dice game."""
