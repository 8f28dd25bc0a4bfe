"""What the games' editors and analysis boards share, and a family's own puzzles."""
