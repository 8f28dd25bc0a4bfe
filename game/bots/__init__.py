"""Computer players. They are given views, never a state."""
