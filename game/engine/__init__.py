"""Matches, turns and chance, and the form in which a game describes itself."""
