"""How well, and how soon, the listener decides."""
