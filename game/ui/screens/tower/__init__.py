"""The tower's screens."""
