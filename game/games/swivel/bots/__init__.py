"""Swivel's computer players. They are given views, never a state."""
