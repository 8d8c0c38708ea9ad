"""From the launch to the first move, and from one game to the next."""
