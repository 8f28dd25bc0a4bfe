"""Generate what the game ships."""
