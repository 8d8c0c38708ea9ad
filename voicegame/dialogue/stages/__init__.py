"""The stages of a conversation. Each has a question, and knows what its answers do."""
