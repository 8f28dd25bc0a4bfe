"""The window, the frame loop, and screens that are reached by name."""
