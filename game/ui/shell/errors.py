"""Failures that stop the window from opening."""


class NoWindow(Exception):
    """Its message says what is missing."""
