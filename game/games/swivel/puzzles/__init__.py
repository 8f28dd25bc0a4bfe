"""Swivel's puzzles: their files, their solver, and how they are made."""
