"""The tower's simulation. It knows no players, turns or colours."""
