"""Lists to explore by number, arrows or name: what can be done now, and the settings."""
