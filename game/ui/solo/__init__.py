"""For one person alone: the puzzles and the ladder."""
