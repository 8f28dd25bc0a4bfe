"""Swivel's screens."""
