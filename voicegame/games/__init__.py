"""The games: pure rules, what is public about them, bots, and how each is talked about."""
