"""The screens at the table, for any game."""
