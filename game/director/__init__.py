"""Runs one game, with no window: intents in, events out."""
