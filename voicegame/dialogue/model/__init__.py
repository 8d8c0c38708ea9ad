"""What the conversation is made of: its state, questions, actions and exchanges."""
