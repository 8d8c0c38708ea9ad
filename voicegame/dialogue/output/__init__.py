"""From messages to a reply: wording, prompts and history."""
