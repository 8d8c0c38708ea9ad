"""The types that every layer shares: inputs, commands, meanings, messages and sounds."""
