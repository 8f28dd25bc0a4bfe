"""Text formats and stored files."""
