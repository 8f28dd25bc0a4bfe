"""The turn engine that both games share."""
