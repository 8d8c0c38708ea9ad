"""Locales: messages out, phrases in."""
