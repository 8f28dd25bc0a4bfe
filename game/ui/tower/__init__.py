"""The tower in the window."""
