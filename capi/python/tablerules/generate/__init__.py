"""Writes a game's types for another language: `python -m tablerules.generate --help`."""
