"""How many natural answers the game understands when they are typed."""
