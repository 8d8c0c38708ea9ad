"""From a line, a key, a tap or speech to a meaning, and whose answer that is."""
