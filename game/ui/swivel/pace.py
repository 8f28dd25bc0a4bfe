"""How many seconds each of Swivel's animations takes, at the usual speed."""

DRAW, DROP, PAW_BACK = 0.6, 0.35, 0.16
# At the end: the winning line, and each pawn that turns over.
LINE, PAWN, LAST_PAWN = 0.6, 0.55, 0.9
# Long enough to see which token a computer drew.
COMPUTER = 0.45
# A hunch's marker flies to its place. After a computer's, everyone has time to take it in.
HUNCH, COMPUTERS_HUNCH = 0.6, 1.4


def swing(radians: float) -> float:
    """For a tier to come round that far."""
    return 0.25 + 0.25 * abs(radians)
