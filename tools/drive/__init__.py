"""Drives the real program under Xvfb, for the window tests and the tools that need it."""
