"""What the games' text files have in common: decoding, items and errors."""
