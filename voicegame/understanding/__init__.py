"""From words and the open question to what was meant, for typing and hearing alike."""
