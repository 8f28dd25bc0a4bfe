"""Swivel's computer players, hints and review. Callers use `api` alone."""
