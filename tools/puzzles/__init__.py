"""Finds the puzzles in assets/puzzles/, and proves them."""
