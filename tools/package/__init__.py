"""Build what players install."""
