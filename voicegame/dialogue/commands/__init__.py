"""The table of verbs, and the handlers of those that can be used at any time."""
