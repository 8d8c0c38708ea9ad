"""A table: who sits where, one game in progress, its record and its snapshot."""
