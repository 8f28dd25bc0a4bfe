"""Swivel in the window."""
