"""Saves, preferences and records, in files that survive crashes and damage."""
