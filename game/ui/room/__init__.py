"""The table and the room round it, and the models that games share."""
